// What the croupier says. The reasons come from the server; the page only chooses which to show.

import { h } from "../lib/dom.js";
import { cents, money } from "../lib/money.js";
import { sentence } from "../lib/notices.js";
import { text } from "../text/index.js";

/** @import { TableEvent, View } from "../types.js" */
/** @import { LiveTable } from "./live-table.js" */
/** @import { Scene } from "./table-screen.js" */

/** Events that the felt shows well enough, and that would drown the rest. */
const SMALL_TALK = ["ready", "bet", "clear", "commit", "reveal", "word", "sit", "buy"];

/** @param {TableEvent} event @param {View} view */
export function worthAnnouncing(event, view) {
  if (event.event === "card") return Boolean(event.cards);
  const ofOthers = event.seat !== view.you?.seat;
  return !(ofOthers && (event.payment || SMALL_TALK.includes(event.event)));
}

/** What the table waits for, addressed to the viewer where it waits for them. @param {LiveTable} table */
export function promptOf(table) {
  const { view } = table;
  const words = text.prompts;
  if (view.closed) return words.closed;
  if (table.onStage) return words.dealing;
  if (table.may("turn")) return words.turn;
  if (table.may("draw") || table.may("stand")) {
    const hand = view.hands.find(({ holder }) => holder === view.you?.seat);
    return words.choose(hand?.total ?? 0, Boolean(table.may("draw")), Boolean(table.may("stand")));
  }
  const bank = table.may("bank");
  if (bank) return words.bank(money(bank.min), bank.min === bank.max);
  if (!view.you || view.phase !== "betting") return table.named(view.prompt);
  if (view.you.ready) {
    const awaited = view.seats.filter(({ seat }) => view.waiting.includes(seat));
    return words.waiting(awaited.map(({ name }) => name));
  }
  if (view.banker === view.you.seat) return words.banking;
  if (view.you.stakes.length === 0) return words.bet;
  return view.dealer === view.you.seat ? words.holding : words.staked;
}

/** @param {LiveTable} table @returns {[string, string]} */
function verdict({ view, calls }) {
  const mine = (view.payments ?? []).filter(({ seat }) => seat === view.you?.seat);
  const net = mine.reduce((total, payment) => total + cents(payment.net), 0);
  const call = `${sentence(view.last?.verdict ?? "")} ${mine.length ? text.table.outcome(net, money(Math.abs(net))) : ""}`;
  const shoeNews = calls.findLast(({ event }) => ["deal", "cut", "shoe"].includes(event));
  const reasons = mine.length ? mine.map(({ reason }) => reason) : (view.last?.reasons ?? []);
  return [
    call,
    [...reasons, ...(shoeNews && shoeNews.event !== "deal" ? [shoeNews.text] : [])].map(sentence).join(" "),
  ];
}

/** @param {Scene} scene @returns {[call: string, detail: string]} */
function speech({ table, advice }) {
  const { view, onStage, calls } = table;
  if (advice?.event === view.last_event && !onStage) return [text.table.bestMove, advice.words];
  if (onStage ? view.last : view.last && view.phase === "betting") return verdict(table);
  const [before, last] = [undefined, undefined, ...calls.filter(({ event }) => !SMALL_TALK.includes(event))].slice(-2);
  if (onStage) return [onStage.text, onStage.event === "card" && before?.event === "draw" ? before.text : ""];
  if (view.last) return [verdict(table)[0], last?.text ?? ""];
  return view.phase === "playing" ? [last?.text ?? "", ""] : [text.table.welcome(view.you?.name), last?.text ?? ""];
}

/** @param {Scene} scene */
export function croupier(scene) {
  const [call, detail] = speech(scene);
  return h("div.croupier", {}, h("p.call", { "data-key": call }, call), h("p.detail", {}, detail));
}
