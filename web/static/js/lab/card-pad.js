// Keys for tapping out cards. A rank adds a card, and a suit, if it is wanted, follows it.

import { button } from "../lib/controls.js";
import { h, icon } from "../lib/dom.js";
import { cardName } from "../pieces/card-name.js";
import { text } from "../text/index.js";

const RANKS = [..."A23456789TJQK"];
/** The selector asks for text, where a phone would draw a picture. @type {Record<string, string>} */
const SUITS = { s: "♠\ufe0e", h: "♥\ufe0e", d: "♦\ufe0e", c: "♣\ufe0e" };

/** @param {string} rank */
const rankSign = (rank) => (rank === "T" ? "10" : rank);

/** A card in small, with or without its suit. @param {string} card */
export function smallCard(card) {
  const [rank, suit] = card;
  const props = { "data-suit": suit, role: "img", "aria-label": cardName(card) };
  return h("span.small-card", props, rankSign(rank), SUITS[suit]);
}

/**
 * @param {(rank: string) => unknown} add @param {(suit: string) => unknown} giveSuit @param {() => unknown} takeBack
 * @param {import("../lib/dom.js").Child} [more] Keys of the caller's own.
 */
export function cardPad(add, giveSuit, takeBack, more) {
  const ranks = RANKS.map((rank) => button("card-key", rankSign(rank), () => add(rank)));
  const suits = Object.entries(SUITS).map(([suit, sign]) =>
    button("card-key", sign, () => giveSuit(suit), { "data-suit": suit, "aria-label": text.cards.suits[suit] }),
  );
  const back = button("card-key", icon("undo"), takeBack, { "aria-label": text.lab.takeBack });
  return h("div.card-pad", { role: "group", "aria-label": text.lab.cardPad }, ranks, back, suits, more);
}
