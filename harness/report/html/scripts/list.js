// The list of cases: a row for each scenario, a column for each backend.

const PAGE_ROWS = 100;
const SHORTCUTS = [
  ["route", "Requests"],
  ["plan", "Plans"],
  ["track", "Timelines"],
  ["goal", "Stops"],
  ["filter", "Jargon"],
];
const STATE_OPTIONS = [
  ...Object.entries(STATES).map(([state, [, words]]) => [state, words]),
  ["scored", "has a score"],
];
const CHANGE_OPTIONS = [
  ["worse", "got worse"],
  ["better", "got better"],
  ["any", "changed"],
  ["gate", "failed the gate"],
];

function gist(scenario) {
  const { request, goal, expect, trace } = scenario;
  const lines = [...expect.jargon, ...expect.english].join(" · ");
  return clip(request || goal || lines || trace.find((e) => e.outline)?.outline || "", 240);
}

function scoresCell(scenario, backend, filters) {
  const records = recordsOf(scenario, backend);
  const scores = chosenMetrics(filters).flatMap((metric) => {
    const found = outcome(records, metric);
    const moves = movesOf(scenario, { backend, metric }).map((m) => moveChip(m.old, m.new));
    const note = records.length === 1 && planRunNote(records[0], metric);
    return found ? [scoreChip(found, metric, true), note, moves] : [];
  });
  return el("td", { "data-label": backend }, scores.length ? scores : absent());
}

function listRow({ scenario, records }, filters, withCalls) {
  const narrowed = records.length > 0 && records.length < scenario.records.length;
  const href = address("case", { id: scenario.id, of: narrowed && records[0].backend, ...filters });
  const head = rowHead(
    el("a.open", { href, "data-key": `case:${scenario.id}` }, scenario.id),
    scenario.tags.map((tag) => tagLink(tag, filters)),
    scenario.failures.length > 0 && el("span.chip.low", "✕ failed the gate"),
    scenario.status && el("span.chip", scenario.status),
    editChip(scenario),
    el("p.gist", gist(scenario)),
  );
  const calls = callCount(scenario);
  return el(
    "tr",
    head,
    withCalls && el("td.length", { "data-label": "Calls" }, calls > 0 && String(calls)),
    chosenBackends(filters).map((name) => scoresCell(scenario, name, filters)),
  );
}

/** How many there are, and what the figure that led here counted. */
function listStatus(found, { metric, expected, given, tally, cause }) {
  const records = found.flatMap((each) => each.records);
  const sum = tally && records.reduce((n, record) => n + tallied(record, metric, tally), 0);
  return [
    `${count(found.length, "scenario")}, ${count(records.length, "case")}`,
    expected && ` where ${expected} was expected and the answer was ${given}`,
    tally && `, which hold the ${sum} counted as “${spaced(tally)}”`,
    cause && ` with a reply of no use (${cause})`,
  ];
}

function listTable(found, filters, rowsWanted, update) {
  if (!found.length) return el("p.empty", "Nothing matches. Remove a filter or a word.");
  const withCalls = found.some(({ scenario }) => callCount(scenario));
  const heads = [
    ["id", "Scenario"],
    ...(withCalls ? [["calls", "Calls"]] : []),
    ...chosenBackends(filters).map((name) => [`score:${name}`, backendName(name)]),
  ].map(([sort, words]) => sortHead(sort, words, filters, update));
  const list = table("Cases", heads, [], "sides.list");
  const rows = list.querySelector("tbody");
  const more = el("button.more", { type: "button" });
  const extend = (to) => {
    const from = rows.children.length;
    rows.append(...found.slice(from, to).map((each) => listRow(each, filters, withCalls)));
    more.hidden = to >= found.length;
    more.textContent = `Show more (${found.length - rows.children.length} left)`;
    return rows.children[from];
  };
  more.onclick = () =>
    extend(rows.children.length + PAGE_ROWS)
      .querySelector("a")
      .focus();
  extend(Math.max(PAGE_ROWS, rowsWanted));
  return [list, more];
}

function listControls(filters, update) {
  const choice = (key, label, options) => {
    const onchange = (value) => {
      const forgotten = key === "metric" ? FROM_A_FIGURE.map((each) => [each, ""]) : [];
      update({ ...Object.fromEntries(forgotten), [key]: value });
    };
    return options.length > 0 && select(label, [["", "All"], ...options], filters[key], onchange);
  };
  const toggle = (key, label) => {
    const onchange = (event) => update({ [key]: event.target.checked ? "1" : "" });
    const box = { type: "checkbox", checked: !!filters[key], onchange, "data-key": key };
    return el("label.check", el("input", box), label);
  };
  const ran = metrics.filter((key) => results.summary.some((row) => row.metric === key));
  const named = (names) => names.map((name) => [name, name]);
  const labels = [...LABEL_FILTERS].map(([key, { words }]) => [key, words]);
  return [
    choice("backend", "Backend", named(backends)),
    choice("metric", "Metric", ran.map(metricOption)),
    choice("tag", "Tag", named(tags)),
    choice("state", "Outcome", metrics.length ? STATE_OPTIONS : []),
    choice("change", "Since the earlier run", earlier ? CHANGE_OPTIONS : []),
    choice("label", "Labels", labels),
    select("Sort by", sortOptions(filters), sortOf(filters), (sort) => update({ sort, desc: "" })),
    metrics.length > 0 && toggle("failures", "Failures only"),
    backends.length > 1 && toggle("disagree", "Backends disagree"),
  ];
}

/** The list must reach as far as it did when it was left, and to the scenario just seen. */
function listView(query, { rows = 0, cameFrom }) {
  const filters = readFilters(query);
  const [status, controls, body] = [
    el("span", { role: "status" }),
    el("div.more-controls"),
    el("div"),
  ];
  let typing = false;
  function draw(rowsWanted = 0, reach) {
    const found = sorted(matching(filters), filters);
    const needed = found.findIndex((each) => each.scenario.id === reach) + 1;
    replace(status, listStatus(found, filters));
    replace(controls, listControls(filters, update));
    replace(body, listTable(found, filters, Math.max(rowsWanted, needed), update));
  }
  /** Each choice is a step that Back undoes. One spell of typing is one choice. */
  function update(changed) {
    const focused = focusKey();
    Object.assign(filters, withVisibleSort({ ...filters, ...changed }));
    (typing && "q" in changed ? amend : enter)(address("cases", filters));
    typing = "q" in changed;
    draw();
    refocus(focused);
  }
  const search = el("input", {
    id: "search",
    type: "search",
    value: filters.q,
    placeholder: 'Words, or "a phrase"',
    oninput: (event) => update({ q: event.target.value }),
    onblur: () => (typing = false),
  });
  draw(rows, cameFrom);
  viewKeys.set("ArrowDown", () => step(1)).set("ArrowUp", () => step(-1));
  const shortcuts = SHORTCUTS.map(([role, words]) => {
    const metric = scoredMetrics.find((key) => infoOf(key).role === role);
    return metric && el("a", { href: address("cases", { metric }) }, words);
  });
  const legend = Object.entries(STATES).map(([state, [sign, words]]) =>
    el("span", el(`span.chip.${state}`, sign), ` ${words}`),
  );
  return [
    el("div.sorts", el("h1", "Cases"), shortcuts),
    el("div.controls", el("label.field.grow", el("span", "Search"), search), controls),
    el(
      "div.status",
      el("p", status, " · ", el("a", { href: "#cases" }, "Clear filters")),
      el("p.legend", legend),
    ),
    el("section.card", body),
  ];
}
