// The trace as a table: calls with every reason, stops with verdicts, outlines with decisions.

const OPEN_CALLS = 12;
const LAST_CALLS = 3;

function stopError(truth, verdict) {
  if (verdict === truth) return null;
  if (truth === false) return "Let go too early.";
  return verdict === false ? "Held too long." : "Met and waiting were mixed up.";
}

function stopRow(stop) {
  const truth = stop.met == null ? "not labelled" : `truly ${VERDICTS.get(stop.met)}`;
  const head = el(
    "div.call",
    el("p.call-head", el("strong", "■ Stop"), el("span.chip", truth)),
    el("p.say", stop.stop),
  );
  return [
    head,
    (record) => {
      if (stop.index === null || !record.verdicts) return absent();
      const verdict = record.verdicts[stop.index];
      if (verdict === null) return el("span.chip.failed", "! no usable answer");
      const error = stopError(stop.met, verdict);
      const reason = record.verdict_reasons?.[stop.index];
      return [
        mark(!error, `said ${VERDICTS.get(verdict)}`),
        error && el("p.small", error),
        reason && el("p.small.why", `Its reason: ${reason}`),
      ];
    },
  ];
}

function outlineRow(event) {
  const wish =
    event.accept == null ? "not labelled" : `should be ${event.accept ? "accepted" : "refused"}`;
  const head = el(
    "div.call",
    el("p.call-head", el("strong", "Outline"), el("span.chip", wish)),
    el("pre", event.outline),
  );
  return [
    head,
    (record) => {
      const accepted = record.accepted?.[event.index];
      if (accepted === undefined) return absent();
      const words = accepted ? "accepted" : "refused";
      return event.accept == null
        ? el("span.chip", words)
        : mark(
            accepted === event.accept,
            `${accepted === event.accept ? "rightly" : "wrongly"} ${words}`,
          );
    },
  ];
}

function callRow(call, records) {
  const truth = call.tasks.length > 0 && el("p.small", "True task ", taskBadges(call.tasks));
  return [
    [callDetail(call, records), truth],
    (record) => (record.shown ? trackerDetail(call, record) : null),
  ];
}

/** With no tracker's answer beside them, a long run of calls is folded, so the stops are seen. */
function traceRows(events, records) {
  const tracked = records.some((record) => record.shown);
  return runsOf(events.map((event) => event.type)).flatMap(({ value: type, start, length }) => {
    const run = events.slice(start, start + length);
    if (type !== "call") return run.map(type === "stop" ? stopRow : outlineRow);
    const rowsOf = (calls) => calls.map((call) => callRow(call, records));
    if (tracked || length <= OPEN_CALLS) return rowsOf(run);
    const folded = run.slice(0, -LAST_CALLS);
    const errors = folded.filter((call) => call.error).length;
    const span = `Calls ${folded[0].index + 1} to ${folded.at(-1).index + 1}`;
    const summary = errors ? `${span}, with ${count(errors, "error")}` : span;
    const open = () => el("div.call", folded.map((call) => callDetail(call, records)));
    return [[lazyDetails(summary, open), () => null], ...rowsOf(run.slice(-LAST_CALLS))];
  });
}

function traceSection(events, all, hasTimeline) {
  if (!events.length) return null;
  const records = all.filter(
    (record) => record.shown || record.verdicts || record.accepted?.length,
  );
  const log = () => sideBySide("Trace", "Event", records, traceRows(events, records));
  const judged = events.some((event) => event.met != null || event.accept != null);
  if (judged || !hasTimeline) return section("trace", "The trace", "", log());
  return el(
    "section.card.trace",
    lazyDetails("Every call, with the reason for each move or hold", log),
  );
}

function linesSection(scenario, all) {
  const records = all.filter((record) => record.line_jargon?.length);
  if (!records.length) return null;
  const { jargon, english } = scenario.expect;
  const name = (isJargon) => (isJargon ? "jargon" : "English");
  const rows = [...jargon, ...english].map((line, index) => {
    const truth = index < jargon.length;
    const head = [el("pre", line), el("span.small", `Labelled ${name(truth)}`)];
    return [
      head,
      ({ line_jargon: said }) => mark(said[index] === truth, `read as ${name(said[index])}`),
    ];
  });
  return section(
    "lines",
    "Lines for the jargon filter",
    "",
    sideBySide("Lines", "Line", records, rows),
  );
}
