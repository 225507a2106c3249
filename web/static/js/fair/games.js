// How the games group cards into coups, written again so that a proof is checked without trusting the server.

/** @import { Proof } from "../types.js" */

export const GAMES = ["punto-banco", "chemin-de-fer", "banque"];

/** By Banker's total, the values of Player's third card against which Banker draws. */
const BANKER_DRAWS = ["0123456789", "0123456789", "0123456789", "012345679", "234567", "4567", "67", ""];

/** @param {string} card */
export const cardValue = (card = "K") => "A23456789".indexOf(card[0]) + 1;

/**
 * The fewest and the most cards that the next coup wants, with every choice that a house may allow.
 * @param {string} game
 * @param {string[]} shoe
 */
function sizes(game, shoe) {
  const hands = game === "banque" ? 3 : 2;
  const totals = Array.from({ length: hands }, (_, at) => (cardValue(shoe[at]) + cardValue(shoe[at + hands])) % 10);
  const banker = totals[hands - 1];
  const playing = totals.slice(0, -1).filter((total) => total < 8);
  const opening = 2 * hands;
  if (banker >= 8 || playing.length === 0) return [opening, opening];
  /** @param {number} most */
  const drawing = (most) => playing.filter((total) => total <= most).length;
  if (game !== "punto-banco") return [opening + drawing(4), opening + drawing(5) + 1];
  const bankerDraws = drawing(5) ? BANKER_DRAWS[banker].includes(String(cardValue(shoe[opening]))) : banker <= 5;
  const size = opening + drawing(5) + Number(bankerDraws);
  return [size, size];
}

/**
 * How many of a proof's coups a game can deal from the shoe.
 * @param {string} game
 * @param {Proof} proof
 * @param {string[]} shoe
 */
export function dealable(game, { coups, cut }, shoe) {
  let [rest, ended] = [shoe, false];
  for (const [dealt, { cards }] of coups.entries()) {
    const [size, left] = [cards?.length ?? 0, rest.length];
    const [least, most] = sizes(game, rest);
    // Punto banco deals one more coup once the cut card is out, and the other games none.
    if (ended || (left <= cut && game !== "punto-banco")) return dealt;
    // A coup that wants more cards than are left takes those, and is void.
    if (size < Math.min(least, left) || size > Math.min(most, left)) return dealt;
    [rest, ended] = [rest.slice(size), size < least || left <= cut];
  }
  return coups.length;
}
