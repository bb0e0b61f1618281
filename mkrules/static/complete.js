// Completion of names and stored questions, as an ARIA combobox.
import { whenTypingPauses } from "./fetching.js";

let lists = 0;

export function completeNames(root) {
  root.querySelectorAll("[data-complete]:not([role])").forEach(attach);
}

function attach(input) {
  const isSentence = input.dataset.complete === "sentence";
  const list = Object.assign(document.createElement("ul"), { id: `names-${lists++}` });
  list.setAttribute("role", "listbox");
  list.setAttribute("aria-label", isSentence ? "Suggestions" : "Names");
  input.after(list);
  input.setAttribute("role", "combobox");
  input.setAttribute("aria-autocomplete", "list");
  input.setAttribute("aria-controls", list.id);
  let active = -1;

  const abandon = whenTypingPauses(input, 60, async (signal) => {
    const url = new URL(document.body.dataset.suggest, location.href);
    url.searchParams.set("q", input.value);
    url.searchParams.set("sentence", isSentence);
    url.searchParams.set("questions", isSentence);
    url.searchParams.set("labels", input.dataset.complete === "label");
    url.searchParams.set("limit", isSentence ? 4 : 6);
    for (const role of input.dataset.roles?.split(" ") ?? []) url.searchParams.append("role", role);
    const { results } = await (await fetch(url, { signal })).json();
    show(results.map(option));
  });

  function option(name, place) {
    const item = Object.assign(document.createElement("li"), { id: `${list.id}-${place}` });
    const kind = Object.assign(document.createElement("small"), { textContent: name.kind.replace("-", " ") });
    item.setAttribute("role", "option");
    const isQuestion = name.kind === "question";
    item.append(name.name, isQuestion ? "" : kind);
    item.addEventListener("click", () => {
      input.value = name.completed + (isSentence && !isQuestion ? " " : "");
      if (isQuestion || input.dataset.roles) input.form.requestSubmit();
      else input.dispatchEvent(new Event("input"));
      close();
    });
    return item;
  }

  function show(options) {
    list.replaceChildren(...options);
    list.hidden = !options.length;
    input.setAttribute("aria-expanded", !list.hidden);
    select(-1);
  }

  function close() {
    abandon();
    show([]);
  }

  function select(place) {
    active = place;
    [...list.children].forEach((item, each) => item.setAttribute("aria-selected", each === place));
    if (place < 0) input.removeAttribute("aria-activedescendant");
    else input.setAttribute("aria-activedescendant", list.children[place].id);
  }

  input.addEventListener("keydown", (event) => {
    const count = list.children.length;
    if (!count) return;
    if (event.key === "ArrowDown") select((active + 1) % count);
    else if (event.key === "ArrowUp") select((Math.max(active, 0) + count - 1) % count);
    else if (event.key === "Enter" && active >= 0) list.children[active].click();
    else if (event.key === "Escape") close();
    else return;
    event.preventDefault();
  });
  // Keeps the focus, and a phone's keyboard, in the field.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  input.addEventListener("blur", close);
  input.form.addEventListener("submit", close);
  show([]);
}
