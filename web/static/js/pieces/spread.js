import { h } from "../lib/dom.js";
import { playingCard } from "./playing-card.js";

/**
 * A few cards side by side, with a caption. "?" is a face-down card.
 * @param {string[]} cards
 * @param {string} caption
 */
export function spread(cards, caption) {
  const faces = cards.map((card) => playingCard(card === "?" ? undefined : card));
  return h("figure.spread", { "data-key": cards.join() }, h("div", {}, faces), h("figcaption", {}, caption));
}
