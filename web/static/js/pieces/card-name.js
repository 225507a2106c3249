import { text } from "../text/index.js";

/** What a screen reader calls a card. "" is one that lies face down. */
export function cardName(card = "") {
  return text.cards.name(card[0], card[1]);
}
