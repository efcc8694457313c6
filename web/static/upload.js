const drop = document.getElementById("drop");
const { target, csrf, limit } = drop.dataset;

function send(file) {
  const row = drop.querySelector("ul").appendChild(document.createElement("li"));
  const [name, bar, outcome] = ["bdi", "progress", "span"].map((tag) => row.appendChild(document.createElement(tag)));
  name.textContent = file.name;
  const fail = (message) => {
    bar.remove();
    outcome.textContent = message;
  };
  if (file.size > Number(limit)) return fail("Too large for the page. Use the import command.");

  const query = new URLSearchParams({ name: file.name });
  if (drop.querySelector("[name=hold]").checked) query.set("hold", "1");
  // Unlike fetch, this reports how much has been sent.
  const request = new XMLHttpRequest();
  request.open("POST", `${target}?${query}`);
  request.responseType = "json";
  request.setRequestHeader("X-CSRFToken", csrf);
  request.setRequestHeader("Content-Type", "application/octet-stream");
  request.upload.onprogress = (event) => (bar.value = event.loaded / (event.total || 1));
  request.onerror = () => fail("It could not be sent. If it is a folder, zip it first.");
  request.onload = () => {
    if (request.status !== 200) return fail(request.response?.error ?? "It was refused.");
    row.remove();
    const isLast = !drop.querySelector("li");
    if (isLast && !request.response.jobs.length) location.assign(request.response.next);
    else document.body.dispatchEvent(new Event("uploaded"));
  };
  request.send(file);
}

drop.querySelector("[type=file]").addEventListener("change", (event) => {
  [...event.target.files].forEach(send);
  event.target.value = "";
});
addEventListener("dragover", (event) => {
  event.preventDefault();
  drop.classList.add("over");
});
addEventListener("dragleave", () => drop.classList.remove("over"));
addEventListener("drop", (event) => {
  event.preventDefault();
  drop.classList.remove("over");
  [...event.dataTransfer.files].forEach(send);
});
