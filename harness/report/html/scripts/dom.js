// Building elements. A string only ever becomes a text node, so no data is read as markup.

const SVG = "http://www.w3.org/2000/svg";

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value === false || value == null) continue;
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name === "style")
      Object.entries(value).forEach((pair) => node.style.setProperty(...pair));
    else node.setAttribute(name, value === true ? "" : value);
  }
  for (const child of children.flat(Infinity)) {
    if (child !== false && child != null && child !== "") node.append(child);
  }
  return node;
}

/** `spec` is a tag and its classes, such as "p.note". The attributes may be left out. */
function build(create, spec, rest) {
  const [tag, ...classes] = spec.split(".");
  const node = create(tag);
  node.classList.add(...classes.filter(Boolean));
  return fill(node, rest[0]?.constructor === Object ? rest.shift() : null, rest);
}

const el = (spec, ...rest) => build((tag) => document.createElement(tag), spec, rest);
const svg = (spec, ...rest) => build((tag) => document.createElementNS(SVG, tag), spec, rest);
const byId = (id) => document.getElementById(id);

function replace(node, ...children) {
  node.replaceChildren();
  return fill(node, null, children);
}

/** A name in the data may be "constructor", which every object inherits. */
const own = (object, key) => (object && Object.hasOwn(object, key) ? object[key] : undefined);
const asText = (value) => (typeof value === "string" ? value : JSON.stringify(value, null, 2));
const count = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
const clip = (text, most) => (text.length > most ? `${text.slice(0, most)}…` : text);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const percent = (share) => `${100 * share}%`;
const wholePercent = (share) => `${Math.round(100 * share) || "<1"}%`;

/** As `share` in figures.py: only a true 0 or 1 is written as one. */
function share(value) {
  if (value > 0 && value < 0.005) return "<0.01";
  if (value < 1 && value >= 0.995) return ">0.99";
  return (value + 1e-9).toFixed(2);
}

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

/** Stretches of equal neighbours, as {value, start, length}. */
function runsOf(values) {
  const runs = [];
  values.forEach((value, start) => {
    if (runs.length && runs.at(-1).value === value) runs.at(-1).length += 1;
    else runs.push({ value, start, length: 1 });
  });
  return runs;
}

/** With as many places as it takes to tell `value` from an `other` that isn't equal to it. */
function shareBeside(value, other) {
  if (Math.abs(value - other) < 1e-9 || share(value) !== share(other)) return share(value);
  const places = [3, 4, 5].find((n) => value.toFixed(n) !== other.toFixed(n)) ?? 6;
  return value.toFixed(places);
}

const newId = () => `${Date.now()}-${Math.random().toString(36).slice(2).padEnd(4, "0")}`;
const spaced = (key) => key.replaceAll("_", " ");
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
