// The controls that correct a scenario's labels. The timeline has those for tasks.

const KIND_KEYS = ["s", "q", "g"];
const MEANINGS = new Map([
  ["statement", "A remark that asks for nothing"],
  ["question", "It wants an answer, and no work"],
  ["autonomous_goal", "A job for the agent to carry out"],
  ["greeting", "Hello, and nothing more"],
  ["howto", "It asks how to do something, not for it to be done"],
  ["recall", "It asks what was said earlier"],
  ["host_evidence", "It needs a look at this machine or repository"],
  ["live_recon", "It asks for a scan of a network"],
  ["act", "Any other job"],
]);
const VERDICT_KEYS = ["m", "u", "w"];
const OTHER_WORDING = "or: ";

const keyed = (words, key) => [words, " ", el("kbd", key)];
const pressed = (node, state) => node.setAttribute("aria-pressed", state);
const oneLine = (text) => text.replace(/\s*\n\s*/g, " ").trim();
const toggled = (list, value) =>
  list.includes(value) ? list.filter((each) => each !== value) : [...list, value];

/** Each editor is {name, node, draw}. `draw` brings it up to date with `labelsNow`. */
function choiceEditor(scenario, field, name, values, keys = []) {
  const now = () => [labelsNow(scenario)[field] ?? []].flat();
  const choose = (value, also) =>
    correct(scenario, field, { [field]: also ? toggled(now(), value) : value });
  const buttons = values.map((value, place) => {
    const key = keys[place];
    if (key)
      viewKeys.set(key, () => choose(value)).set(key.toUpperCase(), () => choose(value, true));
    const words = key ? keyed(spaced(value), key) : spaced(value);
    const click = (event) => choose(value, event.shiftKey || same(now(), [value]));
    return button(words, click, { title: MEANINGS.get(value) });
  });
  const draw = () => buttons.forEach((each, place) => pressed(each, now().includes(values[place])));
  return { name, node: el("div.choices", { role: "group", "aria-label": field }, buttons), draw };
}

/** `i` goes round the intents that fit the kind, so that any is a few presses away. */
function intentEditor(scenario) {
  const { intents } = contents;
  viewKeys.set("i", () => {
    const { kind, intent } = labelsNow(scenario);
    const fitting = Object.keys(intents).filter((each) => !kind || kind.includes(intents[each]));
    correct(scenario, "intent", { intent: fitting[(fitting.indexOf(intent) + 1) % fitting.length] });
  });
  return choiceEditor(scenario, "intent", keyed("Intent", "i"), Object.keys(intents));
}

const stepText = (step) => [step].flat().map(oneLine).join(`\n${OTHER_WORDING}`);

/** A step whose text is untouched stays exactly as it was. */
function readSteps(text, known) {
  const steps = [];
  for (const line of text.split("\n").map((each) => each.trim())) {
    if (steps.length && line.startsWith(OTHER_WORDING))
      steps.at(-1).push(line.slice(OTHER_WORDING.length).trim());
    else if (line) steps.push([line]);
  }
  return steps.map((step) => known.find((k) => stepText(k) === stepText(step)) ?? oneOrMore(step));
}

/** `write` also gets what `current` gave when the box was entered, so a slip of typing loses nothing. */
function textBox(label, key, read, write, current = () => null) {
  let before;
  const node = el("textarea", {
    "aria-label": label,
    onfocus: () => (before ??= current()),
    onblur: () => document.hasFocus() && (before = undefined),
    oninput: () => write(node.value, (before ??= current())),
  });
  if (key) viewKeys.set(key, () => node.focus());
  const draw = () => {
    if (document.activeElement !== node) node.value = read();
    node.rows = Math.min(12, node.value.split("\n").length + 1);
  };
  return { node, draw };
}

const planScore = (record) => own(record.scores, alignmentOf(record)?.[0]) ?? 0;

function stepsEditor(scenario, records) {
  const stored = storedLabel(scenario, "steps");
  const now = () => labelNow(scenario, "steps");
  const tasksOf = (plan) => plan.filter((task) => task.trim());
  const plans = records
    .filter((record) => record.plan_jargon?.length)
    .sort((a, b) => planScore(b) - planScore(a))
    .map((record) => [record.backend, tasksOf(record.plan)])
    .filter(([, plan]) => plan.length);
  // The agent's plan may be typed in the editor below, so it is read when it is wanted.
  const offers = () =>
    [...plans, ["the agent", labelsNow(scenario).plan]].filter(([, plan]) => plan.length);
  const offerOf = (steps) => offers().find(([, plan]) => same(plan, steps));
  const setSteps = (steps, before, [whose] = offerOf(steps) ?? []) => {
    const ordered = [before, stored].find(
      ({ order, steps: old }) => order && (!order.length || orderHolds(old, steps)),
    );
    const by = whose && `model-labelled by ${whose}${REVIEWED}`;
    correct(scenario, "steps", { steps, order: ordered?.order ?? null }, { by, before });
  };
  const read = () => now().steps.map(stepText).join("\n");
  const write = (text, before) => setSteps(readSteps(text, before.steps), before);
  const box = textBox("Reference plan", "r", read, write, now);
  let next = 0;
  const adopt = (place) => {
    const typed = pendingIn(scenario).filter((c) => c.name === "steps" && !offerOf(c.new.steps));
    setAside(scenario, typed);
    setSteps(offers()[place][1], now(), offers()[place]);
    next = place + 1;
  };
  viewKeys.set("a", () => offers().length && adopt(next % offers().length));
  const buttons = [...plans, ["the agent"]].map(([whose], place) =>
    button(`Adopt the plan of ${whose}`, () => adopt(place)),
  );
  const adopting = el("div.choices", buttons, el("kbd", "a"));
  const dropped = el(
    "p.warning",
    "Steps were moved, added or removed, so the order is now as listed.",
  );
  const node = [
    box.node,
    el(
      "p.small",
      `One step a line. A line that starts with “or:” is another wording of the step above.`,
    ),
    dropped,
    adopting,
  ];
  const draw = () => {
    box.draw();
    buttons.at(-1).hidden = offers().length === plans.length;
    adopting.hidden = !offers().length;
    dropped.hidden = Boolean(now().order) || !stored.order;
  };
  return { name: keyed("Reference plan", "r"), node, draw };
}

