// The checklist's ticks stay on this device, and are counted.
const form = document.querySelector(".ticks");
const boxes = [...form.querySelectorAll("[data-remember]")];

function save() {
  for (const box of boxes) localStorage.setItem(box.dataset.remember, box.checked);
  for (const count of form.querySelectorAll("[data-count]")) {
    const part = count.closest("section, form");
    count.textContent = `${part.querySelectorAll(":checked").length} of ${part.querySelectorAll("[data-remember]").length}`;
  }
}

// A box may have been ticked before this script arrived.
for (const box of boxes) box.checked ||= localStorage.getItem(box.dataset.remember) === "true";
save();
form.addEventListener("change", save);
form.addEventListener("reset", (event) => {
  event.preventDefault();
  if (!confirm("Clear every tick?")) return;
  for (const box of boxes) box.checked = false;
  save();
});
