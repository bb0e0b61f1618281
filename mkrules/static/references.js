// A reference opens under the paragraph that holds it, so that the reader keeps their place.
import { fetchPage } from "./fetching.js";

const REFERENCE = `.card :is(.prose, .references) a[href^="${document.body.dataset.rulings}/"]`;
const opened = new WeakMap();

export function openReferencesInPlace() {
  document.addEventListener("click", (event) => {
    const link = event.target.closest(REFERENCE);
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    toggle(link).catch(() => location.assign(link.href));
  });
}

async function toggle(link) {
  const wasOpen = link.getAttribute("aria-expanded") === "true";
  link.setAttribute("aria-expanded", !wasOpen);
  opened.get(link)?.remove();
  if (wasOpen) return;
  const card = (await fetchPage(link.href)).querySelector("[data-ruling]");
  if (link.getAttribute("aria-expanded") !== "true") return;
  opened.get(link)?.remove();
  opened.set(link, card);
  link.closest(".prose > *, .references").after(card);
  card.querySelector("header").scrollIntoView({ block: "nearest" });
}
