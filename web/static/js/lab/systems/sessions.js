// What many sessions of a system come to, beside flat betting.

import { h } from "../../lib/dom.js";
import { cents, money, percent, signed } from "../../lib/money.js";
import { paragraph } from "../../lib/say.js";
import { text } from "../../text/index.js";
import { section, table } from "../fields.js";
import { chance, estimate, number, roundPercent } from "../format.js";
import { band, bar, line, plot } from "../plot.js";

/** @import { Percentiles, Sessions } from "../types.js" */
/** @typedef {{name: string, ink: string, report: Sessions}} Column */

const words = text.lab.systems;
const PERCENTILES = /** @type {const} */ (["p5", "p25", "p50", "p75", "p95"]);

/** @param {Column[]} columns */
export function sessions(columns) {
  const [{ report: first }] = columns;
  const { plan } = first;
  /** @param {string} label @param {(report: Sessions) => string} write */
  const row = (label, write) => [label, ...columns.map(({ report }) => write(report))];
  /** @param {string} name @param {(value: number) => string} write @returns {(report: Sessions) => string} */
  const figure = (name, write) => (report) => estimate(report[name], report[`${name}_error`], write);
  /** An exact chance of 0 may be short by what was pruned. @param {string} name @returns {(report: Sessions) => string} */
  const share = (name) =>
    first.sessions ? figure(name, (part) => percent(part, 2)) : (report) => chance(report[name] || report.pruned);
  /** @param {number} value */
  const amount = (value) => number(value, 2);
  const rows = [
    row(words.ruin, share("ruin")),
    ...(plan.target ? [row(words.reached, share("target"))] : []),
    ...(plan.stop_loss ? [row(words.stopped, share("stopped"))] : []),
    row(words.ahead, share("ahead")),
    row(words.mean, figure("mean_net", amount)),
    row(words.median, (report) => signed(report.net_percentiles.p50)),
    row(words.staked, figure("mean_staked", number)),
    row(
      words.cost,
      figure("house_edge", (edge) => percent(edge, 3)),
    ),
  ];
  const method = first.sessions ? paragraph(words.sampled(number(first.sessions)), text.lab.errors) : words.exact;
  const cutShort = columns.some(({ report }) => report.interrupted);
  return [
    section(
      words.chances(number(plan.coups), money(plan.bankroll)),
      table(words.comparison, ["", ...columns.map(({ name }) => name)], rows),
      h("p", {}, words.warning),
      h("p.aside", {}, paragraph(method, cutShort && text.lab.cutShort)),
    ),
    section(
      words.bands,
      h(
        "div.plots",
        {},
        columns.map((column) => bands(column, columns)),
      ),
    ),
    section(
      words.spread,
      h(
        "div.plots",
        {},
        columns.map((column) => spread(column, columns)),
      ),
    ),
  ];
}

/** @param {Sessions} report */
function bandsFromStart({ plan, bands }) {
  const start = /** @type {Percentiles} */ (Object.fromEntries(PERCENTILES.map((p) => [p, plan.bankroll])));
  return [{ coup: 0, chips: start }, ...bands];
}

/** @param {Column} column @param {Column[]} all They share their axes. */
function bands({ name, ink, report }, all) {
  /** @param {Sessions} report @param {keyof Percentiles} p @returns {import("../plot.js").Point[]} */
  const course = (report, p) => bandsFromStart(report).map(({ coup, chips }) => [coup, cents(chips[p])]);
  const chips = all.flatMap(({ report }) => [...course(report, "p5"), ...course(report, "p95")]).map(([, y]) => y);
  const [p5, p25, p50, p75, p95] = PERCENTILES.map((p) => course(report, p));
  return plot({
    title: name,
    x: { label: words.coupsAxis, values: [0, report.plan.coups], write: number, whole: true },
    y: { label: words.chips, values: chips, write: money, whole: true },
    marks: [band(`${ink} outer`, p5, p95), band(`${ink} inner`, p25, p75), line(ink, p50)],
    key: [
      [`${ink} stroke`, words.middle],
      [`${ink} inner`, words.half],
      [`${ink} outer`, words.most],
    ],
    columns: [words.coup, ...words.percentiles],
    rows: report.bands.map(({ coup, chips }) => [number(coup), ...PERCENTILES.map((p) => money(chips[p]))]),
  });
}

/** The first and last bars take in the rare results, and would look likely if they were drawn as wide as they are. @param {Sessions} report */
function barsOf({ histogram }) {
  const bars = histogram.map(({ from, to, share }) => ({ from: cents(from), to: cents(to), share }));
  const width = bars.length > 2 ? bars[1].to - bars[1].from : Infinity;
  return bars.map(({ from, to, share }, i) => {
    const isTail = to - from > width;
    if (!isTail) return { from, to, share, isTail };
    return i === 0 ? { from: to - width, to, share, isTail } : { from, to: from + width, share, isTail };
  });
}

/** @param {Column} column @param {Column[]} all They share their axes. */
function spread({ name, ink, report }, all) {
  const [bars, everyBar] = [barsOf(report), all.flatMap(({ report }) => barsOf(report))];
  return plot({
    title: name,
    x: { label: words.resultAxis, values: everyBar.flatMap(({ from, to }) => [from, to]), write: signed, whole: true },
    y: { label: words.shareAxis, values: [0, ...everyBar.map(({ share }) => share)], write: roundPercent },
    marks: bars.map(({ from, to, share, isTail }) => bar(isTail ? `${ink} outer` : ink, from, to, share)),
    key: bars.some(({ isTail }) => isTail) ? [[`${ink} outer bar`, words.tail]] : [],
    columns: words.spreadColumns,
    rows: report.histogram.map(({ from, to, share }) => [signed(from), signed(to), chance(share)]),
  });
}
