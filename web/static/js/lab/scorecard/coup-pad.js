// The controls that note one coup: its pairs and cards if they are wanted, and then its winner.

import { analyse } from "../../api.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { text } from "../../text/index.js";
import { cardPad, smallCard } from "../card-pad.js";
import { cardsOf, HANDS } from "../coups.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Winner } from "../../types.js" */
/** @import { Coup } from "../coups.js" */
/** @typedef {"player" | "banker"} Hand */

const words = text.lab.scorecard;
const MOST_CARDS = 3;
/** Only a card after these waits to hear which hand is due it. */
const OPENING_CARDS = 4;
/** How long a tap waits to learn which hand is due the next card. */
const PATIENCE = 1500;

export class CoupPad {
  /** In the order of their taps. @type {{hand: Hand, card: string}[]} */
  #cards = [];
  #pairs = { player: false, banker: false };
  /** The one that takes the next card. @type {Hand} */
  #hand = "player";
  /** @type {import("../types.js").Standing | undefined} */
  #standing;
  /** Taps take their turns, since a card's hand depends on the answer about the one before. */
  #turn = Promise.resolve();
  /** @type {Promise<void> | undefined} */
  #asking;
  withCards = false;

  /** @param {() => void} changed @param {Coup} [coup] One to start from. */
  constructor(changed, coup) {
    this.changed = changed;
    this.coup = coup;
    if (!coup) return;
    const cards = HANDS.flatMap((hand) => cardsOf(coup[hand]).map((card, place) => ({ hand, card, place })));
    this.#cards = cards.sort((a, b) => a.place - b.place);
    this.#pairs = { player: Boolean(coup.player_pair), banker: Boolean(coup.banker_pair) };
    this.withCards = cards.length > 0;
    if (this.withCards) this.#followCards();
  }

  /** @param {Hand} hand */
  #cardsOf(hand) {
    return this.#cards.filter((each) => each.hand === hand).map(({ card }) => card);
  }

  get #hands() {
    return Object.fromEntries(HANDS.map((hand) => [hand, this.#cardsOf(hand).join(" ")]).filter(([, cards]) => cards));
  }

  /** Does something after the taps before it. @param {() => unknown} step @returns {Promise<void>} */
  inTurn(step) {
    const done = this.#turn.then(step).then(this.changed);
    this.#turn = done.catch(() => {});
    return done;
  }

  /** With no answer the hands take turns, and the reader says who won. */
  #followCards() {
    const [player, banker] = HANDS.map((hand) => this.#cardsOf(hand).length);
    this.#hand = banker < player ? "banker" : "player";
    this.#standing = undefined;
    const asking = analyse("scorecard/coup", this.#hands, AbortSignal.timeout(PATIENCE)).then(
      (standing) => {
        if (this.#asking !== asking) return;
        [this.#standing, this.#hand] = [standing, standing.due ?? this.#hand];
        this.changed();
      },
      () => {},
    );
    this.#asking = asking;
  }

  /** @param {() => unknown} change */
  #editCards(change) {
    return this.inTurn(() => {
      change();
      this.#followCards();
    });
  }

  /** @param {string} card */
  #add(card) {
    return this.inTurn(async () => {
      if (this.#cards.length >= OPENING_CARDS) await this.#asking;
      if (this.#cardsOf(this.#hand).length < MOST_CARDS) this.#cards.push({ hand: this.#hand, card });
      this.#followCards();
    });
  }

  get isBlank() {
    return this.#cards.length === 0 && !this.#pairs.player && !this.#pairs.banker;
  }

  clear() {
    [this.#cards, this.#hand, this.#standing, this.#asking] = [[], "player", undefined, undefined];
    this.#pairs = { player: false, banker: false };
  }

  /** @param {Winner} winner @param {(coup: Coup) => unknown} take */
  #finish(winner, take) {
    return this.inTurn(() => {
      const pairs = HANDS.filter((hand) => this.#pairs[hand]).map((hand) => [`${hand}_pair`, true]);
      const totals = Object.entries(this.coup ?? {}).filter(([name]) => name.endsWith("_total") && !this.#cards.length);
      take({ winner, ...this.#hands, ...Object.fromEntries([...pairs, ...totals]) });
      this.clear();
    });
  }

  /** @param {(coup: Coup) => unknown} take @param {Child} [more] A control of the caller's own. */
  render(take, more) {
    const pairs = HANDS.map((hand) => {
      const flip = () => this.inTurn(() => Object.assign(this.#pairs, { [hand]: !this.#pairs[hand] }));
      return button("option", words.pairs[hand][0], flip, {
        "aria-pressed": this.#pairs[hand],
        "aria-label": words.pairs[hand][1],
      });
    });
    const flipCards = () => {
      this.withCards = !this.withCards;
      if (!this.withCards && this.#cards.length > 0) this.#editCards(() => this.#cards.splice(0));
      this.changed();
    };
    const due = this.#cards.length > 0 ? this.#standing?.winner : this.coup?.winner;
    const winners = /** @type {const} */ (["player", "tie", "banker"]).map((winner) =>
      button("winner", text.wagerName(winner), () => this.#finish(winner, take), {
        "data-winner": winner,
        "data-due": winner === due,
      }),
    );
    return [
      this.withCards && this.#cardKeys(),
      h("div.extras", {}, pairs, button("option", words.cards, flipCards, { "aria-pressed": this.withCards }), more),
      h("div.winners", { role: "group", "aria-label": words.whoWon }, winners),
    ];
  }

  #cardKeys() {
    const hands = HANDS.map((hand) => {
      const cards = this.#cardsOf(hand);
      const total = cards.length > 0 && this.#standing?.[`${hand}_total`];
      const choose = () =>
        this.inTurn(async () => {
          await this.#asking;
          this.#hand = hand;
        });
      const shown = [h("span", {}, text.wagerName(hand), " ", h("b", {}, total)), h("span", {}, cards.map(smallCard))];
      return button("noted-hand", shown, choose, {
        "data-winner": hand,
        "aria-pressed": hand === this.#hand,
      });
    });
    const add = (/** @type {string} */ card) => this.#add(card);
    /** @param {string} suit */
    const giveSuit = (suit) =>
      this.inTurn(() => {
        const last = this.#cards.at(-1);
        if (last && last.card !== "0") last.card = last.card[0] + suit;
      });
    return [h("div.noted-hands", {}, hands), cardPad(add, giveSuit, () => this.#editCards(() => this.#cards.pop()))];
  }
}
