// Tonight's sheet follows its picker, is remembered on this device, and prints unfolded.
import { fetchPage } from "./fetching.js";

const picker = document.querySelector(".picker");
const copy = document.querySelector("[data-link]");
const memory = `sheet ${picker.getAttribute("action")}`;
let latest;

function remember() {
  const address = new URL(copy.dataset.link, location.href);
  if (address.searchParams.has("with")) localStorage.setItem(memory, address);
  else localStorage.removeItem(memory);
}

async function follow() {
  const address = (latest = new URL(picker.action));
  const picked = picker.querySelectorAll("select, input:checked, [type=hidden]");
  address.search = new URLSearchParams([...picked].filter((each) => each.value).map((each) => [each.name, each.value]));
  copy.dataset.link = address;
  remember();
  history.replaceState(null, "", address);
  const sheet = await fetchPage(address).then((page) => page.querySelector("#sheet"), () => null);
  if (address !== latest) return;
  const failure = "The sheet could not be updated. Check the Wi-Fi, and tap Update.";
  document.querySelector("#sheet").replaceChildren(...(sheet?.childNodes ?? [failure]));
}

if (new URLSearchParams(location.search).has("with")) remember();
else if (localStorage.getItem(memory)) location.replace(localStorage.getItem(memory));

picker.addEventListener("change", ({ target }) => target.matches("select, [type=checkbox]") && follow());
// A choice may have been made before this script arrived.
const choices = [...picker.querySelectorAll("[type=checkbox], option:not(:first-child)")];
if (choices.some((each) => each.checked !== each.defaultChecked || each.selected !== each.defaultSelected)) follow();

addEventListener("beforeprint", () => {
  const folded = document.querySelectorAll(".fold:not([open])");
  folded.forEach((fold) => (fold.open = true));
  addEventListener("afterprint", () => folded.forEach((fold) => (fold.open = false)), { once: true });
});
