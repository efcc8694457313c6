// Keys for reviewing matches. Everything here can also be done with the form alone.
const form = document.getElementById("review");
const boxes = [...form.querySelectorAll("[name=post]")];
const all = document.getElementById("all");
const hasSelection = () => form.querySelector("[name=post]:checked, [name=whole_list]:checked");
const current = () => boxes.findIndex((box) => box.closest(".match").contains(document.activeElement));

function move(by) {
  const box = boxes[Math.max(0, Math.min(boxes.length - 1, current() + by))];
  box.focus({ preventScroll: true });
  box.closest(".match").scrollIntoView({ block: "nearest" });
}

const keys = { j: () => move(1), k: () => move(-1), x: () => boxes[current()]?.click(), a: () => all.click() };
for (const button of form.querySelectorAll("[data-key]")) {
  keys[button.dataset.key] = () => {
    if (!hasSelection() && current() >= 0) boxes[current()].checked = true;
    button.click();
  };
}

addEventListener("keydown", (event) => {
  if (event.target.matches("input:not([type=checkbox])")) return; // words for the search box
  const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
  // A held key would otherwise go on judging the posts of each page as it loads.
  if (isPlain && keys[event.key] && (!event.repeat || "jk".includes(event.key))) keys[event.key]();
});
all.addEventListener("change", () => boxes.forEach((box) => (box.checked = all.checked)));
form.addEventListener("submit", (event) => hasSelection() || event.preventDefault());
boxes[0].focus({ preventScroll: true });
form.dataset.ready = true;
