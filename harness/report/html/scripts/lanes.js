// The timeline's lanes: calls run left to right, and the true task and each shown task are bands.

const HOLD_MARKS = new Map([
  ["hold_regress", ["‖", "held after a failure"]],
  ["hold_unreadable", ["?", "held for want of a usable answer"]],
]);

const across = (total) => (start, length) => ({
  left: percent(start / total),
  width: percent(length / total),
});

function lane(name, label, ...content) {
  return el(`div.lane.${name}`, el("div.lane-label", label), el("div.track", content));
}

/** `labels` has a task, a list of tasks or nothing for each call. */
function stretches(labels) {
  const runs = runsOf(labels.map((label) => tasksIn(label).join()));
  return runs.map((run) => ({ ...run, tasks: tasksIn(labels[run.start]) }));
}

function bands(labels, titleOf, span) {
  return stretches(labels).map(({ tasks, start, length }) => {
    const title = tasks.length ? tasks.map(titleOf).join(" / ") : "not labelled";
    const words = el("span", tasks.length > 0 && el("b", tasks.join(" or ")), ` ${title}`);
    const name = `div.band.${taskColour(tasks[0])}${tasks.length > 1 ? ".either" : ""}`;
    return el(name, { style: span(start, length), title }, words);
  });
}

function callsLane(events, calls, records, span, choose) {
  const buttons = calls.map((call) => {
    const reward = rewardOf(call, records);
    const attributes = {
      type: "button",
      style: span(call.index, 1),
      "aria-label": `Call ${call.index + 1}: ${call.tool}${reward ? `, ${reward.words}` : ""}`,
      onclick: () => choose(call.index),
    };
    return el(
      "button.tick",
      attributes,
      el("span.faint", String(call.index + 1)),
      el("span.tool.wide-only", call.tool),
      el("span.hint.wide-only", clip(mainArgument(call), 60) || "\u00a0"),
      reward && rewardMark(reward),
    );
  });
  const batches = calls
    .filter((call) => call.together > 1 && call.place === 0)
    .map((call) =>
      el(
        "div.together",
        { style: span(call.index, call.together) },
        el("span.wide-only", "together"),
      ),
    );
  const others = groupBy(
    events.filter((event) => event.type !== "call"),
    (event) => event.at,
  );
  const flags = [...others].map(([at, here]) => {
    const side = at === calls.length ? ".last" : "";
    const words = [...new Set(here.map((event) => event.type))].join(", ");
    return el(
      `div.flag${side}`,
      { style: { left: percent(at / calls.length) } },
      el("span", words),
    );
  });
  return {
    buttons,
    node: lane("calls", el("span.faint", "Tool calls and rewards"), batches, buttons, flags),
  };
}

function backendLane(record, calls, titleOf, span) {
  const slips = runsOf(calls.map((call) => standing(call, record.shown[call.index])))
    .filter(({ value }) => value === "ahead" || value === "behind")
    .map(({ value, start, length }) =>
      el(
        `div.slip.${value}`,
        { style: span(start, length) },
        el(
          "span",
          value === "behind" && "◂ ",
          el("span.wide-only", value),
          value === "ahead" && " ▸",
        ),
      ),
    );
  const pins = calls.flatMap((call) => {
    const { before, after } = record.calls?.[call.index] ?? {};
    const pin = (name, at, [sign, title]) =>
      el(`span.pin.${name}`, { style: { left: percent(at / calls.length) }, title }, sign);
    const back = record.shown[call.index] < record.shown[call.index - 1];
    const timed = scoredChanges(record).find(({ moved, lag }) => moved === call.index + 1 && lag);
    const hold = call.place === 0 && HOLD_MARKS.get((before ?? after)?.split(":")[0]);
    return [
      movesAt(record, call.index) && pin("move", call.index, [back ? "◀" : "▶", "moved"]),
      timed &&
        pin(timed.verdict === "on_time" ? "when.near" : "when", call.index, [
          timed.lag > 0 ? "late" : "early",
          timingWords(timed),
        ]),
      hold && pin("hold", call.index, hold),
    ];
  });
  const scores = metrics
    .filter((metric) => infoOf(metric).role === "track" && own(record.scores, metric) !== undefined)
    .map((metric) =>
      el("span.small", { title: metric }, `${labelOf(metric)} ${share(record.scores[metric])}`),
    );
  const label = [recordName(record), scores];
  const name = record.oldName ? "shown.before" : "shown";
  return lane(name, label, bands(record.shown, titleOf, span), slips, pins);
}

/** The whole trace at a glance, however long: a thin strip for the truth and for each record. */
function traceOverview(calls, records, span, choose) {
  const strip = (name, labels, wrong = []) => [
    el("span.small", name),
    el(
      "div.strip",
      { onclick: (event) => choose(Math.floor(shareAcross(event) * calls.length)) },
      stretches(labels).map(({ tasks, start, length }) =>
        el(`span.${taskColour(tasks[0])}`, { style: span(start, length) }),
      ),
      runsOf(wrong).map((run) => run.value && el("i", { style: span(run.start, run.length) })),
    ),
  ];
  const [inView, cursor] = [el("div.in-view"), el("div.at")];
  const node = el(
    "div.whole",
    { role: "img", "aria-label": "The whole trace" },
    strip(
      "True task",
      calls.map((call) => call.tasks),
    ),
    records.map((record) =>
      strip(
        recordLabel(record),
        record.shown,
        calls.map((call) => isWrong(call, record)),
      ),
    ),
    el("div.over", inView, cursor),
  );
  return { node, inView, cursor };
}

function shareAcross(event, node = event.currentTarget) {
  const box = node.getBoundingClientRect();
  return (event.clientX - box.left) / box.width;
}
