// One tool call, and what a tracker made of it.

const TASK_COLOURS = 8;
const REWARDS = new Map([
  [1, ["gain", "+1", "succeeded"]],
  [0, ["neutral", "0", "neither succeeded nor failed"]],
  [-1, ["loss", "−1", "failed"]],
]);

const taskColour = (task) => (task ? `t${(task - 1) % TASK_COLOURS}` : "unlabelled");
const taskBadge = (task) => el(`span.task-badge.${taskColour(task)}`, String(task));
const taskBadges = (tasks) => tasks.map((task, place) => [place > 0 && " or ", taskBadge(task)]);

/** A call's one argument stands alone. Several are written with their names. */
function argumentsText(call) {
  if (typeof call.args === "string") return call.args;
  const pairs = Object.entries(call.args);
  if (pairs.length === 1) return asText(pairs[0][1]);
  return pairs.map(([name, value]) => `${name}: ${asText(value)}`).join("\n");
}

/** A path or a command tells calls apart better than a flag or a number that precedes it. */
function mainArgument({ args }) {
  const values = typeof args === "string" ? [args] : Object.values(args);
  return asText(values.find((value) => typeof value === "string") ?? values[0] ?? "");
}

/** The reward is the trace's own, or else the one that the library inferred. */
function rewardOf(call, records) {
  const tracked = records.find((record) => record.calls)?.calls[call.index];
  const value = call.reward ?? tracked?.reward;
  if (value == null) return null;
  const [tone, sign, words] = REWARDS.get(value);
  const source = call.reward == null ? "inferred" : "given";
  const mistake = tracked?.mistake;
  return {
    tone,
    sign,
    mistake,
    words: `${words} (${source})${mistake ? ", a known mistake" : ""}`,
  };
}

const rewardMark = ({ tone, sign, mistake, words }) =>
  el(`span.reward.${tone}`, { title: words }, sign, mistake && " ⚠");

function callDetail(call, records) {
  const reward = rewardOf(call, records);
  const args = argumentsText(call);
  const result = asText(call.result ?? "");
  return el(
    "div.call",
    call.say && el("p.say", call.say),
    el(
      "p.call-head",
      el("strong", `Call ${call.index + 1}: ${call.tool}`),
      reward && [rewardMark(reward), el("span.small", reward.words)],
      call.error && el("span.chip.low", "✕ error"),
      call.together > 1 &&
        el("span.small", `${call.place + 1} of ${call.together} issued together`),
    ),
    args && el("pre.args", args),
    result ? el("pre.result", result) : el("p.small", "No output."),
  );
}

const MOVES = new Map([
  ["advance", "▶ Moved"],
  ["skip", "▶▶ Skipped ahead"],
  ["back", "◀ Went back"],
]);

/** A reason is "code: words". Our codes begin with a word of `MOVES`, "hold" or "streak". */
function reasonLine(reason, when) {
  if (!reason) return null;
  const [, code, words] = reason.match(/^(\w+): (.*)$/s) ?? [null, "", reason];
  const [sort] = code.split("_");
  const moved = MOVES.get(sort);
  const verb = moved ?? (["hold", "streak"].includes(sort) ? "Held" : code || "Said");
  return el(
    `p.reason${moved ? ".moved" : ""}`,
    { title: code },
    el("strong", `${verb}${when}: `),
    words,
  );
}

/** The scorer's account of one change of task. Results from 0.2 don't say which move it timed. */
function timingWords({ task, call, lag, moved, verdict }) {
  const allowed = lag === null || !moved ? call : moved - lag;
  const start = `Task ${task} ${allowed === call ? "starts" : "may start"} at call ${allowed}.`;
  if (lag === null) return `${start} The tracker never settled on it.`;
  const off = `${lag > 0 ? "late" : "early"}, by ${count(Math.abs(lag), "call")}`;
  const timing = !lag ? "on time" : verdict === "on_time" ? `${off}, which is allowed` : off;
  return `${start} The move that counts is ${moved ? `at call ${moved}: ` : ""}${timing}.`;
}

const scoredChanges = (record) => changesOf(record)?.[1] ?? [];

function standing(call, shown) {
  if (!call.tasks.length) return null;
  const gaps = call.tasks.map((task) => shown - task).sort((a, b) => Math.abs(a) - Math.abs(b));
  return gaps[0] === 0 ? "right" : gaps[0] > 0 ? "ahead" : "behind";
}

const isWrong = (call, record) =>
  call.tasks.length > 0 && !call.tasks.includes(record.shown[call.index]);
const movesAt = (record, index) => record.shown[index] !== (record.shown[index - 1] ?? 1);

/** The scored changes that start at this call, were timed at it, or lead to the task moved to. */
function changesAt(record, index) {
  const movedTo = movesAt(record, index) && record.shown[index];
  return scoredChanges(record).filter(
    ({ task, call, moved }) => task === movedTo || [call, moved].includes(index + 1),
  );
}

function trackerDetail(call, record) {
  const shown = record.shown[call.index];
  const { before, after } = record.calls?.[call.index] ?? {};
  const place = standing(call, shown);
  const moved = !before && movesAt(record, call.index) && record.calls?.[call.index - 1]?.after;
  const reasons = [
    reasonLine(moved, " after the last result"),
    call.place === 0 && reasonLine(before, ""),
    call.place === call.together - 1 && reasonLine(after, " after the result"),
  ].filter(Boolean);
  const silence = before || after ? "Decided once for the whole batch." : "No reason was given.";
  return [
    el("p.shown", taskBadge(shown), place && mark(place === "right", place)),
    el(
      "div",
      changesAt(record, call.index).map((change) =>
        el(`p.timing${change.verdict === "on_time" ? "" : ".off"}`, timingWords(change)),
      ),
      reasons.length ? reasons : el("p.small", silence),
    ),
  ];
}
