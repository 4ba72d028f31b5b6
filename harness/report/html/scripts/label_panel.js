// A case's labels in a line, which opens into their editors, and the clashes among them.

const LABEL_TITLES = {
  kind: "kind",
  intent: "intent",
  steps: "reference plan",
  tasks: "tasks",
  met: "verdicts",
};
const FIELD_TITLES = { ...LABEL_TITLES, plan: "the agent's plan", stop: "closing stop" };

function switchLabelling() {
  keep("sessionStorage", "labelling", (labelling = !labelling));
  redraw();
  if (labelling) document.querySelector("section.labels")?.scrollIntoView({ block: "nearest" });
}

/** A field and its value in a few words. */
function fieldWords(field, value) {
  const words = {
    tasks: () => `${value.filter(isSet).length} of ${count(value.length, "call")}`,
    met: () => value.map((each) => VERDICTS.get(each) ?? "none").join(", ") || "none",
    steps: () => count(value.length, "step"),
    plan: () => count(value.length, "task"),
    order: () => (value ? count(value.length, "pair") : "as listed"),
  };
  const plain = () => (value === null ? "none" : clip([value].flat().join(" or "), 80) || "no words");
  return `${FIELD_TITLES[field] ?? field}: ${(words[field] ?? plain)()}`;
}

const makerNote = (by) => by && el("span.small", ` (${by})`);

function changeWords({ name, new: label, was: [base] }) {
  const fields = LABELS[name].filter((field) => !same(label[field], base[field]));
  const words = (fields.length ? fields : [name]).map((field) => fieldWords(field, label[field]));
  return [words.join(" · "), makerNote(label.by)];
}

/** Every word of a label, to choose between two by. */
function labelInFull(name, label) {
  const list = (items) => el("ol", items.map((item) => el("li", [item].flat().join(" / or: "))));
  const stretch = ({ tasks, start, length }) =>
    `${length > 1 ? `calls ${start + 1} to ${start + length}` : `call ${start + 1}`}: ` +
    (tasks.length ? `task ${tasks.join(" or ")}` : "no label");
  const parts = {
    steps: () => [
      label.steps.length ? list(label.steps) : el("p", "no reference plan"),
      label.order && el("p", `order: ${label.order.map((p) => p.join(" before ")).join(", ") || "any"}`),
    ],
    tasks: () => [list(label.plan), el("p", stretches(label.tasks).map(stretch).join(" · "))],
    met: () => [
      el("p", `goal: ${label.goal ?? "none"}`),
      label.stop && el("p", `closing stop: ${label.stop}`),
      el("p", fieldWords("met", label.met)),
    ],
  };
  return [parts[name]?.() ?? el("p", fieldWords(name, label[name])), label.by && el("p.small", label.by)];
}

function clashView(scenario, { name, new: mine }) {
  const side = (title, label, words, keep) =>
    el(
      `div.side.${keep}`,
      el("strong", title),
      labelInFull(name, label),
      button(words, () => edit(() => resolve(scenario, name, keep))),
    );
  return el(
    "div.clash",
    side("Yours", mine, "Keep mine", "mine"),
    side("Now in the file", storedLabel(scenario, name), "Keep theirs", "theirs"),
  );
}

function labelStatus(scenario) {
  const stored = LABEL_NAMES.map((name) => [name, storedLabel(scenario, name)])
    .filter(([name, label]) => isSet(label[name]))
    .map(([name, label], place) => [place > 0 && " · ", fieldWords(name, label[name]), makerNote(label.by)]);
  const pending = pendingIn(scenario).filter((change) => !change.clash);
  const problems = pending.map((change) => labelProblem(scenario, change.name, change.new));
  return [
    el("span.small", stored.length ? stored : "None yet."),
    pending.length > 0 &&
      el(
        "p.pending",
        editChip(scenario),
        pending.map((change, place) => [place ? " · " : " ", changeWords(change)]),
        el("span.small", " The scores don't reflect this yet. "),
        !editsAreKept && el("span.warning", "This browser won't keep edits. "),
        el("a", { href: "#labels" }, "Download"),
      ),
    problems.map((words) => words && el("p.warning", `${words} Until then it can't be applied.`)),
  ];
}

/** A label that clashes has no editor until the clash is decided. */
function editorsOf(scenario, records, drawTimeline) {
  const { tasks, met } = labelsNow(scenario);
  const hasRequest = scenario.request != null;
  const editors = {
    kind: hasRequest && (() => choiceEditor(scenario, "kind", "Kind", contents.kinds, KIND_KEYS)),
    intent: hasRequest && (() => intentEditor(scenario)),
    steps: hasRequest && (() => stepsEditor(scenario, records)),
    tasks: tasks.length > 0 && (() => planEditor(scenario, drawTimeline)),
    met: tasks.length + met.length > 0 && (() => stopsEditor(scenario)),
  };
  return LABEL_NAMES.filter((name) => editors[name] && !changeOf(scenario, name)?.clash).map(
    (name) => editors[name],
  );
}

/** Drafts that are in the scenario's file already, and that are all of their label. */
const storedDrafts = (scenario) =>
  draftsIn(scenario).filter((name) => makersIn(labelNow(scenario, name).by).length === 1);

function removeDrafts(scenario, names) {
  setAside(
    scenario,
    names.map((name) => changeTo(scenario, name, labelNow(scenario, name))),
  );
  for (const name of names) {
    const value = labelNow(scenario, name)[name];
    const none = name === "tasks" || name === "met" ? sized([], value.length) : null;
    correct(scenario, name, { [name]: none, ...(name === "steps" && { order: null }) });
  }
}

function labelsSection(scenario, records, drawTimeline) {
  const makers = editorsOf(scenario, records, drawTimeline);
  const clashes = changesTo(scenario).filter((change) => change.clash);
  if (!makers.length && !clashes.length) return null;
  viewKeys.set("e", switchLabelling);
  const editors = labelling ? makers.map((make) => make()) : [];
  const accept = () => {
    for (const name of draftsIn(scenario)) correct(scenario, name, {});
    follow("next");
  };
  const drop = () =>
    edit(() =>
      pendingIn(scenario).length ? discard(scenario) : removeDrafts(scenario, storedDrafts(scenario)),
    );
  const lastDiscarded = () => discarded.findLast((each) => each.scenario === scenario.id);
  const undo = () => lastDiscarded() && edit(() => restore(lastDiscarded()));
  if (labelling) viewKeys.set("y", accept).set("x", drop).set("z", undo);
  const [status, buttons] = [el("div.grow"), el("div.choices")];
  function draw() {
    const canDrop = pendingIn(scenario).length + storedDrafts(scenario).length > 0;
    replace(status, labelStatus(scenario));
    replace(
      buttons,
      labelling && [
        draftsIn(scenario).length > 0 && button(keyed("Accept and go on", "y"), accept),
        canDrop && button(keyed("Discard", "x"), drop),
        lastDiscarded() && button(keyed("Restore", "z"), undo),
      ],
      button(keyed(labelling ? "Done" : "Edit labels", "e"), switchLabelling),
    );
    editors.forEach((each) => each.draw());
  }
  draw();
  const rows = editors.map(({ name, node }) => [el("dt", name), el("dd", node)]);
  return el(
    "section.card.labels",
    { oncorrected: draw },
    el("div.labels-head", el("h2", "Labels"), status, buttons),
    clashes.map((change) => [
      el("p.warning", `Choose the ${LABEL_TITLES[change.name]}: ${change.clash}.`),
      clashView(scenario, change),
    ]),
    labelling && el("dl.editors", rows),
  );
}
