// Charts. The marks stretch with the page, and the words around them keep their size.

import { h, svg } from "../lib/dom.js";
import { text } from "../text/index.js";
import { folded, table } from "./fields.js";

/** @import { Child } from "../lib/dom.js" */
/**
 * It covers its `values`. `ticks` take the place of round numbers.
 * @typedef {{label: string, values: number[], write: (value: number) => string, ticks?: number[], whole?: boolean}} Axis
 */
/** @typedef {[x: number, y: number]} Point */
/** Each takes the classes that say how it looks. @typedef {{ink: string, points: Point[], closed?: boolean}} Mark */

const STEPS = 5;

/** @param {Axis} axis @param {boolean} [widen] Takes the ends out to round numbers. */
function scaled({ values, ticks, whole }, widen) {
  let [low, high] = values.reduce(([low, high], v) => [Math.min(low, v), Math.max(high, v)], [Infinity, -Infinity]);
  const rough = Math.max((high - low) / STEPS || 1, whole ? 1 : 0);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const first = widen ? Math.floor(low / step) : Math.ceil(low / step);
  const last = widen ? Math.max(Math.ceil(high / step), first + 1) : Math.floor(high / step);
  if (widen) [low, high] = [first * step, last * step];
  return {
    ticks: ticks ?? Array.from({ length: last - first + 1 }, (_, i) => (first + i) * step),
    at: (/** @type {number} */ value) => Number(((100 * (value - low)) / (high - low || 1)).toFixed(2)),
  };
}

/** @param {string} ink @param {Point[]} points @returns {Mark} */
export function line(ink, points) {
  return { ink: `stroke ${ink}`, points };
}

/** The area between two lines. @param {string} ink @param {Point[]} lower @param {Point[]} upper @returns {Mark} */
export function band(ink, lower, upper) {
  return { ink: `area ${ink}`, points: [...lower, ...upper.toReversed()], closed: true };
}

/** @param {string} ink @param {number} from @param {number} to @param {number} height */
export function bar(ink, from, to, height) {
  /** @param {number} y @returns {Point[]} */
  const edge = (y) => [from, to].map((x) => [x, y]);
  return band(`bar ${ink}`, edge(0), edge(height));
}

/**
 * @param {object} chart
 * @param {string} chart.title @param {Axis} chart.x @param {Axis} chart.y @param {Mark[]} chart.marks
 * @param {[ink: string, meaning: string][]} [chart.key]
 * @param {Child[]} chart.columns @param {Child[][]} chart.rows The same figures, as a table.
 */
export function plot({ title, x, y, marks, key = [], columns, rows }) {
  const [across, up] = [scaled(x), scaled(y, true)];
  const paths = marks.map(({ ink, points, closed }) => {
    const d = `M${points.map(([x, y]) => `${across.at(x)} ${100 - up.at(y)}`).join("L")}${closed ? "Z" : ""}`;
    return svg("path", { class: ink, d });
  });
  const grid = svg("path", { class: "grid", d: up.ticks.map((tick) => `M0 ${100 - up.at(tick)}h100`).join("") });
  /** @param {Axis} axis @param {ReturnType<typeof scaled>} scale */
  const labels = (axis, { ticks, at }) => ticks.map((tick) => h("span", { "--at": `${at(tick)}%` }, axis.write(tick)));
  const meanings = key.map(([ink, meaning]) => h("li", {}, h("span", { class: `swatch ${ink}` }), meaning));
  return h(
    "figure.plot",
    { "data-key": title },
    h("figcaption", {}, title),
    h(
      "div.frame",
      { role: "img", "aria-label": text.lab.plotted(y.label, x.label) },
      h("span.y-label", {}, y.label),
      h("div.y-ticks", {}, labels(y, up)),
      svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, grid, paths),
      h("div.x-ticks", {}, labels(x, across)),
      h("span.x-label", {}, x.label),
    ),
    key.length > 0 && h("ul.plot-key", {}, meanings),
    folded(text.lab.figures, table(title, columns, rows)),
  );
}
