// Where scores come from: by tag, by confusion, and by sort of error.

const scoredMetrics = metrics.filter((metric) => backends.some((name) => rowOf(name, metric)));
const backendsOn = (metric) => backends.filter((name) => rowOf(name, metric));
const FIRST_TAGS = 12;
const TALLIES_ABOUT = new Map([
  ["track", "Changes of task. On time is within one call. The lag is in calls; above 0 is late."],
  ["goal", "Stops. Letting go early ends a turn whose goal is not met."],
]);
/** Their figures stand beside their scores in the overview. */
const OVERVIEW_TALLIES = new Set(["success", "plan_works"]);
const incomplete = () => el("span.chip.missing", "? incomplete");

/** A section that is drawn again when its metric changes. The choice is kept in the address. */
function perMetric(query, key, choices, draw) {
  const first = choices.includes(query.get(key)) ? query.get(key) : choices[0];
  const body = el("div", draw(first));
  const choose = (metric) => {
    replace(body, draw(metric));
    remember(key, metric);
  };
  return [el("div.controls", select("Metric", choices.map(metricOption), first, choose)), body];
}

function tagCell(members, tag, backend, metric) {
  const found = members.map((each) => outcome(recordsOf(each, backend), metric)).filter(Boolean);
  if (!found.length) return el("td", absent());
  if (rowOf(backend, metric).withheld || found.some((each) => each.state === "missing"))
    return el("td", incomplete());
  const score = mean(found.map((each) => each.score));
  const bar = el(
    `span.meter.${backendColour(backend)}`,
    el("span", { style: { width: percent(score) } }),
  );
  const href = address("cases", { backend, metric, tag });
  const figures = [el("strong", share(score)), bar, el("span.small", `n=${found.length}`)];
  return el("td", el("a.measure", { href }, figures));
}

function tagTable(metric) {
  const asked = [...scenarios.values()].filter((scenario) => outcome(scenario.records, metric));
  const pairs = asked.flatMap((scenario) =>
    [...new Set(scenario.tags)].map((tag) => ({ tag, scenario })),
  );
  const groups = [...groupBy(pairs, (pair) => pair.tag)].sort((a, b) => b[1].length - a[1].length);
  if (!groups.length) return el("p.empty", "No scenario of this metric has a tag.");
  const names = backendsOn(metric);
  const row = ([tag, members]) =>
    el(
      "tr",
      rowHead(tagLink(tag, { metric })),
      names.map((name) =>
        tagCell(
          members.map((m) => m.scenario),
          tag,
          name,
          metric,
        ),
      ),
    );
  const part = (some) =>
    table("Scores by tag", ["Tag", ...names.map(backendName)], some.map(row), "even");
  const rest = groups.slice(FIRST_TAGS);
  return [
    part(groups.slice(0, FIRST_TAGS)),
    rest.length > 0 && lazyDetails(count(rest.length, "smaller tag"), () => part(rest)),
  ];
}

function confusionMatrix(backend, metric, labels) {
  const caption = el("figcaption", backendName(backend));
  if (rowOf(backend, metric).missing) return el("figure", caption, el("p", incomplete()));
  const { confusion, macro_f1: f1, stages } = diagnosis(backend, metric);
  const rows = labels
    .filter((label) => label in confusion)
    .map((expected) => {
      const total = Object.values(confusion[expected]).reduce((sum, n) => sum + n);
      const cells = labels.map((given) => {
        const n = confusion[expected][given];
        if (!n) return el("td", absent("·"));
        const attributes = {
          href: address("cases", { backend, metric, expected, given }),
          "aria-label": `${count(n, "case")}: expected ${expected}, got ${given}`,
          style: { "--weight": percent(0.1 + (0.4 * n) / total) },
        };
        return el("td", el(`a.${given === expected ? "hit" : "miss"}`, attributes, String(n)));
      });
      return el("tr", rowHead(spaced(expected)), cells);
    });
  const heads = [["given →", el("br"), "expected ↓"], ...labels.map(spaced)];
  const decided = Object.entries(stages ?? {}).map(([stage, part]) =>
    el("p.small", `${wholePercent(part)} were decided by ${stageWords(stage)} `, keyHint(stage)),
  );
  return el(
    "figure",
    caption,
    table(`Confusion of ${backend}`, heads, rows, "matrix"),
    el("p.small", `${share(f1)} with each label counting alike (macro F1)`),
    decided,
  );
}

