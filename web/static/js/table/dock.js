// The player's own edge of the table: whatever they may do now.

import { get } from "../api.js";
import { amountField, button, form } from "../lib/controls.js";
import { h, icon } from "../lib/dom.js";
import { cents, decimal, money, sum } from "../lib/money.js";
import { announce } from "../lib/notices.js";
import { sentence } from "../lib/say.js";
import { chipFace } from "../pieces/chips.js";
import { text } from "../text/index.js";
import { promptOf, shortOfChips } from "./croupier.js";
import { buyChips } from "./dialogs.js";
import { sitDown } from "./sit-down.js";
import { turnClock } from "./turn-clock.js";

/** @import { Action } from "../types.js" */
/** @import { LiveTable } from "./live-table.js" */
/** @import { Scene } from "./table-screen.js" */

const USUAL_BANK = 10_000;

/** @param {Scene} scene */
export function dock(scene) {
  const { table } = scene;
  const { timer, you } = table.view;
  const purse = you && [
    h("span", {}, text.table.chips, " ", h("b", {}, money(you.stack))),
    you.stakes.length > 0 && h("span.staked", {}, text.table.staked, " ", h("b", {}, money(sum(you.stakes)))),
    button("round", icon("plus"), () => buyChips(table), { "aria-label": text.table.buy, title: text.table.buy }),
  ];
  return h(
    "section.dock",
    { "aria-label": text.table.dock, tabindex: -1 },
    h(
      "div.status",
      {},
      timer && turnClock(timer),
      h("p.prompt", {}, promptOf(table)),
      table.onStage && button("link", text.table.skip, () => table.skip()),
      h("p.purse", {}, purse),
    ),
    controls(scene),
  );
}

/** @param {Scene} scene */
function controls(scene) {
  const { table } = scene;
  const { view } = table;
  const offer = table.may("bank") ?? table.may("bid");
  if (view.closed) return h("div.controls", {}, h("a.button.primary", { href: "/" }, text.app.toLobby));
  if (!view.you) return sitDown(table);
  if (offer && view.bidder !== view.you.seat) return bankOffer(table, offer);
  if (table.may("turn")) return h("div.controls", {}, move(table, "turn", text.table.turn, "primary"));
  if (table.may("draw") || table.may("stand")) return choice(scene);
  return wagering(scene);
}

/** @param {LiveTable} table @param {string} verb @param {string} label */
function move(table, verb, label, style = "") {
  const action = table.may(verb) && (() => table.answer({ verb }));
  return button(`button.${style}`, label, action, { "data-key": verb });
}

/** @param {LiveTable} table @param {Action} offer */
function bankOffer(table, { verb, min, max }) {
  // A round sum within the limits.
  const step = 10 ** Math.max(String(cents(min)).length - 2, 2);
  const suggested = decimal(Math.min(Math.max(Math.ceil(cents(min) / step) * step, USUAL_BANK), cents(max)));
  const offer = form(
    "controls",
    (value) => table.answer({ verb, amount: value("amount").trim() }),
    amountField(text.table.amount(money(min), money(max)), suggested),
    move(table, "pass", text.table.pass),
    h("button.button.primary", {}, verb === "bid" ? text.table.bid : text.table.takeBank),
  );
  offer.dataset.key = verb;
  return offer;
}

/** @param {Scene} scene */
function choice(scene) {
  const { table } = scene;
  const advise = async () => {
    const { id, last_event } = table.view;
    const { reason, say } = await get(`/tables/${id}/advice`);
    scene.advice = { event: last_event, words: sentence(say, reason) };
    announce(scene.advice.words);
    scene.redraw();
  };
  return h(
    "div.controls",
    {},
    button("button", text.table.bestMove, advise),
    ["draw", "stand"].map((verb) => move(table, verb, text.table.moves[verb], table.may(verb) ? "primary" : "")),
  );
}

/** @param {Scene} scene */
function wagering(scene) {
  const { table } = scene;
  const { you, dealer, banker, phase, seats } = table.view;
  const banking = banker === you?.seat;
  const alone = seats.every(({ seat, bot }) => bot || seat === you?.seat);
  const deals = banking || dealer === you?.seat || (alone && table.rules.bank !== "players");
  const short = shortOfChips(table.view);
  const passes = table.may("pass") && (dealer === you?.seat || phase !== "betting");
  const label = deals ? text.table.deal : text.table.done(Boolean(you?.stakes.length));
  const verb = table.may("deal") ? "deal" : "ready";
  const finish = table.may(verb) && !you?.ready && (() => table.answer({ verb }));
  return h(
    "div.controls",
    {},
    short && button("button.primary", text.table.buy, () => buyChips(table), { "data-key": "buy" }),
    !short && !banking && [rack(scene), tools(scene)],
    passes && move(table, "pass", text.table.pass, "pass"),
    button(short ? "button" : "button.primary", label, finish, { "data-key": "deal" }),
  );
}

/** @param {Scene} scene */
function rack({ betting, redraw }) {
  const chips = betting.rack.map((value) => {
    const pick = () => {
      betting.chip = value;
      redraw();
    };
    const state = { "aria-label": text.table.chip(money(value)), "aria-pressed": value === betting.chip };
    return button("chip-button", chipFace(value), pick, state);
  });
  return h("div.rack", { role: "group", "aria-label": text.table.rack }, chips);
}

/** @param {Scene} scene */
function tools({ betting }) {
  const buttons = Object.entries(betting.tools()).map(([tool, action]) =>
    button("tool", [icon(tool), text.table.tools[tool]], action),
  );
  return h("div.tools", {}, buttons);
}
