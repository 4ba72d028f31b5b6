// What an agent did in a trial: its conversation, its last words and its check.

const OPEN_MESSAGES = 16;

function attemptUse({ model_calls: calls, input_tokens: read, output_tokens: written, cost }) {
  if (!calls) return absent("No model call was recorded.");
  const tokens = read == null || written == null ? "tokens unknown" : count(read + written, "token");
  const price = cost != null && `$${cost.toLocaleString("en", { maximumSignificantDigits: 2 })}`;
  return [count(calls, "model call"), tokens, price].filter(Boolean).join(", ");
}

function attemptVerdict(record) {
  const { attempt } = record;
  const [missing] = ["success", "calls"].flatMap((key) => own(record.missing, key) ?? []);
  const [failure] = ["success", "calls"].flatMap((key) => own(record.failed, key) ?? []);
  if (missing) return [el("span.chip.missing", "? no verdict"), el("p.small.why", missing)];
  if (failure) return [el("span.chip.failed", "! the agent failed"), el("p.small.why", failure)];
  return [
    mark(attempt.passed, attempt.passed ? "passed" : "failed"),
    own(record.details, "success")?.false_claim && el("span.chip.low", "claimed to be done"),
    attempt.fault && el("p.small.why", attempt.fault),
    attempt.passes_untouched && el("p.small.why", "It also passes if the agent does nothing."),
    attempt.check_output && el("pre.result", attempt.check_output),
  ];
}

function agentCall(call, number) {
  const args = argumentsText(call);
  return el(
    "div.call",
    el(
      "p.call-head",
      el("strong", `Call ${number}: ${call.tool}`),
      call.error && el("span.chip.low", "✕ error"),
    ),
    args && el("pre.args", args),
    call.result == null
      ? el("p.small", "The model was shown no result.")
      : el("pre.result", call.result || absent("(empty)")),
  );
}

function attemptConversation({ conversation }) {
  if (!conversation.length) return absent("No reply of a model was recorded.");
  const draw = () => {
    let calls = 0;
    const message = ({ role, text, calls: made }) => [
      text && (role === "user" ? turn("To the model", text) : el("p.say", text)),
      made.map((call) => agentCall(call, ++calls)),
    ];
    return el("div.call", conversation.map(message));
  };
  const isLong = conversation.length > OPEN_MESSAGES;
  return isLong ? lazyDetails(count(conversation.length, "message"), draw) : draw();
}

function trialSetting({ files = {}, setup, check }) {
  const file = ([name, text]) => lazyDetails(name, () => el("pre", text));
  return facts([
    ["Files", Object.keys(files).length > 0 && Object.entries(files).map(file)],
    ["Setup", setup && el("pre", setup.trim())],
    ["Check", el("pre", check.trim())],
  ]);
}

function trialSection(scenario, all) {
  const records = all.filter((record) => record.attempt);
  if (!records.length) return null;
  const rows = [
    ["Check", attemptVerdict],
    ["Last words", ({ attempt }) => (attempt.last_words ? el("p.say", attempt.last_words) : absent())],
    ["Used", ({ attempt }) => attemptUse(attempt)],
    ["Conversation", ({ attempt }) => attemptConversation(attempt)],
  ];
  const setting = scenario.trial
    ? trialSetting(scenario.trial)
    : scenario.world && !all.some(planRunOf) && worldSetting(scenario.world);
  return section("trial", "The trial", "", setting, sideBySide("Trial", "Part", records, rows));
}
