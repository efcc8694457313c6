// Draws a cascade from coordinates that the server has worked out.
import { getJson } from "./server.js";
import { Graph, Sigma } from "./vendor/graph.js";

const panel = document.getElementById("tree");
const graph = new Graph({ type: "directed" });
let tree, dot;

function build() {
  dot = Math.max(1.3, Math.min(5, 60 / Math.sqrt(tree.id.length)));
  tree.id.forEach((id, i) => {
    const size = tree.colour[i] === "root" ? 10 : dot + Math.min(7, Math.log2(tree.size[i])) * 0.7;
    graph.addNode(id, { id, x: tree.x[i], y: tree.y[i], size, colour: tree.colour[i], seconds: tree.seconds[i] });
    if (tree.parent[i] !== null) graph.addEdge(tree.id[tree.parent[i]], id, { child: id, seconds: tree.seconds[i], inferred: tree.inferred[i] });
  });
}

function readColours() {
  const style = getComputedStyle(panel);
  const names = ["root", "retweet", "reply", "quote", "reference", "expresses", "denies", "replies", "edge", "inferred"];
  return Object.fromEntries(names.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]));
}

let colours = readColours();
let path = new Set(); // from the picked post up to the root
let until = Infinity; // later posts are hidden during a replay
const visibility = ({ seconds }) => (seconds > until ? "hidden" : "visible");

function draw() {
  const isOnPath = (edge) => path.has(edge.child);
  return new Sigma(graph, panel.querySelector(".stage"), {
    settings: { itemSizesReference: "screen", stagePadding: 16, minEdgeThickness: 0.4, renderLabels: false, allowInvalidContainer: true, minCameraRatio: 0.01, maxCameraRatio: 2, gestureTarget: "shared" },
    styles: {
      nodes: {
        x: { attribute: "x" },
        y: { attribute: "y" },
        size: (node, state) => node.size + (state.isHovered || path.has(node.id) ? 2.5 : 0),
        color: (node) => colours[node.colour] ?? colours.reference,
        depth: (node) => (node.size === dot && !path.has(node.id) ? "nodes" : "topNodes"),
        cursor: "pointer",
        visibility,
      },
      edges: {
        size: (edge) => (isOnPath(edge) ? 2 : dot / 5),
        color: (edge) => (edge.inferred ? colours.inferred : isOnPath(edge) ? colours.root : colours.edge),
        visibility,
      },
    },
  });
}

function drawRings(sigma) {
  const centre = sigma.graphToViewport({ x: 0, y: 0 });
  const shape = (tag, attributes, text = "") => {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.textContent = text;
    return element;
  };
  const shapes = tree.rings.flatMap(({ radius, label }) => {
    const r = sigma.graphToViewport({ x: radius, y: 0 }).x - centre.x;
    return [shape("circle", { cx: centre.x, cy: centre.y, r }), shape("text", { x: centre.x, y: centre.y - r - 3 }, label)];
  });
  panel.querySelector(".rings").replaceChildren(...shapes);
}

// The post that was picked before must not stay, as if it were this one.
function showPost(id) {
  const picked = document.getElementById("picked");
  const card = document.createElement("div");
  card.dataset.panel = "The post";
  const load = () => htmx.ajax("GET", panel.dataset.cards + encodeURIComponent(id), { source: card, target: card });
  card.addEventListener("retry", load);
  picked.replaceChildren(card);
  load();
}

function addPlayer(sigma) {
  const times = tree.seconds.filter((seconds) => seconds !== null).sort((a, b) => a - b);
  const player = document.getElementById("player");
  const [button, slider, caption] = player.children;
  if (times.length < 2) return;
  const show = () => {
    until = times[slider.value];
    const time = new Date((tree.start + until) * 1000).toISOString().slice(0, 16).replace("T", " ");
    caption.textContent = `${time} · ${(slider.valueAsNumber + 1).toLocaleString("en")} of ${times.length.toLocaleString("en")} drawn posts`;
    sigma.refresh();
  };
  let timer;
  const pause = () => {
    timer = clearInterval(timer);
    button.textContent = "Play";
  };
  const step = () => {
    slider.valueAsNumber += Math.ceil(times.length / 80);
    show();
    if (slider.value === slider.max) pause();
  };
  button.addEventListener("click", () => {
    if (timer) return pause();
    if (slider.value === slider.max) slider.value = 0;
    button.textContent = "Pause";
    timer = setInterval(step, 120);
  });
  slider.addEventListener("input", show);
  slider.max = times.length - 1;
  slider.value = slider.max;
  player.hidden = false;
  show();
}

function start(drawing) {
  tree = drawing;
  build();
  const sigma = draw();
  sigma.setCustomBBox({ x: [-tree.radius, tree.radius], y: [-tree.radius, tree.radius] });
  sigma.on("afterRender", () => drawRings(sigma));
  sigma.refresh();

  const pick = (id) => {
    path = new Set();
    for (let node = id; node !== undefined; node = graph.inNeighbors(node)[0]) path.add(node);
    sigma.refresh();
    showPost(id);
    history.replaceState(null, "", `#post=${encodeURIComponent(id)}`);
  };
  sigma.on("clickNode", ({ node }) => pick(node));
  const linked = new URLSearchParams(location.hash.slice(1)).get("post");
  if (graph.hasNode(linked)) pick(linked);

  const camera = sigma.getCamera();
  const ratios = { in: () => ({ ratio: camera.ratio / 1.6 }), out: () => ({ ratio: camera.ratio * 1.6 }), reset: () => ({ x: 0.5, y: 0.5, ratio: 1 }) };
  panel.querySelector(".zoom").addEventListener("click", ({ target }) => camera.animate(ratios[target.dataset.zoom]?.() ?? {}));
  addEventListener("themechange", () => {
    colours = readColours();
    sigma.refresh();
  });
  addPlayer(sigma);
  if (tree.total > graph.order) {
    const [drawn, total] = [graph.order, tree.total].map((count) => count.toLocaleString("en"));
    panel.querySelector(".sampled").textContent =
      `${drawn} of ${total} posts are drawn: the largest branches and a random sample of the rest.`;
  }
  panel.dataset.drawn = tree.total;
}

const giveUp = (message) => panel.replaceChildren(Object.assign(document.createElement("p"), { className: "notice", textContent: message }));

if (document.createElement("canvas").getContext("webgl2")) getJson(panel.dataset.source).then(start, (fault) => giveUp(`The tree could not be loaded. ${fault.message}`));
else giveUp("This browser has no WebGL 2, which the tree needs. The lists on this site hold the same posts.");
