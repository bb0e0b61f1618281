// Small conveniences: copy, print, and run an API example.
export function enableTools() {
  each("[data-copy]", "click", copyCitation);
  each("[data-print]", "click", () => print());
  each("[data-run]", "click", (link, event) => runExample(event, link.href));
  each("[data-post] button", "click", ({ form }, event) =>
    runExample(event, form.action, { method: "POST", body: form.fight.value }));
}

function each(selector, type, action) {
  for (const element of document.querySelectorAll(selector)) {
    element.hidden = false;
    element.addEventListener(type, (event) => action(element, event));
  }
}

async function copyCitation(button) {
  const text = [button.dataset.copy, new URL(button.dataset.link, location.href)].filter(Boolean).join(": ");
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A phone that joined over plain HTTP has no clipboard API.
    const field = Object.assign(document.createElement("textarea"), { value: text, className: "unseen" });
    button.after(field);
    field.select();
    document.execCommand("copy");
    field.remove();
  }
  button.dataset.label ??= button.textContent;
  button.textContent = "Copied";
  setTimeout(() => (button.textContent = button.dataset.label), 1500);
}

async function runExample(event, address, options) {
  event.preventDefault();
  const route = event.target.closest("section");
  const output = route.querySelector("pre") ?? route.appendChild(document.createElement("pre"));
  output.tabIndex = 0;
  output.textContent = JSON.stringify(await (await fetch(address, options)).json(), null, 2);
}
