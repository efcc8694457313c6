// Draws communities, or one community's members, from coordinates that the server has worked out.
import { getJson } from "./server.js";
import { Graph, Sigma } from "./vendor/graph.js";

const panel = document.getElementById("map");
const [caption, back, page, layout] = ["caption", "back", "page", "layout"].map((name) => document.getElementById(`map-${name}`));
const stage = panel.querySelector(".map");
const colour = (name) => getComputedStyle(panel).getPropertyValue(`--${name}`).trim();

let opened = panel.dataset.opened ? { id: panel.dataset.opened } : null;
let sigma;

function build({ nodes, edges }) {
  const graph = new Graph({ multi: true, type: "undirected" });
  const largest = Math.max(...nodes.map((node) => node.size));
  const heaviest = Math.max(...edges.map((edge) => edge.weight));
  const widest = Math.max(9, Math.min(opened ? 12 : 18, 150 / Math.sqrt(nodes.length)));
  nodes.forEach((node, place) => {
    const size = Math.max(node.suspicious ? 6 : 2.5, widest * Math.sqrt(node.size / largest));
    graph.addNode(place, { ...node, size, color: colour(node.suspicious ? "expresses" : "denies") });
  });
  for (const { source, target, weight, inferred } of edges) {
    graph.addEdge(source, target, { size: opened ? 0.5 + Number(inferred) : 0.5 + 2 * Math.sqrt(weight / heaviest), color: colour(inferred ? "inferred" : "edge") });
  }
  return graph;
}

async function draw() {
  const address = new URL(panel.dataset.source, location);
  address.searchParams.set("layout", layout.value);
  if (opened) address.searchParams.set("of", opened.id);
  const drawing = await getJson(address).catch((fault) => void (caption.textContent = `It could not be loaded. ${fault.message}`));
  if (!drawing) return;

  const graph = build(drawing);
  const from = (name) => ({ attribute: name });
  sigma?.kill();
  sigma = new Sigma(graph, stage, {
    settings: { itemSizesReference: "screen", stagePadding: 50, minEdgeThickness: 0.4, allowInvalidContainer: true, gestureTarget: "shared", labelRenderedSizeThreshold: 5 },
    styles: {
      nodes: { x: from("x"), y: from("y"), size: from("size"), color: from("color"), label: from("label"), labelColor: colour("text"), labelSize: 11, cursor: "pointer" },
      edges: { size: from("size"), color: from("color") },
    },
  });
  sigma.on("clickNode", ({ node }) => {
    const picked = graph.getNodeAttributes(node);
    if (opened) return location.assign(picked.page);
    opened = picked;
    draw();
  });

  const [drawn, total] = [graph.order, drawing.total].map((count) => count.toLocaleString("en"));
  const what = opened ? `accounts${opened.label ? ` of ${opened.label}` : ""}` : "communities. Click one to open it";
  caption.textContent = `${drawn === total ? "" : `${drawn} of `}${total} ${what}`;
  back.hidden = page.hidden = !opened?.page;
  if (opened?.page) page.href = opened.page;
  panel.dataset.drawn = graph.order;
}

back.addEventListener("click", () => {
  opened = null;
  draw();
});
layout.addEventListener("change", draw);
addEventListener("themechange", draw);

if (document.createElement("canvas").getContext("webgl2")) draw();
else stage.textContent = "This browser has no WebGL 2, which the map needs.";
