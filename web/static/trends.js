addEventListener("change", ({ target }) => {
  if ("submits" in target.dataset) target.form.requestSubmit();
});

// Empty fields would only lengthen an address that people share.
document.getElementById("ask").addEventListener("formdata", ({ formData }) => {
  for (const [name, value] of [...formData]) if (value === "") formData.delete(name);
});

// A form's answer opens at the part of the page where it was asked for.
document.getElementById("ask").addEventListener("submit", ({ target }) => {
  target.action = document.activeElement.closest("#structure") ? "#structure" : location.pathname;
});
addEventListener("htmx:after:settle", ({ target }) => {
  if (target.id === "structure" && location.hash === "#structure") target.scrollIntoView();
});
