const form = document.querySelector("#import");
if (form) {
  // An upload can end on another game, and a reload must stay there and send nothing again.
  history.replaceState(null, "", form.action);

  // A second tap would replace the import's report with "already imported".
  const button = form.querySelector("button");
  const showBusy = (busy) => {
    button.disabled = busy;
    button.textContent = busy ? "Importing…" : "Import";
  };
  form.addEventListener("submit", () => showBusy(true));
  form.addEventListener("input", () => showBusy(false));
  addEventListener("pageshow", () => showBusy(false));
}
