// Addresses and history. The overview is already in the page; the other views are built here.

const VIEWS = new Map([
  ["breakdown", breakdownView],
  ["cases", listView],
  ["case", caseView],
  ["labels", labelsView],
]);
const PAGE_TITLE = document.title;
/** The keys that the view on show has added. */
const viewKeys = new Map();
/** By entry in the history: how its view stood when it was left. */
const places = new Map(recall("sessionStorage", "places"));
const PLACES_KEPT = 50;
let entry = null;
let openScenario = null;

function readAddress() {
  const [, name, query] = location.hash.match(/^#?([^?]*)\??(.*)$/s);
  return [name, new URLSearchParams(query)];
}

const shownMain = () => byId(byId("overview").hidden ? "view" : "overview");

/** Change the address without a step in the history, and without drawing the view again. */
function amend(hash) {
  history.replaceState(entry, "", hash);
}

function remember(key, value) {
  const [name, query] = readAddress();
  amend(address(name, { ...Object.fromEntries(query), [key]: value }));
}

/** Take a step in the history, without drawing the view again. */
function enter(hash) {
  notePlace();
  history.pushState((entry = newId()), "", hash);
}

function go(hash) {
  if (hash !== location.hash) enter(hash);
  show();
}

function focusKey() {
  const node = document.activeElement;
  return node.dataset.key ?? (node.matches("select") ? node.getAttribute("aria-label") : null);
}

function refocus(key, options) {
  const nodes = key ? [...shownMain().querySelectorAll("[data-key], select")] : [];
  const node = nodes.find((each) => (each.dataset.key ?? each.getAttribute("aria-label")) === key);
  node?.focus(options);
  return node;
}

/** Each disclosure with a name that outlasts a redrawing. It yields those built meanwhile too. */
function* disclosures() {
  const seen = new Map();
  for (const node of shownMain().getElementsByTagName("details")) {
    const words = clip(node.firstElementChild.textContent, 80);
    seen.set(words, (seen.get(words) ?? 0) + 1);
    yield [`${seen.get(words)} ${words}`, node];
  }
}

function notePlace() {
  places.set(entry, {
    scroll: scrollY,
    open: [...disclosures()].map(([name, node]) => [name, node.open]),
    rows: document.querySelectorAll("a.open").length,
    focus: focusKey(),
  });
}

function restorePlace({ scroll, open, focus }) {
  const wasOpen = new Map(open);
  for (const [name, node] of disclosures()) {
    node.open = wasOpen.get(name) ?? node.open;
    if (node.open) node.build?.();
  }
  refocus(focus, { preventScroll: true });
  scrollTo(0, scroll);
}

/** `place` is given on coming back to an entry in the history. */
function show(place) {
  const [name, query] = readAddress();
  const view = VIEWS.get(name);
  const cameFrom = openScenario;
  openScenario = name === "case" ? query.get("id") : null;
  viewKeys.clear();
  byId("overview").hidden = Boolean(view);
  replace(byId("view"), view?.(query, { rows: place?.rows, cameFrom }));
  document.title = openScenario ? `${openScenario} · ${PAGE_TITLE}` : PAGE_TITLE;
  const tab = view ? name.replace(/^case$/, "cases") : "overview";
  for (const link of document.querySelectorAll(".tabs a")) {
    link.setAttribute("aria-current", link.hash === `#${tab}` ? "page" : "false");
  }
  if (view) byId("view").focus({ preventScroll: true });
  if (place) return restorePlace(place);
  if (root.classList.contains("ready")) scrollTo(0, 0); // the overview can be read before then
  refocus(`case:${cameFrom}`);
}

/** Draw the view again as it stands. */
function redraw() {
  notePlace();
  show(places.get(entry));
}

/** By Back, Forward, a reload or a typed address, which makes an entry that has no name yet. */
function arrive() {
  if (entry) notePlace();
  entry = history.state ?? newId();
  history.replaceState(entry, "");
  show(places.get(entry));
}

history.scrollRestoration = "manual";
addEventListener("popstate", arrive);
addEventListener("pagehide", () => {
  notePlace();
  keep("sessionStorage", "places", [...places].slice(-PLACES_KEPT));
});
addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  go(link.hash);
});
showPending();
arrive();
root.classList.add("ready");
