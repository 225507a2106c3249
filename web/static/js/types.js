// The shapes that the server sends. /openapi.json describes them in full. Amounts are strings: "25.00".

/** @typedef {{id: string, args: Record<string, any>}} Phrase */
/** @typedef {"player" | "banker" | "tie"} Winner */
/** @typedef {{id: string, rules: string, seat: number, chips: string, leaving?: boolean}} Sitting */
/**
 * @typedef {object} Player
 * @property {string} name
 * @property {string} balance
 * @property {boolean} can_refill
 * @property {string} staked
 * @property {string} net
 * @property {string} expected_cost
 * @property {Sitting[]} tables
 */

/** @typedef {{name: string, min: string, max: string, commission?: string}} Wager */
/** @typedef {{name: string, house_edge: number, win_chance: number, unknown?: string, unknown_say?: Phrase}} WagerOdds */
/** @typedef {Record<Winner, number> & {unseen: number, wagers: WagerOdds[]}} Odds */
/**
 * @typedef {object} Rules
 * @property {string} name
 * @property {string} [about]
 * @property {string} game
 * @property {number} decks
 * @property {number} seats
 * @property {string} [dealer]
 * @property {string} [bank]
 * @property {string} [min_bank]
 * @property {string} [min_stake]
 * @property {string} [max_stake]
 * @property {string} [cagnotte]
 * @property {string} [punter_five]
 * @property {string} [banker_draw]
 * @property {Wager[]} [wagers]
 * @property {Record<string, {when: string, say: Phrase, name?: string, odds: string, odds_text: string}[]>} [pay_tables]
 * @property {Odds} [odds]
 * @property {("right" | "left")[]} [seat_sides]
 */

/** @typedef {{verb: string, wager?: string, amount?: string, seat?: number, word?: string, shoe?: number}} Command */
/** @typedef {{verb: string, wager?: string, min?: string, max?: string, stakes?: string}} Action */
/** @typedef {{call: string, wager?: string, amount: string}} Stake */
/**
 * @typedef {object} Seat
 * @property {number} seat
 * @property {string} name
 * @property {boolean} [bot]
 * @property {boolean} [away]
 * @property {string} stack
 * @property {string} [owed]
 * @property {string} net
 * @property {string} [expected_cost]
 * @property {Stake[]} stakes
 * @property {boolean} ready
 */
/** @typedef {{name: string, holder?: number, cards: {card?: string, face_up: boolean}[], total?: number}} Hand */
/** @typedef {{side: string, cards: {player: string[], banker: string[]}, winner: Winner}} Side */
/**
 * @typedef {object} Result
 * @property {number} shoe
 * @property {number} coup
 * @property {Side[]} sides
 * @property {string} verdict
 * @property {string[]} reasons
 * @property {Phrase} [verdict_say]
 * @property {Phrase[]} [reasons_say]
 */
/** @typedef {{seat: number, wager?: string, stake: string, outcome: string, net: string, commission?: string, reason: string, say?: Phrase}} Payment */

/** @typedef {{col: number, row: number}} Place */
/** @typedef {Place & {winner: Winner, ties: number, player_pair?: boolean, banker_pair?: boolean}} Cell */
/** @typedef {"big_eye_boy" | "small_road" | "cockroach_pig"} DerivedRoad */
/**
 * @typedef {Record<DerivedRoad, (Place & {color: string})[]> & {
 *   side: string, bead_plate: Cell[], big_road: Cell[], opening_ties: number,
 *   counts: Record<Winner | "player_pair" | "banker_pair" | "naturals" | "player_streak" | "banker_streak", number>,
 *   ask: Record<"player" | "banker", Partial<Record<DerivedRoad, string>>>
 * }} Scoreboard
 */

/** @typedef {{shoe: number, commitment: string, words: string[], your_word?: string}} Commitment */
/**
 * @typedef {object} View
 * @property {string} id
 * @property {string} name
 * @property {string} game
 * @property {boolean} closed
 * @property {number} last_event
 * @property {string} phase
 * @property {string} prompt
 * @property {Phrase} prompt_say
 * @property {number[]} waiting
 * @property {Seat} [you]
 * @property {string} [wallet]
 * @property {Action[]} legal
 * @property {Seat[]} seats
 * @property {number} [dealer]
 * @property {number} [banker]
 * @property {string} [bank]
 * @property {number} [bidder]
 * @property {number} [suivi]
 * @property {{number: number, coups: number, left: number}} shoe
 * @property {Hand[]} hands
 * @property {Result} [last]
 * @property {Payment[]} [payments]
 * @property {{total_ms: number, left_ms: number, deadline: number}} [timer] The page adds the deadline.
 * @property {Odds} [odds]
 * @property {Scoreboard[]} scoreboards
 * @property {{current?: Commitment, next?: Commitment}} fair
 */

/** @typedef {{seat: number, reaction: string, at: string}} Reaction */

/** @typedef {{place: string, seat?: number}} Account */
/** @typedef {{from: Account, to: Account, amount: string}} Move */
/**
 * @typedef {object} TableEvent
 * @property {number} id
 * @property {string} event
 * @property {string} text
 * @property {Phrase} [say]
 * @property {number} [seat]
 * @property {string} [name]
 * @property {string} [wager]
 * @property {string} [amount]
 * @property {string} [hand]
 * @property {string[]} [cards]
 * @property {number} [total]
 * @property {Result} [result]
 * @property {Payment} [payment]
 * @property {Move[]} [moves]
 */

/**
 * @typedef {object} Proof
 * @property {number} format
 * @property {string} [game]
 * @property {number} decks
 * @property {boolean} burn
 * @property {number} cut
 * @property {string} commitment
 * @property {string} seed
 * @property {string[]} words
 * @property {string} [shown]
 * @property {{coup: number, cards?: string[]}[]} coups The first release gave a coup with no cards null.
 */

export {};
