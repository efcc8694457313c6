// Panels that htmx loads or keeps up to date. When that fails, the page must not look complete or current.
const outage = document.getElementById("outage");
const failing = new Set(); // live panels whose last refresh failed

// The server's own words are on its error page. A proxy's page, or no answer at all, has none.
function reason(answer = "") {
  const page = new DOMParser().parseFromString(answer, "text/html");
  return page.getElementById("failure")?.textContent ?? document.body.dataset.unreachable;
}

function showMissing(panel, message) {
  const notice = document.getElementById("missing-panel").content.cloneNode(true);
  notice.querySelector("bdi").textContent = `${panel.dataset.panel} could not be loaded. ${message}`;
  notice.querySelector("button").addEventListener("click", () => htmx.trigger(panel, "retry"));
  panel.replaceChildren(notice);
}

// This comes before the swap, while the panel that asked is still in the page.
addEventListener("htmx:after:request", (event) => {
  const { sourceElement, response, text } = event.detail.ctx;
  const failed = response.status >= 400;
  if (failed) event.preventDefault();
  report(sourceElement, failed ? reason(text) : null);
});
addEventListener("htmx:error", ({ detail: { ctx } }) => ctx && report(ctx.sourceElement, reason()));

function report(panel, message) {
  if (panel.dataset.panel) return message && showMissing(panel, message);
  if (message) {
    failing.add(panel);
    outage.querySelector("bdi").textContent = message;
  } else failing.delete(panel);
  outage.hidden = ![...failing].some((live) => live.isConnected);
}

addEventListener("htmx:after:process", () => {
  const finished = document.querySelector("#job[data-next]");
  if (finished) location.replace(finished.dataset.next);
});

addEventListener("htmx:before:swap", (event) => {
  const { ctx } = event.detail;
  ctx.title = null; // a panel may be cut from another page
  // A live panel would otherwise be replaced under someone who is tabbing through it.
  if (!ctx.target.dataset.panel && ctx.target.querySelector(":focus-visible")) event.preventDefault();
});
