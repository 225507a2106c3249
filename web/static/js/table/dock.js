// The player's own edge of the table: whatever they may do now.

import { get } from "../api.js";
import { backend } from "../backend.js";
import { amountField, button, captioned, form } from "../lib/controls.js";
import { h, icon } from "../lib/dom.js";
import { cents, decimal, money, sum } from "../lib/money.js";
import { announce } from "../lib/notices.js";
import { sentence } from "../lib/say.js";
import { withTerms } from "../lib/terms.js";
import { plain } from "../lib/typed.js";
import { chipFace, chipMark } from "../pieces/chips.js";
import { text } from "../text/index.js";
import { promptOf, shortOfChips } from "./croupier.js";
import { buyChips } from "./dialogs.js";
import { reactButton } from "./reactions.js";
import { sitDown } from "./sit-down.js";
import { turnClock } from "./turn-clock.js";

/** @import { Action, Seat, View } from "../types.js" */
/** @import { LiveTable } from "./live-table.js" */
/** @import { Scene } from "./table-screen.js" */

const USUAL_BANK = 10_000;

/** @param {Scene} scene */
export function dock(scene) {
  const { table } = scene;
  const { timer, you } = table.view;
  return h(
    "section.dock",
    { "aria-label": text.table.dock, tabindex: -1 },
    h(
      "div.status",
      {},
      timer && turnClock(timer),
      h("p.prompt", {}, withTerms(promptOf(table))),
      table.onStage && button("link", text.table.skip, () => table.skip(), { "data-key": "skip" }),
      table.may("back") && button("link", text.table.back, () => table.send({ verb: "back" }), { "data-key": "back" }),
      you && [purse(scene, you), !backend.alone && reactButton(table)],
    ),
    controls(scene),
  );
}

/** @param {Scene} scene @param {Seat} you */
function purse(scene, { stack, stakes, owed }) {
  /** @param {string} kind @param {string} name @param {import("../lib/money.js").Amount} amount */
  const figure = (kind, name, amount) => h(`span.${kind}`, {}, name, " ", h("b", {}, money(amount)));
  const { more } = text.funds;
  return h(
    "p.purse",
    {},
    h(
      "span.sums",
      {},
      figure("chips", text.table.chips, stack),
      stakes.length > 0 && figure("staked", text.table.staked, sum(stakes)),
      owed && figure("owed", text.table.owed, owed),
    ),
    button("round", icon("plus"), () => buyChips(scene), { "aria-label": more, title: more }),
  );
}

/** @param {Scene} scene */
function controls(scene) {
  const { table } = scene;
  const { view } = table;
  const offer = table.may("bank") ?? table.may("bid");
  if (view.closed) return h("div.controls", {}, h("a.button.primary", { href: backend.home }, text.app.toLobby));
  if (!view.you) return sitDown(table);
  if (offer && view.bidder !== view.you.seat) return bankOffer(table, offer);
  if (table.may("turn")) return h("div.controls", {}, move(table, "turn", text.table.turn, { style: "primary" }));
  if (table.may("draw") || table.may("stand")) return choice(scene);
  return wagering(scene);
}

/**
 * A move that ends the player's turn. Pressed again, it would be another move.
 * @param {LiveTable} table @param {string} verb @param {string} label
 * @param {{style?: string, caption?: string | false, open?: boolean, key?: string}} [look]
 */
function move(table, verb, label, { style = "", caption, open = Boolean(table.may(verb)), key = verb } = {}) {
  const action = open && !table.answering && (() => table.answer({ verb }));
  const control = button(`button.${style}`, label, action, { "data-key": key, "data-once": true });
  return caption ? captioned(control, caption) : control;
}

/** @param {LiveTable} table @param {Action} offer */
function bankOffer(table, { verb, min, max }) {
  // A round sum within the limits.
  const step = 10 ** Math.max(String(cents(min)).length - 2, 2);
  const suggested = decimal(Math.min(Math.max(Math.ceil(cents(min) / step) * step, USUAL_BANK), cents(max)));
  const [label, caption] = text.table.offers[verb];
  const submit = { "data-key": verb, "aria-disabled": table.answering, "data-once": true };
  const offer = form(
    "controls",
    (value) => table.answer({ verb, amount: plain(value("amount")) }),
    amountField(text.table.amount(money(min), min === max ? "" : money(max)), suggested),
    move(table, "pass", text.table.pass, { caption: text.table.riskNothing }),
    captioned(h("button.button.primary", submit, label), caption),
  );
  offer.dataset.key = verb;
  return offer;
}

/** What the viewer can lose in this coup: their own stake, or as the banker everyone's. @param {View} view */
function atRisk({ you, banker, bank, seats }) {
  if (banker !== you?.seat) return sum(you?.stakes ?? []);
  return Math.min(sum(seats.flatMap(({ stakes }) => stakes)), cents(bank));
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
  const moves = Object.entries(text.table.moves).map(([verb, label]) =>
    move(table, verb, label, { style: table.may(verb) ? "primary" : "", caption: text.table.moveHints[verb] }),
  );
  return h(
    "div.controls",
    {},
    h("p.risk", {}, text.table.drawRisk(money(atRisk(table.view)))),
    button("button", text.table.bestMove, advise),
    moves,
  );
}

/** @param {Scene} scene */
function wagering(scene) {
  const { table } = scene;
  const { you, dealer, banker, bank, phase, seats } = table.view;
  const banking = banker === you?.seat;
  const alone = seats.every(({ seat, bot, away }) => bot || away || seat === you?.seat);
  const deals = banking || dealer === you?.seat || (alone && table.rules.bank !== "players");
  const short = shortOfChips(table);
  const passes = table.may("pass") && (dealer === you?.seat || phase !== "betting");
  const label = deals ? text.table.deal : text.table.done(Boolean(you?.stakes.length));
  const verb = table.may("deal") ? "deal" : "ready";
  const open = Boolean(table.may(verb)) && !you?.ready;
  return h(
    "div.controls",
    {},
    banking ? h("p.risk", {}, withTerms(text.table.bankRisk(money(atRisk(table.view))))) : rack(scene),
    short && button("button.primary", text.funds.more, () => buyChips(scene), { "data-key": "buy" }),
    !short && !banking && tools(scene),
    passes && move(table, "pass", text.table.pass, { style: "pass", caption: banking && text.table.keep(money(bank)) }),
    move(table, verb, label, { style: short ? "" : "primary", open, key: "deal" }),
  );
}

/** @param {Scene} scene */
function rack({ betting, redraw }) {
  const chips = betting.rack.map((value) => {
    const pick = () => {
      betting.chip = value;
      redraw();
    };
    const state = {
      "aria-label": text.table.chip(money(value), chipMark(value) === money(value) ? "" : chipMark(value)),
      "aria-pressed": value === betting.chip,
    };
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
