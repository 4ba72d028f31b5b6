// Quality against cost, for each job, and against latency, for each metric.

const PLOT = { width: 290, height: 210, left: 34, right: 274, top: 12, bottom: 168 };

/** The sort of call that a metric rests on, if there is just one. A judge's is not the backend's. */
function callBehind(metric) {
  const purposes = infoOf(metric).calls.filter((purpose) => purpose !== "judge");
  return purposes.length === 1 ? purposes[0] : null;
}

/** A planner of the user's own may not say what its calls are for. Any of them then counts. */
function latencyOf(backend, metric) {
  const usage = diagnosis(backend, "usage");
  const named = Object.keys(usage?.latency_by_purpose ?? {}).some((purpose) =>
    metrics.some((key) => infoOf(key).calls.includes(purpose)),
  );
  if (named && callBehind(metric)) return own(usage.latency_by_purpose, callBehind(metric));
  return infoOf(metric).calls.length > 0 && usage?.latency_s;
}

/** Round steps from 0 that reach `most`. */
function axisTicks(most) {
  const unit = 10 ** Math.floor(Math.log10(most / 4));
  const step = unit * [1, 2, 5, 10].find((times) => times * unit * 4 >= most * 0.999);
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, i) =>
    Number((i * step).toPrecision(3)),
  );
}

function linearAxis(label, values) {
  const ticks = axisTicks(Math.max(0.001, ...values));
  return { label, ticks: ticks.map((at) => [at, String(at)]), place: (at) => at / ticks.at(-1) };
}

/** Prices differ by factors, so each step is ten times the last. What is free stands apart. */
function priceAxis(values) {
  const powers = values.filter(Boolean).map(Math.log10);
  const [low, high] = [Math.floor(Math.min(...powers)), Math.floor(Math.max(...powers)) + 1];
  const start = values.includes(0) ? 0.22 : 0;
  const place = (at) => at && start + ((1 - start) * (Math.log10(at) - low)) / (high - low);
  const ticks = Array.from({ length: high - low + 1 }, (_, i) => Number(`1e${low + i}`))
    .filter((_, i) => i % Math.ceil((high - low) / 2.5) === 0)
    .map((at) => [at, `$${at < 1 ? at.toFixed(Math.max(2, -Math.round(Math.log10(at)))) : at}`]);
  return { label: "cost of 1,000 cases", ticks: start ? [[0, "free"], ...ticks] : ticks, place };
}

/** A point is a row of the summary with `at` on the axis, `words`, and perhaps a `tail` to reach. */
function qualityPlot(title, metric, axis, points, footnote) {
  const x = (at) => PLOT.left + 12 + axis.place(at) * (PLOT.right - PLOT.left - 12);
  const y = (score) => PLOT.bottom - score * (PLOT.bottom - PLOT.top);
  const line = (name, x1, y1, x2, y2) => svg(`line.${name}`, { x1, y1, x2, y2 });
  const text = (name, at, level, words) => svg(`text.${name}`, { x: at, y: level }, words);
  const describe = (point) =>
    `${point.backend}: ${share(point.mean)} (n=${point.n}), ${point.words}`;
  const bar = results.references
    .filter((row) => row.metric === metric && !own(infoOf(metric).policies, row.backend))
    .sort((a, b) => b.mean - a.mean)[0];
  const picture = svg(
    "svg",
    {
      viewBox: `0 0 ${PLOT.width} ${PLOT.height}`,
      role: "img",
      "aria-label": points.map(describe).join("; "),
    },
    [0, 0.25, 0.5, 0.75, 1].map((score) => [
      line("grid", PLOT.left, y(score), PLOT.right, y(score)),
      text("end", PLOT.left - 6, y(score) + 4, String(score)),
    ]),
    axis.ticks.map(([at, words]) => text("middle", x(at), PLOT.bottom + 18, words)),
    text("middle", (PLOT.left + PLOT.right) / 2, PLOT.height - 6, axis.label),
    bar && line("bar", PLOT.left, y(bar.mean), PLOT.right, y(bar.mean)),
    points.map((point) =>
      svg(
        `g.${backendColour(point.backend)}`,
        line("whisker", x(point.at), y(point.low), x(point.at), y(point.high)),
        line("tail", x(point.at), y(point.mean), x(point.tail ?? point.at), y(point.mean)),
      ),
    ),
    points.map((point) =>
      svg(
        `g.point.${backendColour(point.backend)}`,
        svg("title", describe(point)),
        svg("circle", { cx: x(point.at), cy: y(point.mean), r: 8 }),
        text("middle", x(point.at), y(point.mean) + 3.5, backendLetter(point.backend)),
      ),
    ),
  );
  const caption = el("figcaption", title, footnote && el("span.small.block", footnote));
  return el("figure", caption, picture);
}

