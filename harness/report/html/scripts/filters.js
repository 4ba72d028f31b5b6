// Which scenarios the list shows. The filters live in the address, so a list can be linked to.

/** These come from a figure that was clicked, and have no control of their own. */
const FROM_A_FIGURE = ["expected", "given", "tally", "cause"];
const FILTERS = [
  ...["q", "backend", "metric", "tag", "state", "failures", "disagree", "change", "label"],
  ...[...FROM_A_FIGURE, "sort", "desc"],
];
function readFilters(query) {
  const filters = Object.fromEntries(FILTERS.map((key) => [key, query.get(key) ?? ""]));
  return withVisibleSort(filters);
}

const chosenMetrics = (filters) =>
  metrics.filter((key) => !filters.metric || key === filters.metric);
const chosenBackends = (filters) =>
  backends.filter((name) => !filters.backend || name === filters.backend);

function leaves(value) {
  if (value && typeof value === "object") return Object.values(value).flatMap(leaves);
  return typeof value === "string" || typeof value === "number" ? [String(value)] : [];
}

const folded = (text) => text.toLowerCase().replace(/\s+/g, " ").replace(/[‘’]/g, "'");
/** No phrase can match across the null between two texts. */
const searchable = (value) => folded(leaves(value).join("\0"));

function scenarioText(scenario) {
  const { id, tags, note, request, history, context, goal, expect, plan, trace } = scenario;
  const said = history.map((message) => message.content);
  const setting = [context, scenario.world, scenario.trial];
  return searchable([id, tags, note, request, said, setting, goal, expect, plan, trace]);
}

/** In a reason such as "(0 let go too early, 1 held too long)", what didn't happen. */
const ZERO_COUNT = /(?<=\(|, )0 [^,()]+/g;

function recordText(record) {
  const { plan, failed, missing, explanations, exchanges, calls = [], attempt } = record;
  return searchable([
    [plan, failed, missing, explanations, record.verdict_reasons],
    Object.values(record.reasons).map((reason) => reason.replace(ZERO_COUNT, "")),
    exchanges.map((each) => each.reply),
    calls.map(({ before, after }) => [before, after]),
    plan?.map((_, index) => taskFaults(record, index + 1).map((chip) => chip.textContent)),
    attempt && [attempt.last_words, attempt.fault, attempt.check_output],
    attempt?.conversation.map(({ text, calls: made }) => [text, made]),
  ]);
}

/** A count of nothing is found only by a term that spells out its 0. */
function recordHas(record, term) {
  if ((record.text ??= recordText(record)).includes(term)) return true;
  return /\b0\b/.test(term) && searchable(record.reasons).includes(term);
}

/** Words, and phrases in quotes. A quote that is still open runs to the end. */
function searchTerms(text) {
  const terms = [...folded(text).matchAll(/["“”]([^"“”]*)["“”]?|[^ "“”]+/g)];
  return terms.map(([word, phrase]) => phrase ?? word).filter((term) => term.trim());
}

/** On some metric, one backend passes and another doesn't. A missing score takes no side. */
function disagree(scenario, keys) {
  const groups = [...groupBy(scenario.records, (record) => record.backend).values()];
  return keys.some((metric) => {
    const states = groups.map((records) => outcome(records, metric)?.state);
    return states.includes("pass") && (states.includes("low") || states.includes("failed"));
  });
}

/** The scores that moved, of the chosen backend and metric, and in the chosen direction. */
function movesOf(scenario, { backend, metric, change }) {
  return scenario.moves.filter(
    (move) =>
      (!backend || move.backend === backend) &&
      (!metric || move.metric === metric) &&
      change !== (move.new < move.old ? "better" : "worse"),
  );
}

/** How far this one repeat went on each of the scores that moved. */
function risesOf(scenario, record, filters) {
  return movesOf(scenario, { ...filters, backend: record.backend }).flatMap(({ metric, old }) => {
    const score = own(record.scores, metric);
    return score === undefined ? [] : score - (own(record.was, metric) ?? old);
  });
}

function hasChanged(scenario, record, filters, keys) {
  const { change } = filters;
  if (change === "gate") return scenario.failures.some((each) => each.backend === record.backend);
  const rises = risesOf(scenario, record, filters).filter((rise) => Math.abs(rise) > ROUNDING);
  if (change !== "any") return rises.some((rise) => rise > 0 === (change === "better"));
  return rises.length > 0 || scenario.status || record.lostOrFound?.some((k) => keys.includes(k));
}

/** Every score that the scenario's row would show. */
function passesAll(scenario, filters, keys) {
  return chosenBackends(filters).every((backend) =>
    keys.every((key) => (outcome(recordsOf(scenario, backend), key)?.state ?? "pass") === "pass"),
  );
}

function recordMatches(scenario, record, filters, keys) {
  const { backend, metric, state, failures, change, expected, given, tally, cause } = filters;
  if (backend && record.backend !== backend) return false;
  if (expected && !same(own(record.cells, metric), [expected, given])) return false;
  if (tally && !tallied(record, metric, tally)) return false;
  if (cause && !Object.values(record.failed).some((why) => why.split(":")[0] === cause))
    return false;
  if (change && !hasChanged(scenario, record, filters, keys)) return false;
  if (!metric && !failures && !state) return true;
  return keys.some((key) => {
    const found = outcome([record], key);
    if (!found || (failures && found.state === "pass")) return false;
    return !state || (state === "scored" ? found.score !== null : found.state === state);
  });
}

/** The scenarios that pass the filters, each with its records that do. `kept` always passes. */
function matching(filters, kept) {
  const terms = searchTerms(filters.q);
  const keys = chosenMetrics(filters);
  const needsRecords = ["backend", "metric", "state", "failures", "change", ...FROM_A_FIGURE].some(
    (key) => filters[key],
  );
  const passing = (scenario) => {
    if (filters.tag && !scenario.tags.includes(filters.tag)) return null;
    if (filters.label && !LABEL_FILTERS.get(filters.label)?.holds(scenario)) return null;
    if (filters.state === "pass" && !passesAll(scenario, filters, keys)) return null;
    if (filters.disagree && !disagree(scenario, keys)) return null;
    const unmet = terms.filter(
      (term) => !(scenario.text ??= scenarioText(scenario)).includes(term),
    );
    const records = scenario.records.filter(
      (record) =>
        recordMatches(scenario, record, filters, keys) &&
        unmet.every((term) => recordHas(record, term)),
    );
    const neverRun = !scenario.records.length && !needsRecords && !unmet.length;
    return records.length || neverRun ? records : null;
  };
  return [...scenarios.values()]
    .map((scenario) => ({ scenario, records: passing(scenario) ?? (scenario === kept && []) }))
    .filter((each) => each.records);
}
