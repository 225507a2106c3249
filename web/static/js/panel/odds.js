import { figures } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { cents, money, percent, signed } from "../lib/money.js";
import { clause, sentence, term } from "../lib/say.js";
import { rangeOf, spotsOf } from "../table/layout.js";
import { text } from "../text/index.js";

/** @import { Odds, Rules } from "../types.js" */

/** @param {import("../table/live-table.js").LiveTable} table */
export function odds({ view, rules }) {
  const { you } = view;
  return [
    you && [
      h("h2", {}, text.odds.sitting),
      figures([
        [text.odds.result, signed(you.net)],
        [text.odds.expected, signed(-cents(you.expected_cost))],
      ]),
      you.owed && h("p", {}, text.odds.owed(money(you.owed))),
      h("p.aside", {}, text.odds.luck),
    ],
    rules.wagers ? wagers(rules, view.odds) : houseRules(rules),
  ];
}

/** @param {Rules} rules @param {Odds | undefined} next */
function wagers(rules, next) {
  const { main, sides } = spotsOf(rules);
  const rows = [...main, ...sides].map((spot) => {
    const found = next?.wagers.find(({ name }) => name === spot.wager);
    const known = found?.unknown ? undefined : found;
    const commission = rules.wagers?.find(({ name }) => name === spot.wager)?.commission;
    const terms = [
      text.table.limits(rangeOf(spot)),
      commission && text.odds.commission(commission),
      found?.unknown && sentence(found.unknown_say, found.unknown),
    ];
    return h(
      "tbody",
      {},
      h(
        "tr",
        {},
        h("th", { scope: "row" }, spot.title),
        h("td", {}, known ? percent(known.win_chance, 2) : text.odds.unknown),
        h("td.edge", {}, known ? percent(known.house_edge, 3) : text.odds.unknown),
      ),
      h(
        "tr",
        {},
        h("td", { colspan: 3 }, payTable(rules, spot.wager ?? ""), h("p.aside", {}, terms.filter(Boolean).join(" · "))),
      ),
    );
  });
  const headings = text.odds.columns.map((heading) => h("th", { scope: "col" }, heading));
  return [
    h("h2", {}, text.odds.next),
    next && h("p.aside", {}, text.odds.exact(next.unseen)),
    h("table.edges", {}, h("thead", {}, h("tr", {}, headings)), rows),
  ];
}

/** @param {Rules} rules @param {string} wager */
export function payTable(rules, wager) {
  const lines = (rules.pay_tables?.[wager] ?? []).map(({ name, when, say, odds_text }) =>
    h(
      "li",
      {},
      h("span", {}, name && h("b", {}, text.app.labelled(term("prize", name))), clause(say, when)),
      h("b", {}, term("odds", odds_text)),
    ),
  );
  return h("ul.pay-table", {}, lines);
}

/** @param {Rules} rules */
function houseRules(rules) {
  const words = text.odds.rules;
  const lines = [
    words.stakes(rangeOf(spotsOf(rules).main[0])),
    rules.bank === "players" ? words.bank(money(rules.min_bank)) : words.houseBank,
    rules.cagnotte && words.cagnotte(rules.cagnotte),
    words.punter[rules.punter_five ?? ""],
    words.banker[rules.banker_draw ?? ""],
  ];
  const items = lines.map((line) => line && h("li", {}, line));
  return [h("h2", {}, words.heading), h("ul.plain-list", {}, items)];
}
