// What the croupier says. The reasons come from the server; the page only chooses which to show.

import { h } from "../lib/dom.js";
import { overflows, tighten } from "../lib/fit.js";
import { money } from "../lib/money.js";
import { asSentence, clause, GAP, paragraph, sentence } from "../lib/say.js";
import { withTerms } from "../lib/terms.js";
import { text } from "../text/index.js";
import { sideOf, spotsOf } from "./layout.js";
import { otherMovements, ownNet, ownPayments } from "./own-chips.js";

/** @import { Result, TableEvent, View } from "../types.js" */
/** @import { LiveTable } from "./live-table.js" */
/** @import { Scene } from "./table-screen.js" */
/** @typedef {{call: string, details: {words: string, weight: number}[]}} Speech */

/** Events that the felt shows well enough, and that would drown the rest. */
const SMALL_TALK = ["ready", "bet", "clear", "commit", "reveal", "word", "sit", "buy"];
/** Events between coups that are worth a word after the result. */
const NEWS = ["cut", "shoe", "bank-end", "bank-begin", "bid", "banco", "avec", "cash-out", "away"];
/** Which sentences the croupier keeps when there is no room for all: the highest. */
const WEIGHT = { loss: 1, draw: 2, payment: 3, news: 4 };

/** @param {TableEvent} event @param {View} view */
export function worthAnnouncing(event, view) {
  if (event.event === "card") return Boolean(event.cards);
  const ofOthers = event.seat !== view.you?.seat;
  return !(ofOthers && (event.payment || SMALL_TALK.includes(event.event)));
}

/** Reports whether the viewer has too little for the table's main stake, or for a bank that nobody else can put up. @param {LiveTable} table */
export function shortOfChips(table) {
  const { phase, you, banker, prompt_say } = table.view;
  if (!you || table.onStage) return false;
  if (prompt_say.id === "prompt.no-banker") return true;
  const punting = phase === "betting" && you.seat !== banker && you.stakes.length === 0;
  return punting && !table.may("bet", spotsOf(table.rules).main[0].wager);
}

/** What the table waits for, addressed to the viewer where it waits for them. @param {LiveTable} table */
export function promptOf(table) {
  const { view } = table;
  const words = text.prompts;
  if (view.closed) return words.closed;
  if (table.onStage) return words.dealing;
  if (view.you?.away) return words.away;
  if (table.may("turn")) return words.turn;
  if (table.may("draw") || table.may("stand")) {
    const hand = view.hands.find(({ holder }) => holder === view.you?.seat);
    return words.choose(hand?.total ?? 0, Boolean(table.may("draw")), Boolean(table.may("stand")));
  }
  const bank = table.may("bank");
  if (bank) return words.bank(money(bank.min), bank.min === bank.max);
  if (!view.you || view.phase !== "betting") return table.prompt;
  if (view.you.ready) {
    const awaited = view.seats.filter(({ seat, away }) => !away && view.waiting.includes(seat));
    return awaited.length > 0 ? words.waiting(awaited.map(({ name }) => name)) : table.prompt;
  }
  if (view.banker === view.you.seat) return words.banking;
  if (shortOfChips(table)) return words.short;
  if (view.you.stakes.length === 0) return words.bet(sideOf(table.rules, view.you.seat));
  return view.dealer === view.you.seat ? words.holding : words.staked;
}

/** The result, and why. @param {LiveTable} table @param {Result} last @returns {Speech} */
function summingUp({ view, rules, calls }, last) {
  const [mine, net] = [ownPayments(view), ownNet(view)];
  const outcome = mine.length > 0 ? text.table.outcome(Math.sign(net), money(Math.abs(net))) : "";
  const draws = last.reasons.map((reason, i) => ({
    words: sentence(last.reasons_say?.[i], reason),
    weight: WEIGHT.draw,
  }));
  const paid = mine.map(({ wager = "", outcome, reason, say }) => {
    const lost = outcome === "lose";
    const words =
      lost && rules.wagers ? text.table.lost(text.wagerName(wager), clause(say, reason)) : clause(say, reason);
    return { words, weight: lost ? WEIGHT.loss : WEIGHT.payment };
  });
  const latest = calls.findLast(({ event }) => event === "result" || NEWS.includes(event));
  const news = latest && !latest.result ? [{ words: latest.text, weight: WEIGHT.news }] : [];
  return { call: paragraph(sentence(last.verdict_say, last.verdict), outcome), details: [...draws, ...paid, ...news] };
}

/** @param {Scene} scene @returns {Speech} */
function speech({ table, advice }) {
  const { view, onStage, calls } = table;
  /** @param {string} call @param {string | false} [words] */
  const say = (call, words) => ({ call, details: words ? [{ words, weight: WEIGHT.news }] : [] });
  if (advice?.event === view.last_event && !onStage) return say(advice.words);
  if (view.last) return summingUp(table, view.last);
  const [last, before] = calls.filter(({ event }) => !SMALL_TALK.includes(event)).reverse();
  if (!onStage && last?.event === "card" && !last.cards) return say(table.prompt);
  if (view.phase === "playing" || onStage) return say(last?.text ?? "", before?.event === "draw" && before.text);
  return say(text.table.welcome(view.you?.name), last?.text);
}

/** @param {Scene} scene */
export function croupier(scene) {
  const { call, details } = speech(scene);
  const sentences = details.map(({ words, weight }) => [
    h("span", { "data-weight": weight }, withTerms(asSentence(words))),
    GAP,
  ]);
  const own = paragraph(...otherMovements(scene.table));
  return h(
    "div.croupier",
    {},
    h("p.call", { "data-key": call }, withTerms(call)),
    own && h("p.own-chips", {}, withTerms(own)),
    h("p.detail", {}, sentences),
  );
}

/**
 * Makes the croupier's words fit their place on the felt: first by smaller type, then by leaving out whole sentences.
 * The Calls tab has them all. What became of the viewer's own chips is never left out.
 * @param {Element | null} box
 */
export function fitCroupier(box) {
  if (!box) return;
  const sentences = [.../** @type {NodeListOf<HTMLElement>} */ (box.querySelectorAll("[data-weight]"))].reverse();
  sentences.sort((a, b) => Number(a.dataset.weight) - Number(b.dataset.weight));
  for (const each of sentences) each.hidden = false;
  tighten(box);
  for (const each of sentences) each.hidden = overflows(box);
}
