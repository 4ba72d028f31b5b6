// A scenario's labels as plain values, and who made them. The rules are those of labels.py.

/** Each label, with the fields that only make sense together. */
const LABELS = {
  kind: ["kind"],
  intent: ["intent"],
  steps: ["steps", "order"],
  tasks: ["plan", "tasks"],
  met: ["goal", "stop", "met"],
};
const LABEL_NAMES = Object.keys(LABELS);
const REVIEWED = ", reviewed";

/** Labels that don't suit their scenario. */
class LabelError extends Error {}

const oneOrMore = (values) => (values.length > 1 ? values : (values[0] ?? null));
/** A call's label is a task, a list of acceptable tasks, or nothing. */
const tasksIn = (label) => [...new Set([label ?? []].flat())].sort((a, b) => a - b);
const isSet = (value) => [value].flat().some((each) => each !== null);
const sized = (items, length) => Array.from({ length }, (_, place) => items[place] ?? null);
const sameFields = (name, a, b) => LABELS[name].every((field) => same(a[field], b[field]));

/** One label's fields and maker, in a fixed order, so that equal labels compare equal. */
function labelFrom(name, values, by = values.by) {
  return Object.fromEntries([...LABELS[name].map((field) => [field, values[field]]), ["by", by]]);
}

function canonical(field, value) {
  const names = { kind: contents.kinds, intent: Object.keys(contents.intents) }[field];
  if (names) return oneOrMore(names.filter((name) => [value].flat().includes(name)));
  if (field === "tasks") return value && value.map((label) => oneOrMore(tasksIn(label)));
  return value ?? (field === "steps" || field === "plan" ? [] : null);
}

/** The label as the scenario's file had it when the page was written. */
function storedLabel(scenario, name) {
  if (!scenario.stored) {
    const events = eventsOf(scenario);
    const values = Object.entries({
      ...Object.fromEntries(["kind", "intent", "steps", "order"].map((k) => [k, scenario.expect[k]])),
      plan: scenario.plan,
      tasks: events.filter((e) => e.type === "call").map((call) => call.tasks),
      goal: scenario.goal,
      stop: events.at(-1)?.stop,
      met: events.filter((e) => e.type === "stop").map((stop) => stop.met ?? null),
    });
    scenario.stored = Object.fromEntries(values.map(([k, value]) => [k, canonical(k, value)]));
  }
  return labelFrom(name, scenario.stored, scenario.labelled_by?.[name] ?? "");
}

const isDraft = (by) => /model-labelled by [^;]*$/.test(by) && !by.endsWith(REVIEWED);
const reviewed = (by) => (isDraft(by) ? by + REVIEWED : by);
const makersIn = (by) => by.split("; ").filter(Boolean);
const joined = (...makers) => [...new Set(makers.flatMap(makersIn))].join("; ");
const madeBy = (backend, by) =>
  makersIn(by).some((each) => reviewed(each) === `model-labelled by ${backend}${REVIEWED}`);

/** How many stops the trace has once `closing` is its closing stop. */
const stopCount = (label, closing) => label.met.length - (label.stop !== null) + (closing !== null);

function hasCycle(pairs) {
  const waiting = pairs.filter(([earlier]) => pairs.some(([, later]) => later === earlier));
  return waiting.length > 0 && (waiting.length === pairs.length || hasCycle(waiting));
}

/** Why the scenario would not load with this label, if it wouldn't. */
function labelProblem(scenario, name, label) {
  const outside = (numbers, list) => numbers.find((n) => n !== null && (n < 1 || n > list.length));
  if (name === "tasks") {
    const task = outside(label.tasks.flat(), label.plan);
    return task !== undefined && `Task ${task} is outside the plan.`;
  }
  if (name === "met") return isSet(label.met) && !label.goal?.trim() && "A verdict needs a goal.";
  if (isSet(label[name]) && scenario.request == null) return `A ${name} label needs a request.`;
  if (name !== "steps") return false;
  const order = label.order ?? [];
  const { require, forbid } = scenario.expect;
  if (!label.steps.length && (require.length || forbid.length))
    return "The words that a plan must mention or avoid need a reference plan.";
  if (outside(order.flat(), label.steps) !== undefined) return "The order names a missing step.";
  return hasCycle(order) && "The order goes in a circle.";
}
