// One session of a system over a recorded shoe, coup by coup, beside flat betting.

import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { cents, money, signed } from "../../lib/money.js";
import { text } from "../../text/index.js";
import { section, table } from "../fields.js";
import { number } from "../format.js";
import { line, plot } from "../plot.js";

/** @import { Replayed, Step } from "../types.js" */
/** @typedef {{name: string, ink: string, report: Replayed}} Column */

const words = text.lab.replay;

/** @param {Column[]} columns @param {number} upTo The last coup that is shown. @param {(coup: number) => void} show */
export function replay(columns, upTo, show) {
  const traces = columns.map(({ report }) => report.trace);
  const longest = traces.reduce((a, b) => (b.length > a.length ? b : a));
  const coup = Math.min(upTo, longest.length);
  const names = columns.map(({ name }) => name);
  const start = cents(columns[0].report.plan.bankroll);
  /** @param {Step[]} trace @returns {import("../plot.js").Point[]} */
  const course = (trace) => [
    [0, start],
    ...trace.map((step) => /** @type {[number, number]} */ ([step.coup, cents(step.chips)])),
  ];
  /** @param {string} label @param {(report: Replayed) => string} write */
  const row = (label, write) => [label, ...columns.map(({ report }) => write(report))];
  /** @param {(step: Step) => string} write @returns {(report: Replayed) => string} */
  const now = (write) => (report) => (report.trace[coup - 1] ? write(report.trace[coup - 1]) : words.over);
  const oninput = (/** @type {any} */ { target }) => show(Number(target.value));
  const chart = plot({
    title: words.course,
    x: { label: text.lab.systems.coupsAxis, values: [0, longest.length], write: number, whole: true },
    y: { label: text.lab.systems.chips, values: traces.flatMap(course).map(([, y]) => y), write: money, whole: true },
    marks: columns.map(({ ink, report }) => line(ink, course(report.trace.slice(0, coup)))).reverse(),
    key: columns.map(({ ink, name }) => [`${ink} stroke`, name]),
    columns: [...words.columns, ...names],
    rows: longest.map(({ coup, winner }, i) => [
      coup,
      text.wagerName(winner),
      ...traces.map((trace) => (trace[i] ? words.stakeAndChips(stakeOf(trace[i]), money(trace[i].chips)) : words.over)),
    ]),
  });
  const { faulty } = columns[0].report;
  return [
    section(
      words.heading,
      chart,
      h(
        "div.stepper",
        {},
        button("button", text.lab.previous, coup > 1 && (() => show(coup - 1))),
        h("input", {
          type: "range",
          min: 1,
          max: longest.length,
          "data-value": coup,
          "aria-label": words.slider,
          oninput,
        }),
        button("button", text.lab.next, coup < longest.length && (() => show(coup + 1))),
      ),
      h(
        "div.chosen",
        { role: "status" },
        h("h3", {}, words.coup(coup, longest.length, words.winners[longest[coup - 1].winner])),
        table(
          words.heading,
          ["", ...names],
          [
            row(words.stake, now(stakeOf)),
            row(
              words.result,
              now(({ net }) => signed(net)),
            ),
            row(
              text.lab.systems.chips,
              now(({ chips }) => money(chips)),
            ),
          ],
        ),
      ),
    ),
    section(
      words.whole,
      table(
        words.whole,
        ["", ...names],
        [
          row(words.result, ({ net }) => signed(net)),
          row(words.expected, ({ expected_loss }) => number(-expected_loss, 2)),
          row(words.staked, ({ mean_staked }) => money(Math.round(100 * mean_staked))),
          row(words.drawdown, ({ drawdown }) => money(drawdown)),
          row(words.endedBy, ending),
        ],
      ),
      faulty > 0 && h("p.warning", {}, words.faulty(faulty)),
      h("p", {}, words.warning),
    ),
  ];
}

/** @param {Step} step */
function stakeOf({ wager, stake }) {
  return wager ? words.on(money(stake), text.wagerName(wager)) : words.satOut;
}

/** @param {Replayed} report */
function ending(report) {
  return words.endings[["ruin", "target", "stopped"].find((why) => report[why] > 0) ?? "shoe"];
}
