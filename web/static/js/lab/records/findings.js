// What an audit found: how the file was read, its faults, and its results beside the odds.

import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { clause, GAP, sentence } from "../../lib/say.js";
import { text } from "../../text/index.js";
import { WINNERS } from "../coups.js";
import { section, table } from "../fields.js";
import { number } from "../format.js";
import { bar, plot } from "../plot.js";

/** @import { Audited, Compared } from "../types.js" */

const words = text.lab.records;
const MOST_LAYOUTS = 8;
const MOST_PATTERNS = 30;

/** @param {Audited} audit */
export function reading({ reading }) {
  const layouts = reading.layouts.slice(0, MOST_LAYOUTS).map((layout) => {
    const parts = Object.entries(layout).map(([name, value]) =>
      h("div", {}, h("dt", {}, words.layout[name] ?? name), h("dd", {}, settingOf(name, value))),
    );
    return h("dl.read-as", {}, parts);
  });
  return section(words.reading, h("p", {}, reading.notes_say.map((note) => sentence(note, "")).join(GAP)), layouts);
}

/** @param {string} name @param {any} value */
function settingOf(name, value) {
  if (name === "header" && value < 0) return words.none;
  if (Array.isArray(value)) return value.join(", ");
  if (typeof value !== "object") return words.settings[name]?.[value] ?? value;
  return Object.entries(value)
    .map((pair) => pair.join(" = "))
    .join(", ");
}

/** @param {Audited} audit @param {number} shown @param {() => unknown} showMore */
export function faults({ faults, fault_count, patterns, notes_say, coups, game, decks }, shown, showMore) {
  const kinds = patterns
    .slice(0, MOST_PATTERNS)
    .map(({ say, what, times, of }) => [h("span.prize", {}, clause(say, what)), number(times), number(of)]);
  const items = faults
    .slice(0, shown)
    .map(({ coup, line, sheet, say, message }) =>
      h("li", {}, h("b", {}, words.place(coup, line, sheet)), GAP, sentence(say, message)),
    );
  return section(
    words.faults,
    h("p.verdict", { "data-passed": String(fault_count === 0) }, words.verdict(fault_count, coups)),
    h(
      "p.aside",
      {},
      words.under(text.games[game], text.lab.deckCount(decks)),
      notes_say.map((note) => GAP + sentence(note, "")),
    ),
    fault_count > 0 && [
      table(words.byKind, words.kindColumns, kinds),
      h("ul.misdeals", {}, items),
      items.length < faults.length && h("div.row", {}, button("button", words.moreFaults, showMore)),
      items.length < fault_count && h("p.aside", {}, words.listed(number(items.length), number(fault_count))),
    ],
  );
}

/** @param {Audited} audit */
export function comparison({ winners, streaks }) {
  if (winners.p_value === null) return undefined;
  const lengths = streaks.lengths.map((_, i) => (i + 1 < streaks.lengths.length ? number(i + 1) : words.orMore(i + 1)));
  return section(
    words.comparison,
    h(
      "div.plots",
      {},
      compared(
        words.winners,
        words.winner,
        words.coupsAxis,
        WINNERS.map(text.wagerName),
        WINNERS.map((winner) => winners.counts[winner]),
        winners.p_value,
      ),
      compared(words.streaks, words.length, words.streaks, lengths, streaks.lengths, streaks.p_value),
    ),
    h("p.aside", {}, words.aboutP),
  );
}

/** @param {string} title @param {string} across @param {string} up @param {string[]} names @param {Compared[]} counts @param {number | null} p */
function compared(title, across, up, names, counts, p) {
  const WIDTH = 0.38;
  const chart = plot({
    title,
    x: { label: across, values: [-0.5, names.length - 0.5], ticks: [...names.keys()], write: (i) => names[i] },
    y: {
      label: up,
      values: [0, ...counts.flatMap(({ seen, expected }) => [seen, expected])],
      write: number,
      whole: true,
    },
    marks: counts.flatMap(({ seen, expected }, i) => [
      bar("first", i - WIDTH, i, seen),
      bar("second outer", i, i + WIDTH, expected),
    ]),
    key: [
      ["first bar", words.seen],
      ["second outer bar", words.expected],
    ],
    columns: [across, words.seen, words.expected],
    rows: counts.map(({ seen, expected }, i) => [names[i], number(seen), number(expected, 1)]),
  });
  return h("div.judged", {}, chart, h("p", {}, judgement(p)));
}

/** @param {number | null} p */
function judgement(p) {
  if (p === null) return words.tooFew;
  if (p < 0.0001) return words.veryUnusual(number(0.0001, 4));
  return p < 0.05 ? words.unusual(number(p, 4)) : words.usual(number(p, 2));
}
