// The trace as a table: calls with every reason, stops with verdicts, outlines with decisions.

function stopError(truth, verdict) {
  if (verdict === truth) return null;
  if (truth === false) return "Let go too early.";
  return verdict === false ? "Held too long." : "Met and waiting were mixed up.";
}

/** Only when there is one reply for each stop can a reply be told to be this stop's. */
function judgesReason(record, index) {
  const replies = record.exchanges.filter((each) => each.purpose === "goal");
  if (replies.length !== record.verdicts.length) return null;
  try {
    const { reason } = JSON.parse(replies[index].reply);
    return typeof reason === "string" && el("p.small", `Its reason: ${reason}`);
  } catch {
    return null; // the raw reply is under "Behind the scores"
  }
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
      return [
        mark(!error, `said ${VERDICTS.get(verdict)}`),
        error && el("p.small", error),
        judgesReason(record, stop.index),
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

function callRow(call, calls, records) {
  const truth = call.tasks.length > 0 && el("p.small", "True task ", taskBadges(call.tasks));
  return [
    [callDetail(call, records), truth],
    (record) => (record.shown ? trackerDetail(call, calls, record) : null),
  ];
}

function traceSection(events, all, hasTimeline) {
  if (!events.length) return null;
  const records = all.filter(
    (record) => record.shown || record.verdicts || record.accepted?.length,
  );
  const calls = events.filter((event) => event.type === "call");
  const call = (each) => callRow(each, calls, records);
  const rowOfEvent = { call, stop: stopRow, outline: outlineRow };
  const log = () =>
    sideBySide(
      "Trace",
      "Event",
      records,
      events.map((e) => rowOfEvent[e.type](e)),
    );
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
