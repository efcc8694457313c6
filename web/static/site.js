// Runs before the first paint, so that a chosen theme does not flash.
const root = document.documentElement;
const systemTheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
root.dataset.theme = localStorage.getItem("theme") ?? systemTheme;

addEventListener("click", (event) => {
  if (event.target.id !== "theme") return;
  root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
  localStorage.setItem("theme", root.dataset.theme);
  dispatchEvent(new Event("themechange"));
});

addEventListener("keydown", (event) => {
  const search = document.querySelector("input[type=search]");
  if (event.key === "/" && search && !event.target.matches("input:not([type=checkbox]), select, textarea, [contenteditable]")) {
    event.preventDefault();
    search.select();
  }
});

addEventListener("submit", (event) => {
  const question = event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

addEventListener("change", ({ target }) => {
  if (!target.dataset.ticks) return;
  for (const box of target.form.querySelectorAll(`[name=${target.dataset.ticks}]`)) box.checked = target.checked;
});
