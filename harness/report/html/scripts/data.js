// The embedded results, indexed. A "record" is one backend on one scenario, once.

/** The lines of payload.py, read piece by piece so that a large page stays responsive. */
async function unpack(base64) {
  const bytes =
    Uint8Array.fromBase64?.(base64) ?? Uint8Array.from(atob(base64), (c) => c.charCodeAt(0));
  const reader = new Response(bytes).body
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  const values = [];
  let unfinished = "";
  for (let piece; !(piece = await reader.read()).done;) {
    const lines = piece.value.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop();
    for (const line of lines) values.push(JSON.parse(line));
  }
  return values;
}

const [contents, ...entries] = await unpack(byId("data").textContent).catch((error) => {
  const words = "The cases can't be read: the file is cut short, or this browser is too old.";
  replace(byId("view"), el("p.notice", words));
  throw error;
});
const { results, backends, letters, metrics, earlier } = contents;

/** As in the gate: scores that differ by less are the same. */
const ROUNDING = 1.5e-6;
const NO_EXPECTATIONS = Object.fromEntries(
  ["kind", "intent", "steps", "require", "forbid", "jargon", "english"].map((key) => [key, []]),
);
const scenarios = new Map(
  entries.map((entry) => {
    const expect = { ...NO_EXPECTATIONS, ...entry.expect };
    return [entry.id, { tags: [], history: [], plan: [], trace: [], ...entry, expect }];
  }),
);

const tags = [...new Set([...scenarios.values()].flatMap((scenario) => scenario.tags))].sort();
const infoOf = (metric) => own(results.metrics, metric);
const labelOf = (metric) => infoOf(metric)?.label || metric;
const passMark = (metric) => infoOf(metric).pass_mark;
const diagnosis = (backend, key) => own(own(results.diagnostics, backend), key);
const rowOf = (backend, metric) =>
  results.summary.find((row) => row.backend === backend && row.metric === metric);
const recordsOf = (scenario, backend) => scenario.records.filter((r) => r.backend === backend);
const callCount = (scenario) =>
  scenario.trace.reduce((n, event) => n + (event.batch?.length ?? ("tool" in event ? 1 : 0)), 0);

/** What some records, repeats of each other, come to on a metric. Null if it doesn't apply. */
function outcome(records, metric) {
  const scores = records.map((r) => own(r.scores, metric)).filter((score) => score !== undefined);
  const missing = records.some((record) => own(record.missing, metric) !== undefined);
  if (!scores.length) return missing ? { state: "missing", score: null } : null;
  const passes = scores.filter((each) => each >= passMark(metric)).length;
  const found = { score: mean(scores), passes, repeats: scores.length };
  if (missing) return { ...found, state: "missing" };
  if (records.some((r) => own(r.failed, metric) !== undefined))
    return { ...found, state: "failed" };
  return { ...found, state: passes === scores.length ? "pass" : "low" };
}

/** One record's part in a count of the diagnostics, such as its early changes of task. */
function tallied(record, metric, key) {
  const details = own(record.details, metric);
  if (Array.isArray(details)) return details.filter((each) => each?.verdict === key).length;
  return Number(own(details, key)) || 0;
}

/** The workings that a metric of this role left on a record, known by their shape. */
const detailsOf = (record, role, fits) =>
  Object.entries(record.details).find(([key, value]) => infoOf(key)?.role === role && fits(value));
const alignmentOf = (record) => detailsOf(record, "plan", (value) => value?.parts && value.steps);
const planRunOf = (record) => detailsOf(record, "plan", (value) => value?.outcome && value.facts);
const toolTalkOf = (record) =>
  detailsOf(record, "plan", (value) => value?.tasks?.includes && !value.outcome);
const changesOf = (record) => detailsOf(record, "track", (value) => value?.[0]?.lag !== undefined);

/** The trace with batches opened. Each event knows its number among calls, stops or outlines. */
function eventsOf(scenario) {
  const seen = { call: 0, stop: 0, outline: 0 };
  return scenario.trace.flatMap((event) => {
    if ("stop" in event) {
      const index = event.met == null ? null : seen.stop++;
      return { ...event, type: "stop", index, at: seen.call };
    }
    if ("outline" in event)
      return { ...event, type: "outline", index: seen.outline++, at: seen.call };
    const calls = event.batch ?? [event];
    return calls.map((call, place) => ({
      args: {},
      ...call,
      type: "call",
      index: seen.call++,
      tasks: tasksIn(call.task ?? event.task),
      say: place ? "" : event.say,
      place,
      together: calls.length,
    }));
  });
}
