// A plan: each backend's tasks beside the reference steps that they were aligned with.

/** From this credit on, the words that a task lacks cost it next to nothing. */
const COVERED = 0.95;
const alignment = (record) => alignmentOf(record)?.[1];

/** Results from before the scorer listed its faults have only the repeats and the jargon. */
function taskFaults(record, number) {
  const { faults = [], repeated = [], unmatched = [] } = alignment(record) ?? {};
  const found = faults.filter((each) => each.task === number);
  const chips = found.map(({ fault, says }) =>
    el(`span.chip.long.${fault === "harmful" ? "low" : "failed"}`, { title: fault }, `! ${says}`),
  );
  const namesATool = toolTalkOf(record)?.[1].tasks.includes(number);
  if (!found.some((each) => each.fault === "jargon")) {
    if (record.plan_jargon?.[number - 1]) chips.push(el("span.chip.failed", "! jargon"));
    else if (namesATool) chips.push(el("span.chip.failed", "! names a tool"));
  }
  if (!found.length && repeated.includes(number)) chips.push(el("span.chip.failed", "↻ repeat"));
  if (!chips.length && unmatched.includes(number)) chips.push(el("span.chip", "matches no step"));
  return chips;
}

function planTask(record, number) {
  return el(
    `div.task${record.plan_jargon?.[number - 1] ? ".jargon" : ""}`,
    el("span.number", `${number}.`),
    el("span", el("span.words", record.plan[number - 1] ?? ""), taskFaults(record, number)),
  );
}

function alignedCell(record, index) {
  const match = alignment(record)?.steps[index];
  const done = record.judged?.[index];
  const judged = done !== undefined && mark(done, `judge: ${done ? "done" : "not done"}`);
  if (!match) return judged || absent();
  if (!match.tasks.length) return [mark(false, "missed"), judged];
  const bar = el("span.meter", el("span", { style: { width: percent(match.credit) } }));
  return [
    match.tasks.map((number) => planTask(record, number)),
    el("div.credit", bar, `covers ${wholePercent(match.credit)} of the step`),
    match.credit < COVERED &&
      match.lacks?.length > 0 &&
      el("p.small", `Doesn't say: ${match.lacks.join(", ")}`),
    judged,
  ];
}

function otherTasks(record) {
  const failed = Object.entries(record.failed).find(([key]) => infoOf(key)?.role === "plan");
  if (failed) return el("span.chip.failed.long", `! ${failed[1]}`);
  const aligned = new Set(alignment(record)?.steps.flatMap((step) => step.tasks));
  const rest = record.plan.map((_, index) => index + 1).filter((number) => !aligned.has(number));
  return rest.length ? rest.map((number) => planTask(record, number)) : absent("none");
}

/** The score is coverage plus alternatives, times the other parts. Those near 1 are left out. */
function planWorkings(record) {
  const [metric, { parts } = {}] = alignmentOf(record) ?? [];
  if (!parts) return absent();
  const { coverage, alternatives, ...factors } = parts;
  const line = (figure, key) => [
    el("span", figure),
    el("span", own(contents.planParts, key) ?? spaced(key), " ", keyHint(key)),
  ];
  const costly = Object.entries(factors).filter(([, value]) => value < 0.995);
  return el(
    "div.sum.small",
    line(`${alternatives > 0 ? "(" : ""}${share(coverage)}`, "coverage"),
    alternatives > 0 && line(`+ ${share(alternatives)})`, "alternatives"),
    costly.sort((a, b) => a[1] - b[1]).map(([key, value]) => line(`× ${share(value)}`, key)),
    el("strong", `= ${shareBeside(record.scores[metric], passMark(metric))}`),
  );
}

function criteriaSection(scenario, all) {
  const { criteria = [] } = scenario.expect;
  const records = all.filter((record) => record.plan_jargon);
  if (!criteria.length || !records.length) return null;
  const verdict = (met) =>
    met === undefined ? absent("not judged") : mark(met, met ? "met" : "not met");
  const rows = criteria.map((criterion, index) => [
    el("div.task", el("span.number", `${index + 1}.`), el("span", criterion)),
    (record) => verdict(record.criteria_met?.[index]),
  ]);
  const tasks = (record) =>
    record.plan.length ? record.plan.map((_, at) => planTask(record, at + 1)) : absent("none");
  rows.push([absent("The plan"), tasks]);
  return section(
    "criteria",
    "Plan against the criteria",
    "A judge model decides each criterion by itself, and sees no reference plan.",
    sideBySide("Criteria", "Criterion", records, rows),
  );
}

function planSection(scenario, all) {
  const records = all.filter((record) => record.plan_jargon);
  const { steps, require, forbid } = scenario.expect;
  const shownElsewhere = scenario.expect.criteria || records.some(planRunOf);
  if (!records.length || (!steps.length && shownElsewhere)) return null;
  if (!steps.length)
    return section("plan", "The plan", "", sideBySide("Plan", "", records, [["Tasks", otherTasks]]));
  const rows = steps.map((step, index) => {
    const [first, ...others] = [step].flat();
    const wordings = others.map((words) => el("span.small.block", `or: ${words}`));
    const head = el("div.task", el("span.number", `${index + 1}.`), el("span", first, wordings));
    return [head, (record) => alignedCell(record, index)];
  });
  rows.push([absent("Other tasks"), otherTasks], [absent("Score"), planWorkings]);
  return section(
    "plan",
    "Plan against the reference",
    "Tasks keep their own numbers, so a plan that is out of order shows it. The score starts " +
      "from the share of steps covered, and each shortfall multiplies it down.",
    sideBySide("Plan", "Reference step", records, rows),
    facts([
      ["Must mention", require.map((words) => [words].flat().join(" or ")).join("; ")],
      ["Must avoid", forbid.join("; ")],
    ]),
  );
}
