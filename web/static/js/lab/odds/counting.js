// What a card counter wins on a wager.

import { figures } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { percent } from "../../lib/money.js";
import { paragraph } from "../../lib/say.js";
import { text } from "../../text/index.js";
import { table } from "../fields.js";
import { estimate, number, roundPercent } from "../format.js";
import { bar, plot } from "../plot.js";

/** @typedef {{from: number | null, below: number | null, frequency: number, edge: number}} AtCount */

const words = text.lab.count;

/** @param {number} value */
const plain = (value) => number(value, Number.isInteger(value) ? 0 : 2);
/** @param {number} value */
const units = (value) => number(value, 3);
/** @param {number} value */
const share = (value) => percent(value, 2);

/** @param {Record<string, any>} count The reply of the count's route. */
export function counted(count) {
  /** @param {Record<string, any>} from @param {string} name @param {(value: number) => string} write */
  const figure = (from, name, write) => estimate(from[name], from[`${name}_error`], write);
  const { study, tags, trigger } = count;
  const exact = count.perfect ? count : study;
  const rows = [
    exact && [words.expected, figure(exact, "expected_units_per_shoe", units)],
    [words.stdev, figure(count, "stdev_per_shoe", units)],
    count.bankroll && [words.bankroll(percent(count.risk, 0)), figure(count, "bankroll", number)],
    study && [words.ceiling, figure(study, "perfect_units_per_shoe", units)],
    [words.uncounted, percent(count.house_edge, 3)],
  ];
  return [
    h(
      "p",
      {},
      paragraph(words.over(text.wagerName(count.wager), number(count.shoes)), count.interrupted && text.lab.cutShort),
    ),
    figures([
      [words.won, figure(count, "units_per_shoe", units)],
      [words.rate, figure(count, "bet_rate", share)],
      [words.edge, figure(count, "edge", share)],
    ]),
    tags && [
      table(words.tags, [words.card, ..."A23456789", "10"], [[words.tag, ...tags.map(plain)]]),
      h("p", {}, trigger === null ? words.noTrigger : words.betFrom(plain(trigger))),
    ],
    study && edges(study.counts),
    table(words.more, ["", words.value], rows.filter(Boolean)),
    h("p.aside", {}, paragraph(text.lab.errors, words.warning)),
  ];
}

/** @param {AtCount[]} counts */
function edges(counts) {
  const width =
    counts.map(({ from, below }) => (from === null || below === null ? 0 : below - from)).find(Boolean) ?? 1;
  const spans = counts.map(({ from, below }) =>
    from === null ? [Number(below) - width, Number(below)] : [from, from + width],
  );
  /** @param {AtCount} at */
  const name = ({ from, below }) =>
    from === null ? words.below(plain(Number(below))) : below === null ? words.andUp(plain(from)) : plain(from);
  return plot({
    title: words.byCount,
    x: { label: words.trueCount, values: spans.flat(), write: plain },
    y: { label: words.yourEdge, values: [0, ...counts.map(({ edge }) => edge)], write: roundPercent },
    marks: counts.map(({ edge }, i) => bar(edge > 0 ? "first" : "second", spans[i][0], spans[i][1], edge)),
    columns: [words.trueCount, words.frequency, words.yourEdge],
    rows: counts.map((at) => [name(at), share(at.frequency), share(at.edge)]),
  });
}
