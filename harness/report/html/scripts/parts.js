// Small pieces that several views use. Each colour comes with a sign or a word.

const STATES = {
  pass: ["✓", "passes"],
  low: ["✕", "below the pass mark"],
  failed: ["!", "no usable answer"],
  missing: ["?", "missing"],
};
const VERDICTS = new Map([
  [true, "met"],
  [false, "not met"],
  ["waiting", "waiting"],
]);
const BACKEND_COLOURS = 6;
const STAGES = new Map([
  ["caller", "the caller"],
  ["cheap", "the rules for greetings, how-tos, recall and scans"],
  ["strong", "the rules for clear orders, checklists and this machine"],
  ["model", "the model"],
  ["offline", "the classifier that needs no model"],
  ["conversation", "how the assistant's last message ended"],
]);
const stageWords = (stage) => STAGES.get(stage) ?? `its stage "${stage}"`;

/** An address within the report, such as "#cases?tag=smoke". */
function address(view, parameters = {}) {
  const query = new URLSearchParams(Object.entries(parameters).filter(([, value]) => value));
  return query.size ? `#${view}?${query}` : `#${view}`;
}

const backendColour = (name) => `b${backends.indexOf(name) % BACKEND_COLOURS}`;
const backendLetter = (name) => letters[backends.indexOf(name)];

function backendName(name) {
  const badge = el(
    `span.badge.${backendColour(name)}`,
    { "aria-hidden": "true" },
    backendLetter(name),
  );
  return el("span.backend", badge, el("span", name));
}

/** A record of the earlier run stands under the name of its partner in this one. */
function recordName(record) {
  const when = record.oldName ? "before" : record.before && "now";
  const other = record.oldName && record.oldName !== record.backend && `: ${record.oldName}`;
  return el("span.record", backendName(record.backend), when && el("span.chip", when, other));
}

const recordLabel = (record) => `${record.backend}${record.oldName ? ", before" : ""}`;
const keyHint = (key) => el("code.key", key);
const tagLink = (tag, filters) => el("a.tag", { href: address("cases", { ...filters, tag }) }, tag);

function metricName(metric) {
  const key = labelOf(metric) !== metric && [" ", keyHint(metric)];
  return el("span", { title: infoOf(metric)?.about }, labelOf(metric), key);
}

/** Beside the metric's name, a plain right or wrong needs no figure. */
function scoreChip({ state, score, passes, repeats }, metric, named) {
  const [sign, words] = STATES[state];
  const plain = named && passMark(metric) === 1 && score === { pass: 1, low: 0 }[state];
  const figure = score === null ? "missing" : !plain && shareBeside(score, passMark(metric));
  return el(
    `span.chip.${state}`,
    { title: `${metric}: ${words}`, "data-metric": metric },
    el("span", { role: "img", "aria-label": words }, sign),
    named && ` ${labelOf(metric)}`,
    figure && ` ${figure}`,
    passes > 0 && passes < repeats && `, ${passes} of ${repeats} repeats pass`,
  );
}

function moveChip(old, now) {
  const [name, sign] = now < old ? ["worse", "▼"] : ["better", "▲"];
  const figures = `${shareBeside(old, now)} → ${shareBeside(now, old)}`;
  return el(`span.chip.move.${name}`, `${sign} ${name}: ${figures}`);
}

const button = (words, onclick, more) => el("button", { type: "button", onclick, ...more }, words);

const mark = (right, words) =>
  el(`span.chip.${right ? "pass" : "low"}`, `${right ? "✓" : "✕"} ${words}`);
const absent = (words = "–") => el("span.faint", words);
const section = (name, title, about, ...body) =>
  el(`section.card.${name}`, el("h2", title), about && el("p.about", about), body);
const scroller = (label, ...body) =>
  el("div.scroll", { tabindex: 0, role: "group", "aria-label": label }, body);
const rowHead = (...body) => el("th", { scope: "row" }, body);

function table(label, heads, rows, classes = "") {
  const cell = (each) => (each?.tagName === "TH" ? each : el("th", { scope: "col" }, each));
  const head = el("tr", heads.map(cell));
  return scroller(
    label,
    el(
      `table.${classes}`,
      { style: { "--columns": heads.length } },
      el("thead", head),
      el("tbody", rows),
    ),
  );
}

/** A table with a column for each record. On a phone its cells stack, each under its backend. */
function sideBySide(label, corner, records, rows) {
  const heads = [corner, ...records.map(recordName)];
  const cell = (cellOf) => (record) =>
    el(
      `td${record.oldName ? ".before" : ""}`,
      { "data-label": recordLabel(record) },
      cellOf(record),
    );
  const body = rows.map(([head, cellOf]) => el("tr", rowHead(head), records.map(cell(cellOf))));
  return table(label, heads, body, "sides");
}

/** A disclosure whose content is built when it is first opened. */
function lazyDetails(summary, content) {
  const details = el("details", el("summary", summary));
  details.build = () => details.children.length === 1 && fill(details, null, [content()]);
  details.addEventListener("toggle", details.build);
  return details;
}

/** `options` are pairs of a value and its words. A value that is none of them is still shown. */
function select(label, options, value, onchange) {
  const known = options.some(([each]) => each === value) ? options : [...options, [value, value]];
  const choices = known.map(([each, words]) => el("option", { value: each }, clip(words, 60)));
  const control = el("select", { "aria-label": label }, choices);
  control.value = value;
  control.addEventListener("change", () => onchange(control.value));
  return el("label.field", el("span", label), control);
}

const metricOption = (key) => [key, labelOf(key) === key ? key : `${labelOf(key)} (${key})`];

function commandLine(command) {
  const code = el("code", command);
  const copy = button("Copy", async () => {
    try {
      await navigator.clipboard.writeText(command);
      copy.textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(code); // a sandboxed page has no clipboard
      copy.textContent = "Selected";
    }
  });
  return el("div.command", code, copy);
}

const facts = (pairs) =>
  el(
    "dl.facts",
    pairs.filter(([, value]) => value).map(([name, value]) => [el("dt", name), el("dd", value)]),
  );
