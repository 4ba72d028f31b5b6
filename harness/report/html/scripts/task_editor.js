// Saying which task each call belongs to, on a lane of the timeline.

/** The calls at which the label changes. */
const boundariesOf = (tasks) =>
  stretches(tasks)
    .slice(1)
    .map((stretch) => stretch.start);

/** The stretch on one side grows over the other. It may swallow its neighbour, and no more. */
function withBoundaryMoved(tasks, from, wanted) {
  const edges = [0, ...boundariesOf(tasks), tasks.length];
  const place = edges.indexOf(from);
  const to = Math.min(Math.max(wanted, edges[place - 1]), edges[place + 1]);
  const label = tasks[to < from ? from : from - 1];
  return [[...tasks].fill(label, Math.min(from, to), Math.max(from, to)), to];
}

/** `chosen` gives the index of the chosen call, and `choose` sets it and draws the timeline. */
function taskEditor(scenario, span, chosen, choose) {
  const now = () => labelsNow(scenario).tasks;
  const { plan } = labelsNow(scenario);
  const node = lane("truth.mine", el("strong", "✎ Your labels"));
  const track = node.lastChild;

  function set(tasks, call = chosen()) {
    correct(scenario, "tasks", { tasks });
    choose(call);
  }
  function startHere(task) {
    const end = boundariesOf(now()).find((start) => start > chosen());
    if (task <= plan.length) set([...now()].fill(task, chosen(), end));
  }
  function allowHere(task) {
    set(now().with(chosen(), oneOrMore(tasksIn(toggled(tasksIn(now()[chosen()]), task)))));
  }
  function moveNearest(target) {
    const distance = (start) => Math.abs(start - chosen());
    const [from] = boundariesOf(now()).sort((a, b) => distance(a) - distance(b));
    if (from) set(...withBoundaryMoved(now(), from, target(from)));
  }
  function handle(from) {
    const at = (event) => Math.round(shareAcross(event, track) * now().length);
    const grip = el("div.handle", {
      style: { left: span(from, 0).left },
      title: "Drag to move this boundary",
      onclick: (event) => event.stopPropagation(),
      onpointerdown: (event) => grip.setPointerCapture(event.pointerId),
      onpointermove: (event) => {
        if (!grip.hasPointerCapture(event.pointerId)) return;
        grip.style.left = span(withBoundaryMoved(now(), from, at(event))[1], 0).left;
      },
      onpointerup: (event) => set(...withBoundaryMoved(now(), from, at(event))),
    });
    return grip;
  }

  const buttons = plan.map((title, index) =>
    button([taskBadge(index + 1), " ", clip(title, 70)], (event) =>
      (event.shiftKey ? allowHere : startHere)(index + 1),
    ),
  );
  const nextTask = () => startHere((tasksIn(now()[chosen() - 1]).at(-1) ?? 0) + 1);
  if (labelling) {
    for (let task = 0; task <= 9; task++) viewKeys.set(String(task), () => startHere(task || null));
    viewKeys
      .set("+", nextTask)
      .set("b", () => moveNearest(chosen))
      .set("Shift+ArrowLeft", () => moveNearest((from) => from - 1))
      .set("Shift+ArrowRight", () => moveNearest((from) => from + 1));
  }
  const tools = el(
    "div.task-tools",
    el(
      "div.choices",
      buttons,
      button(keyed("No label", "0"), () => startHere(null)),
    ),
    el(
      "p.small",
      "A task's button or number starts it at the chosen call, and ",
      el("kbd", "+"),
      " starts the next. Drag a boundary, or move the nearest with ",
      el("kbd", "Shift"),
      " and ← →. ",
      el("kbd", "b"),
      " brings it to the chosen call. Shift-click a task to allow it too.",
    ),
  );
  function draw() {
    const tasks = now();
    const titleOf = (task) => plan[task - 1] ?? "";
    replace(track, bands(tasks, titleOf, span), labelling && boundariesOf(tasks).map(handle));
    buttons.forEach((each, index) => pressed(each, tasksIn(tasks[chosen()]).includes(index + 1)));
  }
  return { lane: node, tools, draw };
}
