// The bank on the felt of chemin de fer and banque, and the calls against it.

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { cents, money } from "../lib/money.js";
import { chipStack } from "../pieces/chips.js";
import { text } from "../text/index.js";

/** @import { Spot } from "./layout.js" */
/** @import { LiveTable } from "./live-table.js" */
/** @import { Scene } from "./table-screen.js" */

/** @param {LiveTable} table */
export function bank({ view, rules }) {
  const owner = view.seats.find(({ seat }) => seat === (view.banker ?? view.bidder))?.name;
  let title = text.table.noBank;
  if (rules.bank === "house") title = text.table.houseBank;
  else if (owner) title = (view.banker ? text.table.bankOf : text.table.bidOf)(owner);
  return h(
    "p.bank",
    {},
    view.bank && chipStack(cents(view.bank)),
    h("span", {}, title),
    view.bank && h("b", {}, money(view.bank)),
  );
}

/** Banco and avec la table, under the spots that they apply to. @param {Scene} scene @param {Spot[]} spots */
export function calls({ table, betting }, spots) {
  const { suivi, you } = table.view;
  const firstCall = you && you.seat === suivi;
  const offered = spots.map(({ wager }) => ({ verb: "banco", wager }));
  if (spots.length === 1) offered.push({ verb: "avec", wager: undefined });
  const buttons = offered.map(({ verb, wager }) => {
    const action = table.may(verb, wager);
    const name = text.table.calls[verb === "banco" && firstCall ? "suivi" : verb];
    const label = [name, action && " ", action && h("b", {}, money(action.stakes))];
    return button("call-button", label, action && (() => betting.call(verb, wager)), {
      "aria-label": wager && text.table.callOn(name, text.wagerName(wager)),
      "aria-pressed": Boolean(you?.stakes.some((stake) => stake.call === verb && stake.wager === wager)),
      title: text.table.callHints[verb],
    });
  });
  return h("div.calls", {}, buttons);
}
