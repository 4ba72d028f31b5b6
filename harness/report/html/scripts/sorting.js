// The order of the list. A sort is "id", "calls", "change", "score" or "score:BACKEND".

/** Whoever comes from a change or a score wants the worst of it first. */
function sortOf(filters) {
  if (filters.sort) return filters.sort;
  if (filters.change) return "change";
  if (!filters.metric && !filters.failures) return "id";
  return filters.backend ? `score:${filters.backend}` : "score";
}

/** A sort by a backend's column ends when that column is hidden. */
function withVisibleSort(filters) {
  const [, backend] = filters.sort.match(/^score:(.*)$/s) ?? [];
  const hidden = backend !== undefined && !chosenBackends(filters).includes(backend);
  return hidden ? { ...filters, sort: "", desc: "" } : filters;
}

/** A backend's mean over the chosen metrics. A missing score is the worst, and none is null. */
function scoreOf(scenario, backend, filters) {
  const records = recordsOf(scenario, backend);
  const found = chosenMetrics(filters).flatMap((metric) => outcome(records, metric) ?? []);
  return found.length ? mean(found.map((each) => each.score ?? -1)) : null;
}

function sortValue(scenario, sort, filters) {
  if (sort === "calls") return -callCount(scenario);
  if (sort === "change") {
    const rises = movesOf(scenario, filters).map((move) => move.new - move.old);
    if (!rises.length) return 0;
    return filters.change === "better" ? -Math.max(...rises) : Math.min(...rises);
  }
  const names = sort === "score" ? chosenBackends(filters) : [sort.slice("score:".length)];
  const scores = names.map((name) => scoreOf(scenario, name, filters)).filter((s) => s !== null);
  return scores.length ? Math.min(...scores) : null;
}

/** Rows with no value come last, whichever way round the rest go. */
function sorted(found, filters) {
  const [sort, sign] = [sortOf(filters), filters.desc ? -1 : 1];
  if (sort === "id") return sign > 0 ? found : found.toReversed();
  const rows = found.map((each) => ({ ...each, value: sortValue(each.scenario, sort, filters) }));
  return rows.sort((a, b) => (a.value === null) - (b.value === null) || sign * (a.value - b.value));
}

function sortOptions(filters) {
  return [
    ["id", "Name"],
    ["calls", "Longest trace"],
    ...(earlier ? [["change", filters.change === "better" ? "Biggest gain" : "Biggest drop"]] : []),
    ...(backends.length ? [["score", "Worst score"]] : []),
    ...chosenBackends(filters).map((name) => [`score:${name}`, `Worst of ${name}`]),
  ];
}

function sortHead(sort, words, filters, update) {
  const chosen = sortOf(filters) === sort;
  const falls = (sort === "calls") !== Boolean(filters.desc);
  const onclick = () => update({ sort, desc: chosen && !filters.desc ? "1" : "" });
  return el(
    `th.by-${sort.split(":")[0]}`,
    { scope: "col", "aria-sort": chosen && (falls ? "descending" : "ascending") },
    el("button.sort", { type: "button", onclick, "data-key": sort }, words),
  );
}
