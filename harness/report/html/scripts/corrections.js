// The corrections file. The page accepts the same files as corrections.py.

const CORRECTIONS_VERSION = 1;

// Each reader returns its value in the ordinary spelling, or throws.
const unfit = () => {
  throw new LabelError();
};
const orNull = (read) => (value) => (value === null ? null : read(value));
const listOf = (read) => (value) => (Array.isArray(value) ? value.map((v) => read(v)) : unfit());
const oneOrSome = (read) => (value) =>
  !Array.isArray(value) ? read(value) : value.length ? listOf(read)(value) : unfit();
const isObject = (value) => value?.constructor === Object;
const readText = (value) =>
  ["string", "number"].includes(typeof value) && !/\p{Cs}/u.test(value) ? String(value) : unfit();
const readWords = (value) => (readText(value).trim() ? readText(value) : unfit());
const readWhole = (value) =>
  /^\s*[-+]?\d+(\.0+)?\s*$/.test(readText(value)) ? Number(value) : unfit();
const bare = (name) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[-_\s]/g, "")
    .replace(/\.$/, "");
const readNames = (names) => (value) =>
  [value].flat().map((v) => names.find((name) => bare(name) === bare(readText(v))) ?? unfit());
const readByLabel = (value) => {
  const readers = Object.fromEntries(LABEL_NAMES.map((name) => [name, readText]));
  return readObject(value, readers);
};

const VALUE_READERS = {
  kind: orNull(readNames(contents.kinds)),
  intent: orNull(readNames(Object.keys(contents.intents))),
  steps: orNull(listOf(oneOrSome(readWords))),
  order: orNull(listOf((pair) => (pair?.length === 2 ? listOf(readWhole)(pair) : unfit()))),
  plan: orNull(listOf(readWords)),
  tasks: orNull(listOf(orNull(oneOrSome(readWhole)))),
  goal: orNull(readWords),
  stop: orNull(readText),
  met: orNull(listOf(orNull((verdict) => (VERDICTS.has(verdict) ? verdict : unfit())))),
  by: readByLabel,
};
const CORRECTION_READERS = {
  ...VALUE_READERS,
  scenario: readWords,
  labels: orNull(readWords),
  was: (value) => [value].flat().map((each) => readObject(each, VALUE_READERS)),
  seen: readByLabel,
  hash: orNull(readText),
};

function readObject(object, readers) {
  if (!isObject(object)) throw new LabelError("It is not an object.");
  const pairs = Object.entries(object).map(([key, value]) => {
    if (!own(readers, key)) throw new LabelError(`It has an unknown key "${clip(key, 80)}".`);
    try {
      return [key, readers[key](value)];
    } catch {
      throw new LabelError(`It has a wrong "${key}".`);
    }
  });
  return Object.fromEntries(pairs);
}

const fieldsIn = (values, name) => LABELS[name].filter((field) => field in values);
const namesIn = (values) => LABEL_NAMES.filter((name) => fieldsIn(values, name).length);
const givenIn = (values, name) =>
  Object.fromEntries(fieldsIn(values, name).map((f) => [f, canonical(f, values[f])]));

