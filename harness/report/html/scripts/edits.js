// The changes to labels that this browser holds, and those that were discarded.

const EDITS_KEY = `corrections:${location.pathname}`;
const DISCARDED_KEY = `discarded:${location.pathname}`;
/** By scenario id, then by label. A change that can't be merged also has its `clash`. */
const edits = new Map();
/** Corrections that this report has no scenario for. They are kept and downloaded as they are. */
let foreign = [];
/** Corrections that can be restored, the newest last. */
let discarded = [];
let editsAreKept = true;
let labelling = recall("sessionStorage", "labelling") === true;
// A name of their own tells this person's earlier download from another's like label.
let reviewer = recall("localStorage", "reviewer") || `reviewer ${newId().slice(-4)}`;

const byHand = () => `hand-labelled by ${reviewer.replaceAll(";", ",")}`;
const changeOf = (scenario, name) => edits.get(scenario.id)?.[name];
const changesTo = (scenario) => LABEL_NAMES.flatMap((name) => changeOf(scenario, name) ?? []);
/** It was downloaded and then discarded, so the next download undoes it. */
const isTakenBack = (change) => same(change.new, change.was[0]);
const pendingIn = (scenario) => changesTo(scenario).filter((change) => !isTakenBack(change));

function labelNow(scenario, name) {
  const change = changeOf(scenario, name);
  return change && !change.clash ? change.new : storedLabel(scenario, name);
}

const labelsNow = (scenario) =>
  Object.assign({}, ...LABEL_NAMES.map((name) => labelNow(scenario, name)));
const draftsIn = (scenario) => LABEL_NAMES.filter((name) => isDraft(labelNow(scenario, name).by));

/** A change from the label as this page has it. */
function changeTo(scenario, name, label, downloads = []) {
  const was = [storedLabel(scenario, name), ...downloads];
  return { name, new: label, was, seen: scenario.fingerprints[name].at(-1) };
}

/** The change as it now stands, after whatever has happened to the scenario's file. */
function rebased(scenario, change, keep) {
  const { name, was } = change;
  const stored = storedLabel(scenario, name);
  const attempt = (each) => {
    try {
      return merge(each, stored, scenario.fingerprints[name], keep);
    } catch (error) {
      if (error instanceof Clash) return error;
      throw error;
    }
  };
  const label = attempt(change);
  if (label instanceof Clash) return { ...change, clash: label.message };
  let downloads = was.slice(1);
  if (!same(was[0], stored)) {
    downloads = downloads.map((each, n) => attempt({ ...change, new: each, was: was.slice(0, n + 1) }));
    const applied = downloads.findLastIndex((each) => same(each, stored));
    downloads = downloads.slice(applied + 1).filter((each) => !(each instanceof Clash));
  }
  return changeTo(scenario, name, label, downloads);
}

/** It keeps the downloads of the change that it replaces, which may be in the file by now. */
function store(scenario, change) {
  const { [change.name]: old, ...others } = edits.get(scenario.id) ?? {};
  if (old && !old.clash && !change.clash) {
    const downloads = old.was.slice(1).filter((each) => !among(each, change.was.slice(1)));
    change = { ...change, was: [change.was[0], ...downloads, ...change.was.slice(1)] };
  }
  const matters = change.was.some((each) => !same(each, change.new)) || change.clash;
  const all = matters ? { ...others, [change.name]: change } : others;
  if (Object.keys(all).length) edits.set(scenario.id, all);
  else edits.delete(scenario.id);
}

const allCorrections = () => [
  ...[...edits.keys()].map((id) => correctionOf(id, changesTo(scenarios.get(id)))),
  ...foreign,
];

function saveEdits() {
  keep("localStorage", "reviewer", reviewer);
  editsAreKept =
    keep("localStorage", DISCARDED_KEY, discarded) && keep("localStorage", EDITS_KEY, allCorrections());
  showPending();
}

/** A correction's changes. Null if this report has no scenario that they fit. */
function changesIn(correction) {
  const scenario = scenarios.get(correction.scenario);
  try {
    return scenario ? namesIn(correction).map((name) => changeIn(correction, scenario, name)) : null;
  } catch (error) {
    if (error instanceof LabelError) return null;
    throw error;
  }
}

function loadEdits() {
  edits.clear();
  foreign = [];
  discarded = recall("localStorage", DISCARDED_KEY) ?? [];
  for (const correction of recall("localStorage", EDITS_KEY) ?? []) {
    if (changesIn(correction)) takeIn(correction);
    else foreign.push(correction);
  }
}

function setAside(scenario, changes) {
  if (changes.length) discarded.push(correctionOf(scenario.id, changes));
}

/**
 * Merges a correction into the changes here. `fromFile` is for one that may be applied as it is.
 * Returns, for each of its labels, "read", "draft left out" or "set aside".
 */
function takeIn(correction, fromFile) {
  const scenario = scenarios.get(correction.scenario);
  return changesIn(correction).map((given) => {
    const { name } = given;
    const change = rebased(scenario, fromFile ? afterDownload(given) : given);
    const mine = pendingIn(scenario).find((each) => each.name === name);
    const leftOut = proposesDraft(given) && !same(given.new[name], labelNow(scenario, name)[name]);
    if (mine && isTakenBack(change)) return leftOut ? "draft left out" : "read";
    if (!mine || (proposesDraft(mine) && !proposesDraft(change))) {
      setAside(scenario, mine && !sameFields(name, mine.new, change.new) ? [mine] : []);
      store(scenario, change);
      return leftOut && isTakenBack(change) ? "draft left out" : "read";
    }
    try {
      if ((mine.clash || change.clash) && !same(mine.new, change.new)) throw new Clash();
      const label = merge({ ...change, seen: null }, mine.new, []);
      if (same(label, mine.new)) return leftOut ? "draft left out" : "read";
      store(scenario, { ...change, new: label });
      return "read";
    } catch (error) {
      if (!(error instanceof Clash)) throw error;
      if (proposesDraft(change)) return "draft left out";
      setAside(scenario, [change]);
      return "set aside";
    }
  });
}

