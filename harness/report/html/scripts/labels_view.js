// The Labels tab: what is left to label, the changes so far, and the file that carries them.

const CORRECTIONS_FILE = "corrections.json";

function download() {
  const href = URL.createObjectURL(new Blob([takeDownload()], { type: "application/json" }));
  el("a", { href, download: CORRECTIONS_FILE }).click();
}

/** Returns what to tell the user. */
function openCorrections(name, bytes) {
  let corrections;
  try {
    corrections = readCorrections(bytes);
  } catch (error) {
    if (error instanceof LabelError) return `${name} was not read. ${error.message}`;
    throw error;
  }
  const [here, elsewhere] = [true, false].map((wanted) =>
    corrections.filter((each) => scenarios.has(each.scenario) === wanted),
  );
  foreign.push(...elsewhere.filter((each) => !among(each, foreign)));
  const fates = groupBy(
    here.flatMap((each) => takeIn(each, true)),
    String,
  );
  const some = (fate, noun, words) =>
    fates.has(fate) ? ` ${count(fates.get(fate).length, noun)} ${words}` : "";
  return (
    `Read ${count(corrections.length, "correction")} from ${name}.` +
    some("draft left out", "drafted label", "left out, as a draft never replaces a label.") +
    some("set aside", "label", "set aside under Discarded, for clashing with yours.")
  );
}

const caseLink = (id) => (scenarios.has(id) ? el("a", { href: address("case", { id }) }, id) : id);
const actions = (...buttons) => el("td", el("div.choices", buttons));

function changeState(scenario, change) {
  if (change.clash) return el("span.chip.failed.long", `! clash: ${change.clash}`);
  if (isTakenBack(change)) return el("span.chip.long", "undoes an earlier download");
  const problem = labelProblem(scenario, change.name, change.new);
  if (problem) return el("span.chip.failed.long", `! ${problem}`);
  return el("span.chip.edit", proposesDraft(change) ? "✎ draft" : "✎ corrected");
}

function changeRow(scenario, change) {
  const forget = () => {
    delete edits.get(scenario.id)[change.name];
    if (!changesTo(scenario).length) edits.delete(scenario.id);
  };
  return el(
    "tr",
    rowHead(caseLink(scenario.id)),
    el("td", changeState(scenario, change)),
    el("td", change.clash ? clashView(scenario, change) : changeWords(change)),
    isTakenBack(change)
      ? actions(button("Forget", () => edit(forget)))
      : actions(button("Discard", () => edit(() => discard(scenario, [change])))),
  );
}

function correctionWords(correction) {
  const changes = changesIn(correction);
  const { scenario, was, seen, by, hash, ...values } = correction;
  if (!changes) return el("pre", JSON.stringify(values));
  return changes.map(({ name, new: label }) => el("div", labelInFull(name, label)));
}

function discardForeign(correction) {
  foreign = foreign.filter((each) => each !== correction);
  discarded.push(correction);
}

const foreignRow = (correction) =>
  el(
    "tr",
    rowHead(correction.scenario),
    el("td", el("span.chip", "not in this report")),
    el("td", correctionWords(correction)),
    actions(button("Discard", () => edit(() => discardForeign(correction)))),
  );

function toDoSection() {
  const rows = [...LABEL_FILTERS].flatMap(([label, { words, holds }]) => {
    const found = [...scenarios.values()].filter(holds);
    if (!found.length) return [];
    const start = () => {
      keep("sessionStorage", "labelling", (labelling = true));
      go(address("case", { id: found[0].id, label }));
    };
    const link = el("a", { href: address("cases", { label }) }, count(found.length, "scenario"));
    return el("tr", rowHead(words), el("td", link), el("td", button("Go through them", start)));
  });
  return section(
    "to-do",
    "To label",
    "A label says what should have happened. Press e in any case to correct its labels.",
    rows.length ? el("table.pairs", el("tbody", rows)) : el("p", "Every scenario has its labels."),
  );
}

function correctionsSection() {
  const edited = [...edits.keys()].map((id) => scenarios.get(id));
  const total = edited.length + foreign.length;
  const onchange = async ({ target: { files } }) => {
    if (!files.length) return;
    const bytes = new Uint8Array(await files[0].arrayBuffer());
    let words;
    edit(() => (words = openCorrections(files[0].name, bytes)));
    byId("opened").textContent = words;
  };
  const rename = ({ target }) => {
    reviewer = target.value.trim() || reviewer;
    saveEdits();
  };
  const discardAll = () => {
    edited.forEach((scenario) => discard(scenario));
    foreign.forEach(discardForeign);
  };
  if (total) viewKeys.set("d", download);
  const rows = edited.flatMap((each) => changesTo(each).map((change) => changeRow(each, change)));
  return section(
    "corrections",
    "Corrections",
    "They stay in this browser. Download and apply them as often as you like.",
    el(
      "div.choices",
      button(keyed(`Download ${count(total, "correction")}`, "d"), download, { disabled: !total }),
      total > 0 && button("Discard all", () => edit(discardAll)),
      el(
        "label.check",
        "Open a draft or corrections:",
        el("input", { type: "file", accept: ".json", onchange }),
      ),
      el("label.check", "Sign new labels as:", el("input", { value: reviewer, oninput: rename })),
    ),
    el("p", { id: "opened", role: "status" }),
    !editsAreKept && el("p.warning", "This browser won't keep edits. Download them before you leave."),
    commandLine(`harness label apply ${CORRECTIONS_FILE}${contents.paths}`),
    total > 0 &&
      table("Corrections", ["Scenario", "State", "Sets", ""], [rows, foreign.map(foreignRow)], "stacks"),
  );
}

function discardedSection() {
  const rows = discarded.toReversed().map((correction) =>
    el(
      "tr",
      rowHead(caseLink(correction.scenario)),
      el("td", correctionWords(correction)),
      actions(button("Restore", () => edit(() => restore(correction)))),
    ),
  );
  const empty = () => {
    if (confirm(`Delete ${count(rows.length, "discarded correction")} for good?`)) discarded = [];
  };
  return section(
    "discarded",
    "Discarded",
    "These are not downloaded.",
    el(
      "div.choices",
      button("Restore all", () => edit(() => [...discarded].forEach(restore))),
      button("Delete for good", () => edit(empty)),
    ),
    table("Discarded", ["Scenario", "Sets", ""], rows, "stacks"),
  );
}

const labelsView = () => [
  el("h1", "Labels"),
  toDoSection(),
  correctionsSection(),
  discarded.length > 0 && discardedSection(),
];