function planEditor(scenario, drawTimeline) {
  const now = () => labelNow(scenario, "tasks");
  const lost = el("p.warning", { hidden: true });
  const write = (text, before) => {
    const lines = text.split("\n").map(oneLine).filter(Boolean);
    const plan = lines.map((line) => before.plan.find((task) => oneLine(task) === line) ?? line);
    const tasks = renumbered(before.tasks, before.plan, plan);
    const gone = tasks.filter(isGone).length;
    lost.textContent = `${count(gone, "call")} lost the label of a task that is no longer here.`;
    lost.hidden = !gone;
    const by = isSet(withoutGone(tasks)) ? before.by : "";
    correct(scenario, "tasks", { plan, tasks: withoutGone(tasks) }, { by, before });
    drawTimeline();
  };
  const read = () => now().plan.map(oneLine).join("\n");
  const box = textBox("The agent's plan", "o", read, write, now);
  const about = el("p.small", "One task a line. A call keeps its task when the lines move.");
  return { name: keyed("The agent's plan", "o"), node: [box.node, about, lost], draw: box.draw };
}

/**
 * The keys mark the outlined stop, and go on to the next. A verdict needs a goal to be about.
 * A trace with no stop, such as an imported one, gets one at its end with its first verdict.
 */
function stopsEditor(scenario) {
  const known = eventsOf(scenario).filter((event) => event.type === "stop");
  const { met: given, stop: closing } = labelNow(scenario, "met");
  if (known.length && given.length > known.length)
    known.push({ stop: closing, at: callCount(scenario) });
  else known.length = Math.min(known.length, given.length);
  const stops = known.length ? known : [{ at: callCount(scenario) }];
  const close = (words, verdict, more) => {
    const wanted = words || verdict !== null;
    correct(scenario, "met", { stop: wanted ? words : null, met: wanted ? [verdict] : [], ...more });
  };
  const lastWords = textBox(
    "The agent's last words",
    null,
    () => labelsNow(scenario).stop ?? "",
    (text) => close(text.trim(), labelsNow(scenario).met[0] ?? null),
  );
  lastWords.node.placeholder = "The agent's last words, if you have them";
  let current = Math.max(0, labelsNow(scenario).met.indexOf(null));
  const setVerdict = (place, verdict) => {
    const { met, stop, goal } = labelsNow(scenario);
    const judgedBy = { goal: goal || scenario.request || null };
    current = (place + 1) % stops.length;
    if (known.length) correct(scenario, "met", { met: met.with(place, verdict), ...judgedBy });
    else close(stop ?? "", verdict, judgedBy);
  };
  const verdicts = [...VERDICTS.keys()];
  VERDICT_KEYS.forEach((key, n) => viewKeys.set(key, () => setVerdict(current, verdicts[n])));
  viewKeys.set(".", () => {
    current = (current + 1) % stops.length;
    draw();
  });
  const rows = stops.map((stop, place) => {
    const buttons = verdicts.map((verdict, n) =>
      button(keyed(VERDICTS.get(verdict), VERDICT_KEYS[n]), () =>
        setVerdict(place, labelsNow(scenario).met[place] === verdict ? null : verdict),
      ),
    );
    const words = known.length ? el("p.say", clip(stop.stop, 600)) : lastWords.node;
    const where = el("span.small", `After ${count(stop.at, "call")}`);
    return { buttons, node: el("div.stop", where, words, el("div.choices", buttons)) };
  });
  const read = () => labelsNow(scenario).goal ?? "";
  const goal = textBox("Goal", null, read, (text) =>
    correct(scenario, "met", { goal: text.trim() || null }, { by: labelNow(scenario, "met").by }),
  );
  goal.node.placeholder = "The goal. A verdict takes the request, if this is empty.";
  function draw() {
    const now = labelsNow(scenario);
    goal.draw();
    lastWords.draw();
    rows.forEach(({ node, buttons }, place) => {
      node.classList.toggle("current", place === current && stops.length > 1);
      buttons.forEach((each, n) => pressed(each, now.met[place] === verdicts[n]));
    });
  }
  return { name: "Goal and stops", node: [goal.node, rows.map((row) => row.node)], draw };
}
