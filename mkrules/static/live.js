// Results as you type. Each question is one step in the history, however many keys it took.
import { fetchPage, whenTypingPauses } from "./fetching.js";

export function answerWhileTyping(form, prepare) {
  if (!form) return;
  const input = form.elements.q;
  let isDraft = false;
  let latest;

  // An answer to an earlier question must never stand under this one.
  function say(text) {
    const status = Object.assign(document.createElement("p"), { className: "waiting", textContent: text });
    status.setAttribute("role", "status");
    document.querySelector("#results").replaceChildren(status);
  }

  async function load(url) {
    const request = (latest = {});
    try {
      const page = await fetchPage(url);
      if (request !== latest) return null;
      const results = page.querySelector("#results");
      if (!results) throw new Error("no results");
      document.querySelector("#results").replaceWith(results);
      prepare(results);
      document.title = page.title;
      const twin = page.querySelector("#twin");
      if (twin) document.querySelector("#twin")?.replaceWith(twin);
      return page;
    } catch {
      if (request === latest) say("The server cannot be reached. Check the Wi-Fi, and tap Ask to try again.");
      return null;
    }
  }

  function wait() {
    latest = null;
    say("Looking it up…");
  }

  async function answer() {
    const url = new URL(form.action);
    url.search = new URLSearchParams(new FormData(form));
    if (!(await load(url)) || url.href === location.href) return;
    history[isDraft ? "replaceState" : "pushState"](null, "", url);
    isDraft = true;
  }

  const abandon = whenTypingPauses(input, 180, answer);
  input.addEventListener("input", wait);
  input.addEventListener("blur", () => (isDraft = false));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    abandon();
    wait();
    answer().then(() => input.blur());
  });
  addEventListener("popstate", async () => {
    abandon();
    wait();
    isDraft = false;
    input.value = new URLSearchParams(location.search).get("q") ?? "";
    const page = await load(location.href);
    if (page) input.value = page.querySelector("#ask").elements.q.value;
  });
}
