// What is printed on the felt of each game, from the rules that the server gives.

import { cents, money } from "../lib/money.js";
import { term } from "../lib/say.js";
import { text } from "../text/index.js";

/** @import { Rules, Wager } from "../types.js" */
/**
 * `max` is undefined where there is no limit.
 * @typedef {{wager?: string, title: string, pays: string, min: number, max?: number}} Spot
 */

const MAIN_WAGERS = ["player", "tie", "banker"];

/** Names the cloth, which the style sheet colours. @param {Rules} rules */
export function feltOf(rules) {
  if (rules.game !== "punto-banco") return rules.game;
  return rules.dealer === "players" ? "big-table" : "mini";
}

/** The hands from left to right. @param {Rules} rules */
export function handsOf(rules) {
  return rules.game === "banque" ? ["left", "banker", "right"] : ["player", "banker"];
}

/** @param {Rules} rules @param {string} hand */
export function handTitle(rules, hand) {
  /** @type {Record<string, string>} In most languages a banker has another name than Banker, the hand. */
  const held = rules.wagers ? {} : { player: text.table.punters, banker: text.table.bankersHand };
  return held[hand] ?? text.wagerName(hand);
}

/** @param {Rules} rules @returns {{main: Spot[], sides: Spot[]}} */
export function spotsOf(rules) {
  if (rules.wagers) {
    const spots = rules.wagers.map((wager) => ({
      wager: wager.name,
      title: text.wagerName(wager.name),
      pays: paysOf(rules, wager),
      min: cents(wager.min),
      max: cents(wager.max),
    }));
    const main = MAIN_WAGERS.flatMap((name) => spots.filter(({ wager }) => wager === name));
    /** A side bet lies near the hand that it is named after. @param {Spot} spot */
    const leaning = ({ wager = "" }) => Number(wager.startsWith("banker")) - Number(wager.startsWith("player"));
    const sides = spots.filter((spot) => !main.includes(spot)).sort((a, b) => leaning(a) - leaning(b));
    return main.length > 0 ? { main, sides } : { main: sides.slice(0, 3), sides: sides.slice(3) };
  }
  const terms = { pays: term("odds", "1:1"), min: cents(rules.min_stake), max: cents(rules.max_stake) || undefined };
  if (rules.game !== "banque") return { main: [{ title: text.table.punters, ...terms }], sides: [] };
  return {
    main: ["left", "cheval", "right"].map((wager) => ({ wager, title: text.wagerName(wager), ...terms })),
    sides: [],
  };
}

/** A pay table in a few words: "8:1", "1:1 less 5%" or "12:1 to 20:1". @param {Rules} rules @param {Wager} wager */
function paysOf(rules, { name, commission }) {
  /** @param {{odds: string}} line */
  const size = ({ odds }) => Number(odds.split(":")[0]) / Number(odds.split(":")[1]);
  const wins = (rules.pay_tables?.[name] ?? []).filter((line) => size(line) > 0).sort((a, b) => size(a) - size(b));
  const [least = "", ...more] = new Set(wins.map(({ odds_text }) => odds_text));
  return text.table.pays(least, more.at(-1), commission);
}

/** @param {Spot} spot */
export function rangeOf({ min, max }) {
  return text.table.range(money(min), max === undefined ? undefined : money(max));
}

/** The table's limits in a few words. @param {Rules} rules */
export function limitsOf(rules) {
  return text.table.limits(rangeOf(spotsOf(rules).main[0]));
}

/** @param {import("../types.js").Stake} stake */
export function stakeInWords({ call, wager, amount }) {
  return text.table.stake(money(amount), wager && text.wagerName(wager), text.table.calls[call]);
}

/** The side that a seat is on in banque, and nothing in other games. @param {Rules} rules @param {number} seat */
export function sideOf(rules, seat) {
  return rules.seat_sides?.[seat - 1];
}

/** A seat's number in words, with its side. @param {Rules} rules @param {number} seat */
export function seatTitle(rules, seat) {
  return text.table.seat(seat, sideOf(rules, seat));
}

/**
 * Where each seat stands round the table, in degrees: 90 is opposite the croupier, and more is further left.
 * The viewer sits in the middle, except in banque, where a seat belongs to its side.
 * @param {Rules} rules @param {number} seat @param {number | undefined} viewer
 */
export function angleOf(rules, seat, viewer) {
  const { seats } = rules;
  const side = sideOf(rules, seat);
  const half = Math.floor(seats / 2);
  if (side) {
    const out = (Math.ceil(seat / 2) - 0.5) * Math.min(24, 90 / (Math.ceil(seats / 2) - 0.5));
    return side === "right" ? 90 - out : 90 + out;
  }
  const places = ((seat - (viewer ?? half + 1) + half + seats) % seats) - half;
  return 90 - places * Math.min(24, 90 / half);
}
