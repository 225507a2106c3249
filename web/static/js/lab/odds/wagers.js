// The odds of the next coup: the winners' chances, and each wager with its pay table.

import { figures } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { percent } from "../../lib/money.js";
import { clause, listed, sentence, term } from "../../lib/say.js";
import { text } from "../../text/index.js";
import { WINNERS } from "../coups.js";
import { table } from "../fields.js";
import { chance, fraction, number } from "../format.js";

/** @import { Priced, PricedWager } from "../types.js" */

const words = text.lab.odds;

/** @param {Priced} priced */
export function winnersChances({ ways, deals }) {
  return figures(WINNERS.map((winner) => [text.wagerName(winner), percent(fraction(`${ways[winner]}/${deals}`), 3)]));
}

/** The main wagers come first. @param {Priced} priced */
export function wagerNames({ wagers }) {
  return [...new Set([...WINNERS, ...Object.keys(wagers)])].filter((name) => Object.hasOwn(wagers, name));
}

/** @param {PricedWager} wager @param {string} name */
export function prizes({ prizes, stdev, ev }, name) {
  const rows = prizes.map((prize) => [
    h("span.prize", {}, clause(prize.say, term("prize", prize.name))),
    listed(prize.odds.map((odds) => term("odds", odds))),
    chance(prize.chance, 3),
    percent(prize.return, 3),
  ]);
  return [
    table(words.payTable(text.wagerName(name)), words.prizeColumns, rows),
    h("p.aside.exact", {}, words.exactly(ev, number(stdev, 3))),
  ];
}

/** @param {Priced} priced */
export function wagerList(priced) {
  const items = wagerNames(priced).map((name) => {
    const wager = priced.wagers[name];
    return h(
      "details.wager",
      { "data-key": name },
      h(
        "summary",
        {},
        h("span", {}, text.wagerName(name)),
        h("span", {}, h("span.unseen", {}, words.wins), chance(wager.hit_rate)),
        h("span.edge", {}, h("span.unseen", {}, words.edge), percent(wager.house_edge, 3)),
      ),
      prizes(wager, name),
    );
  });
  const head = [words.wager, words.wins, words.edge].map((title) => h("span", {}, title));
  const unknown = (priced.unknown_say ?? []).map((why) =>
    h("p.aside", {}, sentence(why, "", { wagerName: text.wagerName })),
  );
  return [h("div.wagers", {}, h("p", { "aria-hidden": true }, head), items), unknown];
}