/** `JSON.parse` would keep the last of a key that is given twice, and drop the first unseen. */
function repeatedKey(json) {
  const open = [];
  for (const [token, key] of json.matchAll(/("(?:\\.|[^"\\])*")\s*:|"(?:\\.|[^"\\])*"|[{}]/g)) {
    if (token === "{") open.push(new Set());
    else if (token === "}") open.pop();
    else if (open.at(-1)?.has(key)) return key;
    else if (key) open.at(-1).add(key);
  }
}

/** A scenario's plain corrections as one, since one may give the plan and another its tasks. */
function combined(corrections) {
  const keyOf = (each) => (each.was?.length ? each : JSON.stringify([each.scenario, each.hash]));
  return [...groupBy(corrections, keyOf).values()].map((group) =>
    group.reduce((all, each) => {
      const key = Object.keys(each).find((k) => k in all && !same(all[k], each[k]));
      if (key) throw new LabelError(`Two corrections give "${all.scenario}" another ${key}.`);
      return { ...all, ...each };
    }),
  );
}

/** The corrections in a file's bytes. Throws a `LabelError` if `harness label apply` would refuse. */
function readCorrections(bytes) {
  const isBigEndian = bytes[0] === 0xfe || bytes[0] === 0;
  const wide = isBigEndian ? "utf-16be" : (bytes[0] === 0xff || bytes[1] === 0) && "utf-16le";
  let text, data;
  try {
    data = JSON.parse((text = new TextDecoder(wide || "utf-8", { fatal: true }).decode(bytes)));
  } catch {
    throw new LabelError("It is not valid JSON in UTF-8.");
  }
  if (repeatedKey(text)) throw new LabelError(`One object has ${repeatedKey(text)} twice.`);
  const { version = CORRECTIONS_VERSION, corrections } = data ?? {};
  if (![CORRECTIONS_VERSION, `${CORRECTIONS_VERSION}`].includes(version) || !Array.isArray(corrections))
    throw new LabelError(`It is not a corrections file of version ${CORRECTIONS_VERSION}.`);
  const read = corrections.map((item, place) =>
    explained(`Correction ${place + 1}`, () => {
      const correction = readObject(item, CORRECTION_READERS);
      if (!("scenario" in correction)) throw new LabelError("It names no scenario.");
      if (!namesIn(correction).length) throw new LabelError("It sets no label.");
      return { ...correction, scenario: scenarioNamed(correction.scenario) };
    }),
  );
  const all = combined(read);
  for (const each of all) explained(`Scenario "${each.scenario}"`, () => checkFits(each));
  return all;
}

function explained(place, work) {
  try {
    return work();
  } catch (error) {
    throw error instanceof LabelError ? new LabelError(`${place}: ${error.message}`) : error;
  }
}

/** An accented letter has two spellings in Unicode, which look the same. */
const scenarioNamed = (id) =>
  scenarios.has(id)
    ? id
    : ([...scenarios.keys()].find((each) => each.normalize() === id.normalize()) ?? id);

function checkFits(correction) {
  const scenario = scenarios.get(correction.scenario);
  for (const name of scenario ? namesIn(correction) : []) {
    const change = changeIn(correction, scenario, name);
    const isPlain = !correction.was?.length && change.seen === null;
    const problem = isPlain && labelProblem(scenario, name, change.new);
    if (problem) throw new LabelError(problem);
  }
}

/** What a correction does to one label of its scenario. */
function changeIn(correction, scenario, name) {
  const now = storedLabel(scenario, name);
  const was = [];
  for (const old of (correction.was ?? []).filter((each) => fieldsIn(each, name).length)) {
    const label = completed(givenIn(old, name), was[0] ?? now, was.length > 0);
    was.push(labelFrom(name, label, old.by ? (old.by[name] ?? "") : now.by));
  }
  const isStale = !was.length && ![null, undefined, scenario.hash].includes(correction.hash);
  const base = was[0] ?? now;
  const values = completed(givenIn(correction, name), base, !isStale);
  const items = (label) => label.tasks?.length ?? (label.met && stopCount(label, null));
  const seen = correction.seen?.[name] ?? (isStale || items(base) !== items(now) ? "" : null);
  if (values.tasks) values.tasks = sized(values.tasks, base.tasks.length);
  if (values.met) values.met = sized(values.met, stopCount(base, values.stop));
  const label = labelFrom(name, values, statedMaker(correction, name, values, base));
  return { name, new: label, was: was.length ? was : [now], seen };
}

function statedMaker(correction, name, values, base) {
  const stated = correction.labels ?? "";
  if (correction.by?.[name] !== undefined) return correction.by[name];
  if (!(name in correction) || same(values[name], base[name]))
    return stated === base.by + REVIEWED ? stated : base.by;
  if (!isSet(values[name])) return "";
  const isList = ["steps", "tasks", "met"].includes(name);
  return base.by && !stated && isList ? joined(base.by, "edited") : stated;
}

/** An order names steps by number, so it holds only while each is in its place. */
const orderHolds = (old, steps) =>
  old.length === steps.length &&
  steps.every((step, place) => same(step, old[place]) || !among(step, old));

/** The whole label, where `given` has only some of its fields. */
function completed(given, base, checked) {
  const label = { ...base, ...given };
  const refuse = (words) => {
    if (checked) throw new LabelError(words);
  };
  const oneEach = (labels, key, wanted, noun) => {
    if (labels && labels.length !== wanted)
      refuse(`${key} has ${count(labels.length, "label")} for ${count(wanted, noun)}.`);
    return labels ?? sized([], wanted);
  };
  if (given.steps && !("order" in given) && base.order?.length)
    orderHolds(base.steps, given.steps) || refuse('Steps have moved, so give "order" too.');
  if (given.plan && !("tasks" in given)) {
    const tasks = renumbered(base.tasks, base.plan, given.plan);
    if (tasks.some(isGone)) refuse(`The new plan lacks "${tasks.find(isGone)}", which has calls.`);
    label.tasks = withoutGone(tasks);
  }
  if ("tasks" in label) label.tasks = oneEach(label.tasks, "tasks", base.tasks.length, "call");
  if ("met" in label) {
    const stops = stopCount(base, label.stop);
    label.met = oneEach("met" in given ? given.met : sized(base.met, stops), "met", stops, "stop");
  }
  return label;
}

/** A scenario's changes, as the file and the browser's storage hold them. */
function correctionOf(id, changes) {
  const valuesOf = (labels) => {
    const makers = labels.filter(([, label]) => label.by).map(([name, { by }]) => [name, by]);
    const fields = Object.assign({}, ...labels.map(([, { by, ...rest }]) => rest));
    return { ...fields, by: Object.fromEntries(makers) };
  };
  const depth = Math.max(...changes.map((change) => change.was.length));
  const was = Array.from({ length: depth }, (_, n) =>
    valuesOf(changes.filter((c) => c.was[n]).map((change) => [change.name, change.was[n]])),
  );
  const seen = Object.fromEntries(changes.map((change) => [change.name, change.seen]));
  return { scenario: id, ...valuesOf(changes.map((c) => [c.name, c.new])), was, seen };
}

/** Each correction gets a line, so that one is easy to delete. */
function correctionsText(corrections) {
  const lines = corrections.map((each) => JSON.stringify(each)).join(",\n");
  return `{"version": ${CORRECTIONS_VERSION}, "corrections": [\n${lines}\n]}\n`;
}
