import { backend } from "../backend.js";
import { shoeActions } from "../fair/shoe-actions.js";
import { button, figures } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { cents, money, signed } from "../lib/money.js";
import { clause, sentence } from "../lib/say.js";
import { spread } from "../pieces/spread.js";
import { tablePath } from "../router.js";
import { refreshSession, session } from "../session.js";
import { locale, text } from "../text/index.js";
import { downloadCoups } from "./my-coups.js";
import { Pages, tableTag } from "./past.js";
import { heading, Screen } from "./screen.js";

/** @import { Entry, PastCoup, PastShoe } from "./past.js" */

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
    const title = heading(text.history.heading);
    if (!player || this.#shoes.items.length + this.#coups.items.length === 0) {
      const play = h("a.button.primary", { href: backend.home }, text.app.toLobby);
      return h("main.page.history", {}, title, h("p.lead", {}, text.history.empty), h("p", {}, play));
    }
    return h(
      "main.page.history",
      {},
      h("div.row", {}, title, button("button", text.history.download, downloadCoups)),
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
      h("h2.rule", {}, text.history.lists[pages.name]),
      h("ul.listing", {}, pages.items.map(row)),
      pages.more && button("button", text.history.earlier[pages.name], () => pages.turn().then(() => this.update())),
    );
  }
}
customElements.define("history-screen", HistoryScreen);

/** @param {string} table @param {string} at */
function whereAndWhen(table, at) {
  const time = new Date(at).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  return `${text.history.table(tableTag(table))} · ${time}`;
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
        `${whereAndWhen(table, at)} · ${text.history.coupCount(coups)}`,
        !revealed && [" · ", h("a", { href: tablePath(table) }, text.history.inPlay)],
      ),
    ),
    shoeActions(table, shoe, revealed),
  );
}

/** @param {PastCoup} coup */
function pastCoup({ table, rules, shoe, coup, at, result, payments, net }) {
  const hands = result.sides.map(({ side, cards }) => spread(cards.player, text.wagerName(side)));
  const paid = (payments ?? []).map(({ wager, stake, reason, say }) =>
    h("p", {}, text.history.payment(money(stake), wager && text.wagerName(wager), sentence(say, reason))),
  );
  return h(
    "li.past-coup",
    {},
    h("div.shown", {}, hands, spread(result.sides[0].cards.banker, text.wagerName("banker"))),
    h(
      "div",
      {},
      h("h3", {}, clause(result.verdict_say, result.verdict)),
      paid,
      h("p.aside", {}, `${text.history.coup(text.rulesName(rules), shoe, coup)} · ${whereAndWhen(table, at)}`),
    ),
    h("strong.net", { "data-sign": Math.sign(cents(net)) }, signed(net)),
  );
}
