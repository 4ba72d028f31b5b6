// A plan run in a world: each task with the facts that it changed, up to the first that fails.

const RUN_OUTCOMES = new Map([
  ["works", ["pass", "✓ works"]],
  ["wrong", ["low", "✕ wrong plan"]],
  ["unreadable", ["failed", "? unread task"]],
]);

/** What stands beside a score: that the reader is at fault, or the length over the shortest. */
function planRunNote(record, metric) {
  const [key, run] = planRunOf(record) ?? [];
  if (key !== metric) return null;
  if (run.outcome === "unreadable") return [" ", el("span.chip.failed", "? unread task")];
  const longer = run.extra_steps > 0 && `${count(run.extra_steps, "step")} over the shortest`;
  return longer && [" ", el("span.chip", longer)];
}

const factList = (facts) => el("ul.world-facts", [...facts].map((fact) => el("li", fact)));

/** For each task that was run, its steps with what they really changed, and the facts after it. */
function statesOf(run) {
  const state = new Set(run.facts);
  return run.tasks.map((taken) => {
    const steps = taken.map(({ do: action, makes, ends }) => {
      const made = makes.filter((fact) => !state.has(fact));
      const ended = ends.filter((fact) => state.has(fact) && !makes.includes(fact));
      ended.forEach((fact) => state.delete(fact));
      made.forEach((fact) => state.add(fact));
      return { action, made, ended };
    });
    return { steps, facts: [...state] };
  });
}

function stepDetail({ action, made, ended }, task) {
  const plain = (text) => folded(text).replace(/[. ]+$/, "");
  return [
    plain(action) !== plain(task) && el("p.small", `Read as: ${action}`),
    el(
      "ul.world-facts",
      made.map((fact) => el("li.made", `+ ${fact}`)),
      ended.map((fact) => el("li.ended", `− ${fact}`)),
    ),
  ];
}

function runTasks(record) {
  const [metric, run] = planRunOf(record) ?? [];
  if (!record.plan?.length) return absent("none");
  const states = run ? statesOf(run) : [];
  const item = (task, index) => {
    const [state, fails] = [states[index], run?.failed_task === index + 1];
    if (!state) return el("li.not-run", planTask(record, index + 1), el("p.small", "Not run."));
    const changes = state.steps.some(({ made, ended }) => made.length + ended.length > 0);
    const summary = `All facts ${fails ? "at this point" : "after it"}`;
    return el(
      `li${fails ? `.stops.${run.outcome}` : ""}`,
      planTask(record, index + 1),
      state.steps.map((step) => stepDetail(step, task)),
      fails ? el("p.why", record.reasons[metric]) : !changes && el("p.small", "Changes nothing."),
      (fails || changes) && lazyDetails(summary, () => factList(state.facts)),
    );
  };
  return el("ol.run", record.plan.map(item));
}

function runOutcome(record) {
  const [, run] = planRunOf(record) ?? [];
  if (!run) return absent("The plan was not run.");
  const [tone, words] = RUN_OUTCOMES.get(run.outcome);
  const cure = "The plan may be sound. If this task is, add its wording to the action's “do”.";
  return [
    el(`span.chip.${tone}`, words),
    run.failed_task && ` at task ${run.failed_task}`,
    run.outcome === "unreadable" && el("p.small.why", cure),
  ];
}

function runGoal(record) {
  const [, run] = planRunOf(record) ?? [];
  if (!run) return absent();
  const facts = statesOf(run).at(-1)?.facts ?? run.facts;
  const line = ([fact, wanted]) => {
    const holds = facts.includes(fact) === wanted;
    const words = `${holds ? "✓" : "✕"} ${wanted ? "" : "not: "}${fact}`;
    return el(`li.${holds ? "made" : "ended"}`, words);
  };
  return el("ul.world-facts", run.goal.map(line));
}

/** The world as its file has it. A plan's run has the starting facts with their names filled in. */
function worldSetting({ things = {}, facts: written = [], actions, goal, never = [] }, start = written) {
  const claims = (all = []) => all.map((each) => (each.not ? `not: ${each.not}` : each));
  const action = (each) => [
    el("p", el("strong", [each.do].flat()[0])),
    facts(["needs", "makes", "ends"].map((key) => [key, claims(each[key]).join("; ")])),
  ];
  const sorts = Object.entries(things).map(([sort, names]) => `${sort}: ${names.join(", ")}`);
  const forbidden = never.map((state) => claims([state].flat()).join(", and "));
  return el(
    "div.world-setting",
    lazyDetails("The facts at the start", () => factList(start)),
    lazyDetails("The goal", () => factList(claims(goal))),
    lazyDetails(count(actions.length, "action"), () => [factList(sorts), actions.map(action)]),
    never.length > 0 && lazyDetails("What must never happen", () => factList(forbidden)),
  );
}

function worldSection(scenario, all) {
  const ran = all.find(planRunOf);
  if (!scenario.world || !ran) return null;
  const records = all.filter((record) => record.plan);
  const rows = [
    ["Outcome", runOutcome],
    ["Tasks", runTasks],
    ["The goal, where the run ended", runGoal],
  ];
  return section(
    "world",
    "The plan, run in its world",
    "Each task shows the facts that it made true (+) and false (−). The first that fails ends the run.",
    worldSetting(scenario.world, planRunOf(ran)[1].facts),
    sideBySide("Plan run", "Part", records, rows),
  );
}
