// Panels that htmx loads or keeps up to date. When that fails, the page must not look complete or current.
const outage = document.getElementById("outage");
const failing = new Set(); // live panels whose last refresh failed

// The server's own words are on its error page. A proxy's page, or no answer at all, has none.
function reason({ responseText }) {
  const page = new DOMParser().parseFromString(responseText, "text/html");
  return page.getElementById("failure")?.textContent ?? document.body.dataset.unreachable;
}

function showMissing(panel, message) {
  const notice = document.getElementById("missing-panel").content.cloneNode(true);
  notice.querySelector("bdi").textContent = `${panel.dataset.panel} could not be loaded. ${message}`;
  notice.querySelector("button").addEventListener("click", () => htmx.trigger(panel, "retry"));
  panel.replaceChildren(notice);
}

// This comes before the swap, while the panel that asked is still in the page.
addEventListener("htmx:beforeOnLoad", ({ detail: { elt, xhr } }) => report(elt, xhr));
addEventListener("htmx:sendError", ({ detail: { elt, xhr } }) => report(elt, xhr));

function report(panel, xhr) {
  const message = xhr.status >= 200 && xhr.status < 400 ? null : reason(xhr);
  if (panel.dataset.panel) return message && showMissing(panel, message);
  if (message) {
    failing.add(panel);
    outage.querySelector("bdi").textContent = message;
  } else failing.delete(panel);
  outage.hidden = ![...failing].some((live) => live.isConnected);
}

addEventListener("htmx:load", () => {
  const finished = document.querySelector("#job[data-next]");
  if (finished) location.replace(finished.dataset.next);
});

// A live panel would otherwise be replaced under someone who is tabbing through it.
addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!detail.target.dataset.panel && detail.target.querySelector(":focus-visible")) detail.shouldSwap = false;
});
