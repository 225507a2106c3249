// The bank on the felt of chemin de fer and banque, and the calls against it.

import { button, captioned } from "../lib/controls.js";
import { h, icon } from "../lib/dom.js";
import { cents, money } from "../lib/money.js";
import { explain } from "../lib/terms.js";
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
  const terms = ["bank", "banco", ...(rules.game === "banque" ? ["cheval"] : ["avec", "suivi"]), "covered", "cagnotte"];
  const about = text.table.glossary;
  return h(
    "p.bank",
    {},
    view.bank && chipStack(cents(view.bank)),
    h("span", {}, title),
    view.bank && h("b", {}, money(view.bank)),
    rules.bank === "players" &&
      button("round", icon("ask"), () => explain(about, terms), { "aria-label": about, "aria-haspopup": "dialog" }),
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
    const risk = action ? money(action.stakes) : "";
    // Three to a row leave no room for the amount beside the name.
    const [label, caption] = wager
      ? [text.table.callOn(name, text.wagerName(wager)), text.table.sideCallHint(risk)]
      : [text.table.callFor(name, risk), text.table.callHints[verb]];
    const called = Boolean(you?.stakes.some((stake) => stake.call === verb && stake.wager === wager));
    const call = action && (() => betting.call(verb, wager));
    return captioned(button("call-button", label, call, { "aria-pressed": called }), caption);
  });
  return h("div.calls", {}, buttons);
}
