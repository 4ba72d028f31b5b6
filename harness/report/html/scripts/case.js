// One scenario, with its backends side by side.

/** A routing reason ends with the key of its stage, which is put into words here. */
function reasonText(record, reason) {
  const key = ` (stage: ${record.stage}).`;
  if (!reason.endsWith(key)) return reason;
  const decided = `. Decided by ${stageWords(record.stage)} `;
  return [reason.slice(0, -key.length), decided, keyHint(record.stage)];
}

function oldScore(record, metric) {
  const [old, now] = [own(record.was, metric), own(record.scores, metric)];
  if (old === undefined) return null;
  if (!earlier.comparable) return el("span.small", ` was ${share(old)}, by another scorer`);
  if (now === undefined) return el("span.small", ` was ${share(old)}`);
  const moved = Math.abs(now - old) > ROUNDING;
  return moved ? [" ", moveChip(old, now)] : el("span.small", ` was ${share(old)} too`);
}

function scoreCell(record, metric) {
  const found = outcome([record], metric);
  if (!found) return [absent("doesn't apply"), oldScore(record, metric)];
  const reason = own(record.missing, metric) ?? own(record.reasons, metric) ?? "";
  const failure = own(record.failed, metric);
  const unsaid = failure && !reason.includes(failure) && `A reply was of no use (${failure}).`;
  const oldReason = own(record.before?.reasons, metric);
  return [
    scoreChip(found, metric),
    planRunNote(record, metric),
    oldScore(record, metric),
    record.selfScored.includes(metric) && [" ", el("span.chip.failed", "! against its own label")],
    el("p.small.why", reasonText(record, reason)),
    unsaid && el("p.small.why", unsaid),
    own(record.explanations, metric)?.length > 0 &&
      el("pre", record.explanations[metric].join("\n")),
    oldReason &&
      oldReason !== reason &&
      el("p.small.why", el("strong", "Before: "), reasonText(record.before, oldReason)),
  ];
}

function scoresSection(records) {
  const rows = metrics
    .filter((key) => records.some((r) => outcome([r], key) || own(r.was, key) !== undefined))
    .map((metric) => {
      const places = { minimumFractionDigits: 2, maximumFractionDigits: 6 };
      const mark = `Passes at ${passMark(metric).toLocaleString("en", places)}.`;
      const head = [
        el("strong", metricName(metric)),
        el("span.small.block", `${infoOf(metric).about} ${mark}`),
      ];
      return [head, (record) => scoreCell(record, metric)];
    });
  return (
    rows.length > 0 &&
    section("scores", "Scores", "", sideBySide("Scores", "Metric", records, rows))
  );
}

/** What the gate holds against this scenario, and every score of it that moved. */
function changeNotice({ failures, moves, status, records }) {
  const statuses = {
    new: "This scenario is new since the earlier run.",
    edited: "This scenario was edited since the earlier run, so its old scores don't apply.",
  };
  if (!failures.length && !moves.length && !status) return null;
  const averaged = records.some((record) => record.repeat > 1) ? ", over all repeats" : "";
  const move = ({ backend, metric, old, new: now }) =>
    el("li", moveChip(old, now), " ", metricName(metric), ` of ${backend}${averaged}`);
  return el(
    `section.card.changes${failures.length ? ".fails" : ".plain"}`,
    el("h3", failures.length ? "✕ This scenario failed the gate" : "Since the earlier run"),
    el(
      "ul",
      moves.toSorted((a, b) => a.new - a.old - (b.new - b.old)).map(move),
      status && el("li", statuses[status]),
      failures.map(({ backend, why }) => el("li.small", `${backend}: ${why}`)),
    ),
    moves.length > 0 &&
      !earlier.whole &&
      el("p.small", "A baseline keeps only scores. Compare with the old results.json to see more."),
  );
}

/** Of the records that the list showed, the repeat that moved furthest in the way asked for. */
function repeatToOpen({ scenario, records }, filters) {
  const sign = filters.change === "better" ? 1 : -1;
  const reach = (record) => {
    const lost = filters.change !== "better" && record.lostOrFound?.length > 0;
    return Math.max(Number(lost), ...risesOf(scenario, record, filters).map((rise) => sign * rise));
  };
  const candidates = records.length ? records : scenario.records;
  return candidates.toSorted((a, b) => reach(b) - reach(a) || a.repeat - b.repeat)[0]?.repeat;
}