const afterDownload = (change) =>
  same(change.new, change.was.at(-1)) ? change : { ...change, was: [...change.was, change.new] };

/** The text of the corrections file. From now on, a change may find itself in the scenario files. */
function takeDownload() {
  const text = correctionsText(allCorrections());
  for (const changes of edits.values())
    for (const [name, change] of Object.entries(changes)) changes[name] = afterDownload(change);
  saveEdits();
  return text;
}

/** Whoever made what is left of `before` stays among the makers. */
function makerOf(scenario, name, before, value) {
  if (!isSet(value)) return "";
  if (same(value, before[name])) return reviewed(before.by);
  const old = [before[name]].flat(name === "steps" ? 2 : 1);
  const remains = {
    steps: () => value.flat().some((step) => old.some((each) => each && alike(each, step))),
    tasks: () => value.some((each, place) => each !== null && same(each, old[place])),
    met: () => value.some((each, place) => each !== null && each === old[place]),
  };
  return joined(remains[name]?.() ? before.by || (scenario.labels ?? "") : "", byHand());
}

/** `before` is the label as it was when this spell of typing began. */
function correct(scenario, name, fields, { by, before = labelNow(scenario, name) } = {}) {
  if (changeOf(scenario, name)?.clash) return;
  const stored = storedLabel(scenario, name);
  const values = { ...labelNow(scenario, name) };
  for (const [field, value] of Object.entries(fields)) values[field] = canonical(field, value);
  const isBack = sameFields(name, values, stored) && !sameFields(name, before, stored);
  by = isBack ? stored.by : (by ?? makerOf(scenario, name, before, values[name]));
  store(scenario, changeTo(scenario, name, labelFrom(name, values, by)));
  saveEdits();
  document.querySelector("section.labels")?.dispatchEvent(new Event("corrected"));
}

/** Does `work`, which changes several labels, and shows what came of it. */
function edit(work) {
  work();
  saveEdits();
  redraw();
}

function discard(scenario, changes = pendingIn(scenario)) {
  setAside(scenario, changes);
  for (const { name } of changes) store(scenario, changeTo(scenario, name, storedLabel(scenario, name)));
}

/** What it replaces is discarded in its turn. */
function restore(correction) {
  discarded = discarded.filter((each) => each !== correction);
  const [scenario, changes] = [scenarios.get(correction.scenario), changesIn(correction)];
  if (!changes) return foreign.push(correction);
  const replaced = pendingIn(scenario).filter(({ name }) => namesIn(correction).includes(name));
  setAside(scenario, replaced);
  for (const change of changes) store(scenario, rebased(scenario, change));
}

/** `keep` is "mine" or "theirs". */
function resolve(scenario, name, keep) {
  const { clash, ...change } = changeOf(scenario, name);
  if (keep === "theirs") setAside(scenario, [change]);
  store(scenario, changeTo(scenario, name, rebased(scenario, change, keep).new));
}

function showPending() {
  const number = [...edits.keys()].filter((id) => pendingIn(scenarios.get(id)).length).length;
  replace(byId("pending"), number > 0 && el("span.chip", String(number)));
}

const hasClash = (scenario) => changesTo(scenario).some((change) => change.clash);
const isCorrected = (scenario) => pendingIn(scenario).some((change) => !proposesDraft(change));

function editChip(scenario) {
  if (hasClash(scenario)) return el("span.chip.failed", "! clash");
  if (draftsIn(scenario).length) return el("span.chip.edit", "✎ draft");
  return isCorrected(scenario) && el("span.chip.edit", "✎ corrected");
}

function lacks(scenario, name) {
  const value = labelNow(scenario, name)[name];
  if (name === "tasks" || name === "met") return value.includes(null);
  const { kind } = labelNow(scenario, "kind");
  const mayBeAJob = !kind || kind.includes("autonomous_goal");
  const isWanted = name !== "steps" || (mayBeAJob && !scenario.world);
  return scenario.request != null && isWanted && !isSet(value);
}

const LABEL_FILTERS = new Map(
  [
    ["clash", "clashes to decide", hasClash],
    ["no-kind", "no kind", (s) => lacks(s, "kind")],
    ["no-steps", "no reference plan", (s) => lacks(s, "steps")],
    ["no-tasks", "a call with no task", (s) => lacks(s, "tasks")],
    ["no-met", "a stop with no verdict", (s) => lacks(s, "met")],
    ["draft", "drafts to go through", (s) => draftsIn(s).length > 0],
    ["corrected", "corrected here", isCorrected],
  ].map(([key, words, holds]) => [key, { words, holds }]),
);

loadEdits();
addEventListener("storage", (event) => {
  if (![EDITS_KEY, DISCARDED_KEY].some((key) => event.key?.endsWith(key))) return;
  loadEdits(); // another tab has this report open
  showPending();
  redraw();
});
addEventListener("beforeunload", (event) => editsAreKept || event.preventDefault());
