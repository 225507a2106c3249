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
/** Events between coups that are worth a word after the result. */
const NEWS = ["cut", "shoe", "commission", "bank-end", "bank-begin", "bid", "banco", "avec", "cash-out"];
/** About how many letters fill a line on a phone, where the croupier has four. */
const LINE = 53;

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
    return awaited.length > 0 ? words.waiting(awaited.map(({ name }) => name)) : table.named(view.prompt);
  }
  if (view.banker === view.you.seat) return words.banking;
  if (view.you.stakes.length === 0) return view.legal.some(({ verb }) => verb === "bet") ? words.bet : words.short;
  return view.dealer === view.you.seat ? words.holding : words.staked;
}

/** The result, and as much of the why as fits. @param {LiveTable} table @param {string} verdict @returns {string[]} */
function summingUp({ view, rules, calls }, verdict) {
  const mine = (view.payments ?? []).filter(({ seat }) => seat === view.you?.seat);
  const net = mine.reduce((total, payment) => total + cents(payment.net), 0);
  const outcome = mine.length > 0 ? text.table.outcome(net, money(Math.abs(net))) : "";
  const paid = mine.map(({ wager = "", outcome, reason }) =>
    rules.wagers && outcome === "lose" ? text.table.lost(text.wagerName(wager), reason) : reason,
  );
  const latest = calls.findLast(({ event }) => event === "result" || NEWS.includes(event));
  const news = latest && !latest.result ? [latest.text] : [];
  const draws = view.last?.reasons ?? [];
  const details = [[...draws, ...paid, ...news], [...paid, ...news], news.length ? news : paid.slice(0, 1)];
  const written = details.map((parts) => parts.map(sentence));
  const call = `${sentence(verdict)} ${outcome}`;
  const room = (call.length < LINE ? 3 : 2) * LINE;
  return [call, ...(written.find((parts) => parts.join(" ").length <= room) ?? written[2])];
}

/** The call, and then its details. @param {Scene} scene @returns {string[]} */
function speech({ table, advice }) {
  const { view, onStage, calls } = table;
  if (advice?.event === view.last_event && !onStage) return ["", advice.words];
  if (view.last) return summingUp(table, view.last.verdict);
  const [last, before] = calls.filter(({ event }) => !SMALL_TALK.includes(event)).reverse();
  if (!onStage && last?.event === "card" && !last.cards) return [table.named(view.prompt)];
  if (view.phase === "playing" || onStage) return [last?.text ?? "", before?.event === "draw" ? before.text : ""];
  return [text.table.welcome(view.you?.name), last?.text ?? ""];
}

/** @param {Scene} scene */
export function croupier(scene) {
  const [call, ...details] = speech(scene);
  const sentences = details.map((detail) => [h("span", {}, detail), " "]);
  return h("div.croupier", {}, h("p.call", { "data-key": call }, call), h("p.detail", {}, sentences));
}