function caseNavigation(scenario, found, filters) {
  const place = found.findIndex((each) => each.scenario === scenario);
  const neighbour = (step, rel, words) => {
    const id = found[place + step]?.scenario.id;
    return id ? el("a", { rel, href: address("case", { id, ...filters }) }, words) : absent(words);
  };
  return el(
    "nav.pager",
    { "aria-label": "Cases" },
    el("a", { rel: "up", href: address("cases", filters) }, "← Cases"),
    el("span.grow"),
    neighbour(-1, "prev", "Previous"),
    el("span.small", `${place + 1} of ${found.length}`),
    neighbour(1, "next", "Next"),
  );
}

function caseHeader(scenario, repeats, repeat, query) {
  const settings =
    Object.keys(scenario.settings ?? {}).length > 0 && JSON.stringify(scenario.settings);
  const stated = [scenario.labels, ...Object.values(scenario.labelled_by ?? {})];
  const sources = new Set(stated.filter(Boolean));
  const repeatLink = (number) => {
    const href = address("case", { ...Object.fromEntries(query), repeat: number });
    return el("a.tag", { href, "aria-current": number === repeat && "true" }, `repeat ${number}`);
  };
  return el(
    "header.scenario",
    el("h1", scenario.id),
    el(
      "p.small",
      scenario.tags.map((tag) => tagLink(tag)),
      ` ${scenario.place} · labels: ${[...sources].join("; ") || "source not stated"}`,
    ),
    scenario.history.map((message) => turn(`Earlier, ${message.role}`, message.content)),
    scenario.request && el("blockquote", { dir: "auto" }, scenario.request),
    facts([
      ["Goal", scenario.goal && (scenario.goal === scenario.request ? "The request" : scenario.goal)],
      ["Context", scenario.context],
      ["Settings", settings],
      ["Note", scenario.note],
    ]),
    repeats.length > 1 && el("p.repeats", repeats.map(repeatLink)),
  );
}

function caseView(query) {
  const scenario = scenarios.get(query.get("id"));
  if (!scenario) {
    const words = `This report has no scenario "${query.get("id") ?? ""}". `;
    return [
      el("h1", "No such case"),
      el("p", words, el("a", { rel: "up", href: "#cases" }, "See all cases")),
    ];
  }
  const byRepeat = groupBy(scenario.records, (record) => record.repeat);
  const repeats = [...byRepeat.keys()].sort((a, b) => a - b);
  const filters = readFilters(query);
  const found = sorted(matching(filters, scenario), filters);
  const listed = found.find((each) => each.scenario === scenario);
  const asked = Number(query.get("repeat"));
  const repeat = repeats.includes(asked) ? asked : repeatToOpen(listed, filters);
  const isChosen = (record) => record.backend === query.get("backend");
  const records = (byRepeat.get(repeat) ?? []).toSorted((a, b) => isChosen(b) - isChosen(a));
  const columns = records.flatMap((record) => {
    const { before, backend } = record;
    return before ? [{ ...before, backend, oldName: before.backend }, record] : record;
  });
  const events = eventsOf(scenario);
  viewKeys.set("ArrowLeft", () => follow("prev")).set("ArrowRight", () => follow("next"));
  const timeline = el("div.slot");
  const drawTimeline = () => replace(timeline, timelineSection(scenario, events, columns));
  drawTimeline();
  return [
    caseNavigation(scenario, found, filters),
    caseHeader(scenario, repeats, repeat, query),
    changeNotice(scenario),
    labelsSection(scenario, records, drawTimeline),
    timeline,
    scoresSection(records),
    worldSection(scenario, columns),
    trialSection(scenario, columns),
    criteriaSection(scenario, columns),
    planSection(scenario, columns),
    linesSection(scenario, columns),
    traceSection(events, columns, timeline.hasChildNodes()),
    workingsSection(scenario, columns, query.get("of") ?? query.get("backend")),
  ];
}