/** In dollars if any backend has a price. Free models still cost time, so otherwise in seconds. */
function costPlot({ job, metric, backends: uses }) {
  const priced = uses.some((each) => each.dollars);
  const unit = priced ? "dollars" : "seconds";
  const points = uses
    .filter((each) => each[unit] !== null)
    .map((each) => ({
      ...rowOf(each.backend, metric),
      at: each[unit],
      words: priced ? each.price : `${Number(each.seconds.toPrecision(3))} s a case`,
    }));
  if (points.length < 2) return null;
  const values = points.map((point) => point.at);
  const axis = priced ? priceAxis(values) : linearAxis("seconds of model time a case", values);
  const absent = backendsOn(metric).filter((name) => !points.some((p) => p.backend === name));
  const title = [el("strong", job), " ", el("span.small", labelOf(metric))];
  const footnote = absent.length > 0 && `Not shown: ${absent.map(backendLetter).join(", ")}`;
  return qualityPlot(title, metric, axis, points, footnote);
}

function showCosts() {
  const plots = contents.costs.map(costPlot).filter(Boolean);
  if (!plots.length) return;
  const about =
    "Up and to the left is better, and the dashed line is the best trivial rule. Where nothing has " +
    "a price, the cost is time. A backend is not shown if its cost is unknown or its score can't " +
    "be compared.";
  replace(
    byId("costs"),
    el("h2", "Quality against cost"),
    el("p.about", about),
    el("div.plots", plots),
    el("p.legend", backends.map(backendName)),
  );
  byId("costs").hidden = false;
}

function latencyPlot(metric) {
  const points = backends.flatMap((backend) => {
    const row = rowOf(backend, metric);
    if (!row?.contends) return [];
    if (results.backends[backend].provider === "offline" && !diagnosis(backend, "usage"))
      return { ...row, at: 0, words: "no model calls" };
    const { median, p95 } = latencyOf(backend, metric) || {};
    const words = `median ${median} s, 95th percentile ${p95} s`;
    return median === undefined ? [] : { ...row, at: median, tail: p95, words };
  });
  if (points.every((point) => point.tail === undefined)) return null;
  const label = `seconds per ${callBehind(metric) ?? "model"} call`;
  const axis = linearAxis(
    label,
    points.map((point) => point.tail ?? 0),
  );
  return qualityPlot(el("strong", metricName(metric)), metric, axis, points);
}

function recordedAt(backend) {
  const levels = diagnosis(backend, "usage")?.concurrency ?? [];
  return el(
    "span",
    backendName(backend),
    levels.length > 0 && ` at concurrency ${levels.join(", ")}`,
  );
}

function latencySection() {
  const plots = metrics.map(latencyPlot).filter(Boolean);
  const title = "Quality against latency";
  if (!backends.some((name) => diagnosis(name, "usage")?.latency_s))
    return section("latency", title, "No model call in this run has a recorded time.");
  const leftOut =
    "A backend is left out where it lacks many scores, ran on only a part, or mostly gave no " +
    "usable answer.";
  if (!plots.length) return section("latency", title, `There is nothing to plot. ${leftOut}`);
  return section(
    "latency",
    title,
    "Up and to the left is better. A point is the mean score at the median recorded latency. Its " +
      "upright line is the 95% interval, and its tail reaches the 95th percentile. The dashed " +
      `line is the best trivial rule. ${leftOut}`,
    el("p.legend", backends.map(recordedAt)),
    el("div.plots", plots),
  );
}
