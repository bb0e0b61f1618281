export async function fetchPage(url, signal) {
  const reply = await fetch(url, { signal });
  return new DOMParser().parseFromString(await reply.text(), "text/html");
}

// Runs `task` once typing pauses, and abandons any run before it. Returns a way to abandon it too.
export function whenTypingPauses(input, milliseconds, task) {
  let timer, running;
  const abandon = () => {
    clearTimeout(timer);
    running?.abort();
  };
  input.addEventListener("input", () => {
    abandon();
    running = new AbortController();
    // If the server is out of reach, the form still works and will say so.
    timer = setTimeout(() => task(running.signal).catch(() => {}), milliseconds);
  });
  return abandon;
}
