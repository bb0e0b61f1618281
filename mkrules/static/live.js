// Results as you type. Each question is one step in the history, however many keys it took.
import { fetchPage, whenTypingPauses } from "./fetching.js";

export function answerWhileTyping(form, prepare) {
  if (!form) return;
  const input = form.elements.q;
  let isDraft = false;

  function show(page) {
    const results = page.querySelector("#results");
    document.querySelector("#results").replaceWith(results);
    prepare(results);
    document.title = page.title;
    const twin = page.querySelector("#twin");
    if (twin) document.querySelector("#twin")?.replaceWith(twin);
  }

  async function answer(signal) {
    const url = new URL(form.action);
    url.search = new URLSearchParams(new FormData(form));
    show(await fetchPage(url, signal));
    if (url.href === location.href) return;
    history[isDraft ? "replaceState" : "pushState"](null, "", url);
    isDraft = true;
  }

  const abandon = whenTypingPauses(input, 180, answer);
  input.addEventListener("blur", () => (isDraft = false));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    abandon();
    answer().then(() => input.blur(), () => form.submit());
  });
  addEventListener("popstate", async () => {
    abandon();
    isDraft = false;
    const page = await fetchPage(location.href);
    input.value = page.querySelector("#ask").elements.q.value;
    show(page);
  });
}