function confusionMatrices(metric) {
  const names = backendsOn(metric).filter(
    (name) => diagnosis(name, metric) || rowOf(name, metric).missing,
  );
  const used = names.flatMap((name) =>
    Object.entries(diagnosis(name, metric)?.confusion ?? {}).flatMap(([label, row]) => [
      label,
      ...Object.keys(row),
    ]),
  );
  const labels = [...new Set(used)].sort(
    (a, b) => (a === "no_answer") - (b === "no_answer") || (a < b ? -1 : 1),
  );
  return el(
    `div.matrices${labels.length > 4 ? ".wide" : ""}`,
    names.map((name) => confusionMatrix(name, metric, labels)),
  );
}

/** A table of counts with a row for each backend. `filtersOf` gives the cases behind a count. */
function tally(key, title, about, filtersOf) {
  const names = backends.filter((name) => diagnosis(name, key));
  const columns = [...new Set(names.flatMap((name) => Object.keys(diagnosis(name, key))))];
  const cell = (backend, column) => {
    const n = own(diagnosis(backend, key), column);
    if (n === null) return el("td", absent());
    const figure = Number.isInteger(n ?? 0) ? String(n ?? 0) : n.toFixed(2);
    const filters = n > 0 && filtersOf(backend, column, n);
    return el("td", filters ? el("a", { href: address("cases", filters) }, figure) : figure);
  };
  const rows = names.map((backend) =>
    el(
      "tr",
      rowHead(backendName(backend)),
      rowOf(backend, key)?.missing
        ? el("td", { colspan: columns.length }, incomplete())
        : columns.map((column) => cell(backend, column)),
    ),
  );
  const heads = ["Backend", ...columns.map(spaced)];
  return names.length > 0 && section("tally", title, about, table(key, heads, rows, "figures"));
}

/** A figure that is no sum over cases, such as a mean lag, opens none. */
function metricTally(metric) {
  const about = TALLIES_ABOUT.get(infoOf(metric).role);
  return tally(metric, metricName(metric), about, (backend, column, n) => {
    const records = [...scenarios.values()].flatMap((scenario) => recordsOf(scenario, backend));
    const sum = records.reduce((total, record) => total + tallied(record, metric, column), 0);
    return sum === n && { backend, metric, tally: column };
  });
}

function breakdownView(query) {
  const routed = metrics.filter((key) => backends.some((name) => diagnosis(name, key)?.confusion));
  return [
    el("h1", "Breakdown"),
    latencySection(),
    scoredMetrics.length > 0 &&
      section(
        "tags",
        "Scores by tag",
        "Largest tags first. A mean over a few scenarios is only a hint. Each opens its cases.",
        perMetric(query, "tags", scoredMetrics, tagTable),
      ),
    routed.length > 0 &&
      section(
        "confusion",
        "Confusion matrices",
        "Right answers are the outlined cells on the diagonal. Each cell opens its cases.",
        perMetric(query, "confusion", routed, confusionMatrices),
      ),
    el(
      "div.halves",
      metrics.filter((key) => !routed.includes(key) && !OVERVIEW_TALLIES.has(key)).map(metricTally),
      tally(
        "moves",
        "How each tracker moved",
        "Moves between the calls of the traces that each followed, starting from the first task. A change of mind is a move back.",
        () => null,
      ),
      tally("failures", "Replies that could not be used", "Cases, by cause.", (backend, cause) => ({
        backend,
        cause,
      })),
    ),
  ];
}

showCosts();
