// Merging a change to one label with what others have made of it since, as merging.py does.
// A change is {name, new, was, seen}: `was` is the label that was changed, then each download.

/** Both sides changed the same thing. The message says what. */
class Clash extends Error {}

const proposesDraft = (change) => isDraft(change.new.by) && !same(change.new, change.was[0]);
const among = (value, values) => values.some((each) => same(each, value));

/** The label after the change. `keep`, "mine" or "theirs", decides each clash. */
function merge(change, now, fingerprints, keep) {
  const { name, new: mine, seen } = change;
  const olds = ancestors(change, now);
  let merged;
  try {
    if (seen !== null && !fingerprints.includes(seen) && keep !== "mine") {
      if (keep === "theirs" || sameFields(name, mine, now)) return now;
      throw new Clash("the scenario has changed since");
    }
    merged = (MERGERS[name] ?? mergeWhole)(name, mine, olds, now, keep);
  } catch (error) {
    if (error instanceof Clash && (proposesDraft(change) || same(mine, change.was[0]))) return now;
    throw error;
  }
  if (proposesDraft(change) && replacesLabel(name, now, merged)) return now;
  return labelFrom(name, merged, mergedMaker(change, merged, olds, now));
}

/** The versions that the file may have come from. Its makers tell if a download was applied. */
function ancestors({ was: [base, ...downloads] }, now) {
  const hasMakers = (label, of) => joined(label.by, of.by) === joined(label.by);
  const applied = downloads.filter((each) => hasMakers(now, each));
  return applied.some((each) => !hasMakers(base, each)) ? downloads : [base, ...applied];
}

function replacesLabel(name, now, merged) {
  const pairs = LABELS[name].flatMap((field) =>
    field === "met"
      ? now.met.map((verdict, place) => [verdict, merged.met[place] ?? null])
      : [[now[field], merged[field]]],
  );
  return pairs.some(([old, value]) => isSet(old) && !same(old, value));
}

function mergedMaker({ name, new: mine }, merged, olds, now) {
  if (among(now, olds) && sameFields(name, merged, mine)) return mine.by;
  if (same(merged[name], now[name])) return now.by;
  if (!isSet(merged[name])) return "";
  return same(merged[name], mine[name]) ? mine.by : joined(now.by, mine.by);
}

/** `versions` are mine, the old ones and theirs. */
function pick(versions, keep, what) {
  const [mine, olds, theirs] = [versions[0], versions.slice(1, -1), versions.at(-1)];
  if (among(theirs, [mine, ...olds])) return mine;
  if (same(mine, olds[0]) || keep === "theirs") return theirs;
  if (keep === "mine") return mine;
  throw new Clash(`someone else has changed ${what} too`);
}

function pickEach(lists, length, keep, noun) {
  return Array.from({ length }, (_, place) => {
    const versions = lists.map((each) => each[place] ?? null);
    return pick(versions, keep, `${noun} ${place + 1}`);
  });
}

const mergeWhole = (name, mine, olds, now, keep) =>
  sameFields(name, mine, now) ? now : pick([mine, ...olds, now], keep, "it");

function mergeTasks(name, mine, olds, now, keep) {
  const all = [mine, ...olds, now];
  const under = (plan) => {
    const lists = all.map((each) => renumbered(each.tasks, each.plan, plan));
    return pickEach(lists, now.tasks.length, keep, "the task of call");
  };
  const plans = all.map((each) => each.plan);
  let plan = pick(plans, keep, "the plan");
  let tasks = under(plan);
  if (tasks.some(isGone)) {
    if (!keep) throw new Clash("one of you has removed a task that the other has given a call");
    tasks = under((plan = (keep === "mine" ? mine : now).plan));
  }
  return { plan, tasks: withoutGone(tasks) };
}

function mergeVerdicts(name, mine, olds, now, keep) {
  const versionsOf = (field) => [mine, ...olds, now].map((each) => each[field]);
  const goal = pick(versionsOf("goal"), keep, "the goal");
  const stop = pick(versionsOf("stop"), keep, "the closing stop");
  const met = pickEach(versionsOf("met"), stopCount(now, stop), keep, "the verdict at stop");
  const judgedByAnother = (side, others) =>
    isSet(side.met) &&
    others.every((other) => !same(side.met, other.met)) &&
    ![null, goal].includes(side.goal);
  if (!judgedByAnother(mine, [olds[0], now]) && !judgedByAnother(now, [...olds, mine]))
    return { goal, stop, met };
  if (!keep) throw new Clash("one of you has changed the goal that the other's verdicts are about");
  const whole = keep === "mine" ? mine : now;
  return { ...whole, met: sized(whole.met, stopCount(now, whole.stop)) };
}

const MERGERS = { tasks: mergeTasks, met: mergeVerdicts };
const isGone = (label) => typeof label === "string";
const withoutGone = (tasks) => tasks.map((label) => (isGone(label) ? null : label));

/** Each call keeps its task, wherever that has moved. A task that is gone becomes its text. */
function renumbered(labels, old, plan) {
  if (same(old, plan)) return labels;
  const numbers = matchedTasks(old, plan);
  return labels.map(tasksIn).map((tasks) => {
    const kept = tasksIn(tasks.flatMap((task) => numbers.get(task) ?? []));
    if (kept.length || !tasks.length) return oneOrMore(kept);
    return tasks.map((task) => old[task - 1] ?? task).join(" / ");
  });
}

/** Old task numbers to new: the same text, else much the same words, else the same place. */
function matchedTasks(old, plan) {
  const numbers = new Map();
  const before = (was) => [...numbers].filter(([n]) => n < was).map(([, now]) => now);
  const tests = [
    (was, now) => old[was - 1] === plan[now - 1],
    (was, now) => alike(old[was - 1], plan[now - 1]),
    (was, now) => now === 1 + Math.max(0, ...before(was)),
  ];
  for (const fits of tests) {
    for (let was = 1; was <= old.length; was++) {
      if (numbers.has(was)) continue;
      const taken = new Set(numbers.values());
      const now = plan.findIndex((_, place) => !taken.has(place + 1) && fits(was, place + 1)) + 1;
      if (now) numbers.set(was, now);
    }
  }
  return numbers;
}

/** More than half of the words of the shorter are in the longer. */
function alike(one, other) {
  const [a, b] = [one, other].map((text) => new Set(text.toLowerCase().match(/[\p{L}\p{N}_]+/gu)));
  return 2 * [...a].filter((word) => b.has(word)).length > Math.min(a.size, b.size);
}
