// Recorded coups, as the scorecard keeps them and as an address carries them.

/** @import { Winner } from "../types.js" */
/**
 * @typedef {object} Coup
 * @property {Winner} winner
 * @property {string} [player] Cards apart by spaces.
 * @property {string} [banker]
 * @property {boolean} [player_pair]
 * @property {boolean} [banker_pair]
 * @property {number} [player_total]
 * @property {number} [banker_total]
 */

export const WINNERS = /** @type {const} */ (["banker", "player", "tie"]);
export const HANDS = /** @type {const} */ (["player", "banker"]);
/** The most in one shoe that the server takes. */
export const MOST_COUPS = 2000;

/** @param {string | undefined} hand */
export function cardsOf(hand) {
  return hand?.split(" ").filter(Boolean) ?? [];
}

const HAND = /^((0|[2-9ATJQK][cdhs]?)( |$)){0,6}$/;
/** @param {unknown} value */
const isHand = (value) => typeof value === "string" && HAND.test(value);
/** @param {unknown} value */
const isFlag = (value) => typeof value === "boolean";
/** @type {Record<string, (value: any) => boolean>} */
const FIELDS = {
  winner: (value) => WINNERS.includes(value),
  player: isHand,
  banker: isHand,
  player_pair: isFlag,
  banker_pair: isFlag,
  player_total: Number.isSafeInteger,
  banker_total: Number.isSafeInteger,
};

/** @param {any} value @returns {value is Coup} */
export function isCoup(value) {
  const fits = (/** @type {string} */ name) => Object.hasOwn(FIELDS, name) && FIELDS[name](value[name]);
  return Boolean(value?.winner) && Object.keys(value).every(fits);
}

/** Writes coups briefly: "B_Pb_T-Kh 5d Ac-Ks 6c", where b and p are pairs. @param {Coup[]} coups */
export function pack(coups) {
  const packed = coups.map((coup) => {
    const result = coup.winner[0].toUpperCase() + (coup.banker_pair ? "b" : "") + (coup.player_pair ? "p" : "");
    return [result, coup.player, coup.banker, coup.player_total, coup.banker_total].join("-").replace(/-+$/, "");
  });
  return packed.join("_");
}

/** What it cannot read is left for the server to refuse. @param {string} packed */
export function unpack(packed) {
  return packed.split("_").map((coup) => {
    const [result, player, banker, ...totals] = coup.split("-");
    const [player_total, banker_total] = totals.map((total) => (total ? Number(total) : undefined));
    const winner = WINNERS.find((winner) => winner[0].toUpperCase() === result[0]);
    const pairs = { player_pair: result.includes("p"), banker_pair: result.includes("b") };
    return { winner, player, banker, ...pairs, player_total, banker_total };
  });
}

/** The settings with which a system plays over a shoe. @param {{coups: Coup[], rules: string, decks: number}} shoe */
export function playOver({ coups, rules, decks }) {
  return { over: pack(coups), rules, decks: String(decks) };
}
