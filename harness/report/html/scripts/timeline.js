// The timeline of one trace, with a chosen call that the keys and the mouse move.

// Where the calls would not fit with their tools' names, they are drawn as numbers.
const ROOMY_CALL_PX = 62;
const LABELS_PX = 320;

function inspection(call, records, titleOf) {
  const truth = call.tasks.length
    ? [el("p.shown", taskBadges(call.tasks)), el("p", call.tasks.map(titleOf).join(" / "))]
    : [el("span"), absent("Not labelled, so not scored.")];
  return [
    callDetail(call, records),
    el(
      "div.opinions",
      el("div.opinion", el("strong", "True task"), truth),
      records.map((r) => el("div.opinion", recordName(r), trackerDetail(call, r))),
    ),
  ];
}

function timelineKey() {
  const pin = (name, sign, words) => el("span", el(`span.pin.${name}`, sign), ` ${words}`);
  return el(
    "p.legend",
    el("span", el("span.swatch"), " wrong task: ◂ behind, ▸ ahead"),
    pin("move", "▶", "moved (a pale early or late still counts as on time)"),
    [...HOLD_MARKS.values()].map(([sign, words]) => pin("hold", sign, words)),
    el("span", "┆ true change of task"),
    el("span", "+1 0 −1 reward"),
    el("span", "⚠ known mistake"),
  );
}

/** Each call at which one of these records goes wrong, or goes wrong in a new way. */
function mistakesOf(calls, records) {
  const starts = (call, record) =>
    isWrong(call, record) &&
    (movesAt(record, call.index) || !same(call.tasks, calls[call.index - 1]?.tasks));
  return calls.filter((call) => records.some((r) => starts(call, r))).map((call) => call.index);
}

function mistakeButtons(mistakes, backend, jump) {
  const whose = backend ? ` of ${backend}` : "";
  return el(
    "div.choices",
    button(["Previous mistake ", el("kbd", "p")], () => jump(-1)),
    button(["Next mistake ", el("kbd", "n")], () => jump(1)),
    el("span.small", `${count(mistakes.length, "mistake")}${whose}`),
  );
}

function timelineSection(scenario, events, all) {
  const query = readAddress()[1];
  const records = all.filter((record) => record.shown);
  const calls = events.filter((event) => event.type === "call");
  const { plan } = labelsNow(scenario);
  if (!calls.length || !(records.length || plan.length)) return null;
  const labelled = calls.some((call) => call.tasks.length);
  // Without labels an outline may have replaced the plan, so its titles can't be relied on.
  const planHolds = labelled || !events.some((event) => event.type === "outline");
  const titleOf = (task) => (planHolds && scenario.plan[task - 1]) || "";
  const span = across(calls.length);

  const now = records.filter((record) => !record.oldName);
  const watched = now.filter((record) => record.backend === query.get("backend"));
  const mistakes = mistakesOf(calls, watched.length ? watched : now);
  const asked = Number(query.get("call"));
  let current = calls[asked - 1]?.index ?? mistakes[0] ?? 0;

  const cursor = el("div.cursor");
  const inspector = el("div.inspector", { "aria-live": "polite" });
  const { buttons, node: ticks } = callsLane(events, calls, records, span, choose);
  const whole = traceOverview(calls, records, span, choose);
  const change = changeOf(scenario, "tasks");
  const mine = !change?.clash && (labelling || (change && !isTakenBack(change)));
  const editor = mine ? taskEditor(scenario, span, () => current, choose) : null;

  function draw() {
    buttons.forEach((each, index) => {
      each.tabIndex = index === current ? 0 : -1;
      each.setAttribute("aria-pressed", index === current);
    });
    for (const node of [cursor, whole.cursor]) fill(node, { style: span(current, 1) }, []);
    replace(inspector, inspection(calls[current], records, titleOf));
    editor?.draw();
  }
  function reveal() {
    const [tick, box] = [buttons[current], frame].map((node) => node.getBoundingClientRect());
    const left = box.left + ticks.firstChild.offsetWidth; // the lanes' names stay in view
    if (tick.left < left || tick.right > box.right)
      frame.scrollLeft += tick.left - (left + box.right) / 2;
  }
  function showExtent() {
    const track = ticks.lastChild.offsetWidth;
    const seen = frame.clientWidth - ticks.firstChild.offsetWidth;
    whole.node.hidden = frame.scrollWidth <= frame.clientWidth;
    fill(whole.inView, { style: across(track)(frame.scrollLeft, Math.min(seen, track)) }, []);
  }
  function choose(index) {
    current = Math.min(Math.max(index, 0), calls.length - 1);
    draw();
    reveal();
    buttons[current].focus({ preventScroll: true });
    if (buttons[current].matches(":focus-visible"))
      for (const node of [inspector, ticks]) node.scrollIntoView({ block: "nearest" });
    remember("call", current + 1);
  }
  function jump(by) {
    const order = by > 0 ? mistakes : mistakes.toReversed();
    if (order.length) choose(order.find((index) => by * (index - current) > 0) ?? order[0]);
  }
  function onclick(event) {
    const track = event.target.closest(".lane:not(.calls) .track");
    if (track) choose(Math.floor(shareAcross(event, track) * calls.length));
  }
  viewKeys
    .set("ArrowLeft", () => choose(current - 1))
    .set("ArrowRight", () => choose(current + 1))
    .set("Home", () => choose(0))
    .set("End", () => choose(calls.length))
    .set("n", () => jump(1))
    .set("p", () => jump(-1));

  const guides = calls
    .filter((call) => call.tasks.length)
    .filter((call, place, known) => place > 0 && !same(call.tasks, known[place - 1].tasks))
    .map((call) => el("div.guide", { style: { left: percent(call.index / calls.length) } }));
  const dense = calls.length * ROOMY_CALL_PX > byId("view").clientWidth - LABELS_PX;
  const truth = calls.map((call) => call.tasks);
  const chart = el(
    `div.chart${dense ? ".dense" : ""}`,
    { style: { "--calls": calls.length }, onclick },
    el("div.underlay", cursor, guides),
    ticks,
    editor?.lane,
    labelled && lane("truth", el("strong", "True task"), bands(truth, titleOf, span)),
    records.map((record) => backendLane(record, calls, titleOf, span)),
  );
  const frame = fill(scroller("Timeline", chart), { onscroll: showExtent }, []);
  new ResizeObserver(showExtent).observe(frame);
  draw();
  requestAnimationFrame(reveal);
  const tasks = scenario.plan.map((title, index) => el("li", taskBadge(index + 1), title));
  return section(
    "timeline",
    `Which task was on show, over ${count(calls.length, "call")}`,
    `Choose a call, or use ← and →${records.length ? ", to see why each backend moved or held" : ""}.`,
    labelling && editor ? editor.tools : planHolds && el("ol.tasks", tasks),
    mistakes.length > 0 && mistakeButtons(mistakes, watched[0]?.backend, jump),
    whole.node,
    frame,
    records.length > 0 && timelineKey(),
    inspector,
  );
}
