// Behind one record: the command that reruns it, its prompts and replies, and its briefs.

const OPEN_EXCHANGES = 3;
/** Not the default folder itself, whose report is likely the one being read. */
const RERUN_FOLDER = "reports/latest/one-case";

const shellWord = (word) =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'"'"'`)}'`;

const turn = (who, text) =>
  el("div.turn", el("span.small", who), el("pre", text || absent("(empty)")));

function exchangeDetail(exchange, record, open) {
  const instructions = own(results.prompts, exchange.prompt);
  const notes = [
    exchange.backend !== (record.oldName ?? record.backend) && `by ${exchange.backend}`,
    exchange.outcome !== "done" && exchange.outcome,
    exchange.input_tokens != null && `${count(exchange.input_tokens, "token")} in`,
    exchange.output_tokens != null && `${exchange.output_tokens} out`,
    exchange.latency_s != null && `${exchange.latency_s.toFixed(2)} s`,
  ];
  const examples = instructions?.examples ?? [];
  const preamble = () => [
    turn("System", instructions.system),
    examples.map(([user, reply]) =>
      el("div.pair", turn("Example", user), turn("Its reply", reply)),
    ),
  ];
  return el(
    "details.exchange",
    { open },
    el(
      "summary",
      el("strong", exchange.purpose),
      " ",
      el("code", clip(exchange.reply, 60)),
      el("span.small", ` ${notes.filter(Boolean).join(" · ")}`),
    ),
    instructions && lazyDetails(`Instructions and ${count(examples.length, "example")}`, preamble),
    el("div.pair", turn("Prompt", exchange.user), turn("Raw reply", exchange.reply)),
  );
}

function workingsOf(scenario, record) {
  const { exchanges, briefs } = record;
  const drawn = [alignmentOf, toolTalkOf, changesOf, planRunOf].map((find) => find(record)?.[0]);
  const details = Object.entries(record.details).filter(
    ([key]) => !drawn.includes(key) && !diagnosis(record.backend, key),
  );
  const command = contents.commands[backends.indexOf(record.backend)];
  return [
    !record.oldName && [
      el("h3", "Run it again"),
      commandLine(`${command} --id ${shellWord(scenario.id)} --out ${RERUN_FOLDER}`),
    ],
    el("h3", "Prompts and raw replies"),
    exchanges.map((each) => exchangeDetail(each, record, exchanges.length <= OPEN_EXCHANGES)),
    !exchanges.length && el("p.small", "This case holds no reply from a model."),
    briefs.length > 0 && [
      el("h3", "What an operator would have seen"),
      el(
        "ol.briefs",
        briefs.map((text) => el("li", text)),
      ),
    ],
    details.map(([key, value]) => [
      el("h3", "Workings of ", metricName(key)),
      el("pre", asText(value)),
    ]),
  ];
}

function workingsSection(scenario, records, wanted) {
  if (!records.length) return null;
  const body = el("div");
  const buttons = records.map((record) =>
    button(recordName(record), () => {
      draw(record);
      remember("of", record.backend);
    }),
  );
  function draw(record) {
    buttons.forEach((each, index) => each.setAttribute("aria-pressed", records[index] === record));
    replace(body, workingsOf(scenario, record));
  }
  const now = records.filter((record) => !record.oldName);
  draw(now.find((r) => r.backend === wanted) ?? now.find((r) => r.exchanges.length) ?? now[0]);
  return section("workings", "Behind the scores", "", el("div.choices", buttons), body);
}
