// The shapes of the analyses' replies, as far as the Lab reads them. /openapi.json describes them in full.

/** @import { Phrase, Scoreboard, Winner } from "../types.js" */
/** @import { Coup } from "./coups.js" */

/** @typedef {{name: string, say?: Phrase, odds: string[], chance: number, return: number}} Prize */
/** @typedef {{ev: string, house_edge: number, stdev: number, hit_rate: number, prizes: Prize[]}} PricedWager */
/**
 * @typedef {object} Priced
 * @property {number} unseen
 * @property {string} deals
 * @property {Record<Winner, string>} ways
 * @property {Record<string, PricedWager>} wagers
 * @property {Phrase[]} [unknown_say]
 * @property {{message: string, say: Phrase}[]} [warnings]
 */

/** @typedef {{coup: number, line: number, sheet?: string, shoe: number, message: string, say: Phrase}} Misdeal */
/** @typedef {{roads: Scoreboard, faults: Misdeal[], csv: string}} Scored */
/** @typedef {{player_total: number, banker_total: number, due?: "player" | "banker", winner?: Winner}} Standing */

/** @typedef {{seen: number, expected: number}} Compared */
/** @typedef {{shoe: number, side?: string, coups: Coup[]}} RecordedShoe */
/**
 * @typedef {object} Audited
 * @property {number} coups
 * @property {string} game
 * @property {number} decks
 * @property {Misdeal[]} faults
 * @property {number} fault_count
 * @property {{what: string, say: Phrase, times: number, of: number}[]} patterns
 * @property {Phrase[]} notes_say
 * @property {{counts: Record<Winner, Compared>, p_value: number | null}} winners
 * @property {{lengths: Compared[], p_value: number | null}} streaks
 * @property {{layouts: Record<string, any>[], notes_say: Phrase[], shoes: RecordedShoe[]}} reading
 */

/** @typedef {Record<"p5" | "p25" | "p50" | "p75" | "p95", string>} Percentiles */
/** @typedef {{unit: string, bankroll: string, coups: number, target?: string, stop_loss?: string}} Plan */
/**
 * What a system comes to. A sampled one has `sessions`, and beside each figure its `_error`.
 * @typedef {Record<string, any> & {
 *   plan: Plan, net_percentiles: Percentiles, bands: {coup: number, chips: Percentiles}[],
 *   histogram: {from: string, to: string, share: number}[]
 * }} Sessions
 */
/** @typedef {{coup: number, winner: Winner, wager: string, stake: string, net: string, chips: string}} Step */
/** @typedef {Record<string, any> & {plan: Plan, trace: Step[]}} Replayed */

/** @typedef {{side?: string, total: number, values?: number[], third?: string, right?: string, left?: string, draw: string, cost?: string, departs: boolean}} Move */
/**
 * @typedef {object} Solution
 * @property {string} game
 * @property {string} punter_value
 * @property {string} banker_value
 * @property {{always: string, cost: string, cost_if_known: string}[]} habits
 * @property {{right: string, left: string, chance: string}[]} [plans]
 * @property {Move[]} punter
 * @property {Move[]} banker
 */

export {};
