import { cents, decimal, money } from "../lib/money.js";
import { notify } from "../lib/notices.js";
import { paragraph } from "../lib/say.js";
import { DENOMINATIONS } from "../pieces/chips.js";
import { text } from "../text/index.js";
import { spotsOf } from "./layout.js";
import { ownPayments } from "./own-chips.js";

/** @import { Command, Stake, View } from "../types.js" */
/** @import { LiveTable } from "./live-table.js" */

const RACK_SIZE = 6;
const USUAL_CHIP = 2500;

/** The chip in the player's hand, and what tapping a spot, undo, clear, repeat and double send. */
export class Betting {
  /** The stakes before each change in this round. @type {Stake[][]} */
  #earlier = [];
  /** The stakes of the last coup that the player bet on. @type {Stake[]} */
  #played = [];
  /** Side bets that were chosen in the picker, newest first. @type {string[]} */
  picked = [];

  /** @param {LiveTable} table */
  constructor(table) {
    this.table = table;
    const { main, sides } = spotsOf(table.rules);
    const least = Math.min(...[...main, ...sides].map(({ min }) => min));
    const smallest = DENOMINATIONS.findLastIndex((value) => value <= least);
    this.rack = DENOMINATIONS.slice(Math.max(smallest, 0)).slice(0, RACK_SIZE);
    this.chip =
      this.rack.findLast((value) => value <= Math.min(USUAL_CHIP, main[0]?.max ?? USUAL_CHIP)) ?? this.rack[0];
    this.newRound(table.view);
  }

  /** Notes what was played in the coup that a view tells of. @param {View} view */
  newRound(view) {
    const played = ownPayments(view).filter(({ wager }) => wager !== "bank");
    if (played.length > 0) this.#played = played.map(({ wager, stake }) => ({ call: "bet", wager, amount: stake }));
    this.#earlier = [];
  }

  /** Adds the chip to a spot. @param {string | undefined} wager */
  place(wager) {
    const { chip } = this;
    return this.#change((stakes, { legal }, news) => {
      // Against a bank a seat has one stake, which a new one replaces.
      const [only] = this.table.rules.wagers ? [] : stakes;
      if (only && only.call !== "bet")
        throw new Error(text.table.called(text.table.calls[only.call], money(only.amount)));
      const adds = only && only.wager === wager;
      if (only && !adds) news.push(text.table.replaced(money(only.amount)));
      const amount = (adds ? cents(only.amount) : 0) + chip;
      const least = cents(legal.find((action) => action.verb === "bet" && action.wager === wager)?.min);
      if (amount < least) news.push(text.table.raised(money(least)));
      return [{ verb: "bet", wager, amount: decimal(Math.max(amount, least)) }];
    });
  }

  /** @param {string} verb @param {string | undefined} wager */
  call(verb, wager) {
    return this.#change(([only], _, news) => {
      if (only && (only.call !== verb || only.wager !== wager)) news.push(text.table.replaced(money(only.amount)));
      return [{ verb, wager }];
    });
  }

  /** Each tool's action, or false where it has nothing to do. */
  tools() {
    const open = Boolean(this.table.may("clear"));
    const down = open && Boolean(this.table.view.you?.stakes.length);
    const plain = down && Boolean(this.table.view.you?.stakes.every(({ call }) => call === "bet"));
    /** @param {Stake} stake */
    const twice = (stake) => ({ ...stake, amount: decimal(2 * cents(stake.amount)) });
    return {
      undo: (down || (open && this.#earlier.length > 0)) && (() => this.#undo()),
      clear: down && (() => this.#change(() => restore([]))),
      repeat: open && this.#played.length > 0 && (() => this.#change(() => restore(this.#played))),
      double: plain && (() => this.#change((stakes) => restore(stakes.map(twice)))),
    };
  }

  #undo() {
    // After a reload the order of the chips is not known, so the last stake goes whole.
    return this.table.send(({ you }) => restore(this.#earlier.pop() ?? you?.stakes.slice(0, -1) ?? []));
  }

  /** @param {(stakes: Stake[], view: View, news: string[]) => Command[]} commands What it adds to `news` is told once they have acted. */
  async #change(commands) {
    /** @type {string[]} */
    const news = [];
    const done = await this.table.send((view) => {
      const stakes = view.you?.stakes ?? [];
      this.#earlier.push(stakes);
      return commands(stakes, view, news);
    });
    if (!done) this.#earlier.pop();
    else if (news.length > 0) notify(paragraph(...news));
  }
}

/** The commands that leave just these stakes down. @param {Stake[]} stakes @returns {Command[]} */
function restore(stakes) {
  const calls = stakes.map(({ call, wager, amount }) => ({
    verb: call,
    wager,
    amount: call === "bet" ? amount : undefined,
  }));
  return [{ verb: "clear" }, ...calls];
}
