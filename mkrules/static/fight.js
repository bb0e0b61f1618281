// The fight's result as you go. The server still renders everything, and the form works without this.
import { completeNames } from "./complete.js";
import { fetchPage } from "./fetching.js";
import { morph } from "./morph.js";

const PATIENCE = 10_000;
const form = document.querySelector("#fight");
// Buttons and names wait here until a reply has taken them in, so that a quick next tap loses nothing.
const asked = new Map();
let running, timer, touched;

document.documentElement.classList.add("scripted");

function update() {
  running?.abort();
  clearTimeout(timer);
  form.dataset.state = "waiting";
  timer = setTimeout(load, 40, (running = new AbortController()));
}

async function load(request) {
  const url = new URL(form.action);
  // A blank value holds its row open. Other blanks would only lengthen the address.
  const fields = [...new FormData(form)].filter(([name, value]) => !name.startsWith("pick.") && (value || name.endsWith(".value")));
  url.search = new URLSearchParams([...fields, ...asked.values(), ["live", ""]]);
  timer = setTimeout(() => request.abort(), PATIENCE);
  const page = await fetchPage(url, request.signal).catch(() => null);
  if (request !== running) return;
  clearTimeout(timer);
  const fresh = page?.querySelector("#fight");
  if (fresh) show(fresh);
  else fail();
}

function show(fresh) {
  for (const [name] of asked.values()) {
    const picker = name.startsWith("pick.") && document.getElementById(name);
    if (!picker) continue;
    picker.value = fresh.elements[name]?.value ?? picker.value;
    if (!picker.value) picker.blur();
  }
  const enemies = form.querySelectorAll("article").length;
  const top = touched?.getBoundingClientRect().top;
  asked.clear();
  morph(form, fresh);
  completeNames(form);
  // A new enemy comes into view. Otherwise what was touched stays under the thumb.
  const added = form.querySelectorAll("article")[enemies];
  if (added) added.scrollIntoView({ block: "nearest" });
  else if (touched?.isConnected) scrollBy(0, touched.getBoundingClientRect().top - top);
  if (form.dataset.link) history.replaceState(null, "", form.dataset.link);
}

function fail() {
  form.dataset.state = "failed";
  form.querySelector("#outcome").hidden = false;
  form.querySelector("[role=status]").textContent = "The server cannot be reached. Check the Wi-Fi, and tap Update.";
}

form.addEventListener("input", ({ target }) => {
  if (target.dataset.complete) return;
  touched = target;
  update();
});

form.addEventListener("click", ({ target }) => {
  if (!target.dataset.step) return;
  const input = target.parentElement.querySelector("input");
  const value = Math.max(0, (parseInt(input.value || input.placeholder) || 0) + Number(target.dataset.step));
  input.value = value || (input.placeholder > 0 ? 0 : "");
  input.dispatchEvent(new Event("input", { bubbles: true }));
});

form.addEventListener("focusin", ({ target }) => target.matches(".stepper input") && target.select());

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const button = event.submitter;
  const picker = (button?.closest(".row") ?? document.activeElement.closest(".row"))?.querySelector("input");
  const source = button?.name ? button : picker;
  if (source) asked.set(source.name === "remove" ? source.value : source.name, [source.name, source.value]);
  touched = source?.closest(".card, section");
  update();
});
