import { get } from "../api.js";
import { shoeActions } from "../fair/shoe-actions.js";
import { button, figures } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { cents, money, signed } from "../lib/money.js";
import { sentence } from "../lib/notices.js";
import { spread } from "../pieces/spread.js";
import { tablePath } from "../router.js";
import { refreshSession, session } from "../session.js";
import { locale, text } from "../text/index.js";
import { Screen } from "./screen.js";

/** @import { Payment, Result } from "../types.js" */
/** @typedef {{id: number, at: string, table: string, rules: string, shoe: number}} Entry */
/** @typedef {Entry & {coups: number, revealed: boolean}} PastShoe */
/** @typedef {Entry & {coup: number, result: Result, payments: Payment[], net: string}} PastCoup */

/** A list that the server gives a page at a time, newest first. @template {Entry} T */
class Pages {
  /** @type {T[]} */
  items = [];
  more = false;

  /** @param {"coups" | "shoes"} name @param {number} size */
  constructor(name, size) {
    this.name = name;
    this.size = size;
  }

  async turn() {
    const last = this.items.at(-1);
    const reply = await get(`/me/${this.name}?limit=${this.size}${last ? `&before=${last.id}` : ""}`);
    if (last !== this.items.at(-1)) return;
    this.items.push(...reply[this.name]);
    this.more = reply[this.name].length === this.size;
  }
}

class HistoryScreen extends Screen {
  /** @type {Pages<PastShoe>} */
  #shoes = new Pages("shoes", 5);
  /** @type {Pages<PastCoup>} */
  #coups = new Pages("coups", 20);

  async load() {
    await refreshSession();
    if (session.player) await Promise.all([this.#shoes.turn(), this.#coups.turn()]);
  }

  content() {
    const { player } = session;
    const heading = h("h1", {}, text.history.heading);
    if (!player || this.#shoes.items.length + this.#coups.items.length === 0) {
      const play = h("a.button.primary", { href: "/" }, text.app.toLobby);
      return h("main.page.history", {}, heading, h("p.lead", {}, text.history.empty), h("p", {}, play));
    }
    return h(
      "main.page.history",
      {},
      heading,
      figures([
        [text.odds.staked, money(player.staked)],
        [text.odds.result, signed(player.net)],
        [text.odds.expected, signed(-cents(player.expected_cost))],
      ]),
      h("p.aside", {}, text.history.luck),
      this.#section(this.#shoes, pastShoe),
      this.#section(this.#coups, pastCoup),
    );
  }

  /** @template {Entry} T @param {Pages<T>} pages @param {(item: T) => HTMLElement} row */
  #section(pages, row) {
    return h(
      "section",
      {},
      h("h2.rule", {}, text.history[pages.name]),
      h("ul.listing", {}, pages.items.map(row)),
      pages.more && button("button", text.history.earlier[pages.name], () => pages.turn().then(() => this.update())),
    );
  }
}
customElements.define("history-screen", HistoryScreen);

/** @param {string} at */
function when(at) {
  return new Date(at).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {PastShoe} shoe */
function pastShoe({ table, rules, shoe, at, coups, revealed }) {
  return h(
    "li.past-shoe",
    {},
    h(
      "div",
      {},
      h("h3", {}, text.history.shoe(text.rulesName(rules), shoe)),
      h(
        "p.aside",
        {},
        `${when(at)} · ${text.history.coupCount(coups)}`,
        !revealed && [" · ", h("a", { href: tablePath(table) }, text.history.inPlay)],
      ),
    ),
    shoeActions(table, shoe, revealed),
  );
}

/** @param {PastCoup} coup */
function pastCoup({ rules, shoe, coup, at, result, payments, net }) {
  const hands = result.sides.map(({ side, cards }) => spread(cards.player, text.wagerName(side)));
  const paid = (payments ?? []).map(({ wager, stake, reason }) =>
    h("p", {}, text.history.payment(money(stake), wager && text.wagerName(wager), sentence(reason))),
  );
  return h(
    "li.past-coup",
    {},
    h("div.shown", {}, hands, spread(result.sides[0].cards.banker, text.wagerName("banker"))),
    h(
      "div",
      {},
      h("h3", {}, result.verdict),
      paid,
      h("p.aside", {}, `${text.history.coup(text.rulesName(rules), shoe, coup)} · ${when(at)}`),
    ),
    h("strong.net", { "data-sign": Math.sign(cents(net)) }, signed(net)),
  );
}
