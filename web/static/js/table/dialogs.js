import { amountField, button, field, form, showDialog } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { cents, decimal, money, percent } from "../lib/money.js";
import { payTable } from "../panel/odds.js";
import { tablePath } from "../router.js";
import { refill, refreshSession, session } from "../session.js";
import { text } from "../text/index.js";
import { rangeOf } from "./layout.js";

/** @import { Spot } from "./layout.js" */
/** @import { LiveTable } from "./live-table.js" */
/** @import { Scene } from "./table-screen.js" */

const USUAL_PURCHASE = 100_000;

/** @param {string} table */
export function invite(table) {
  const link = (session.address || location.origin) + tablePath(table);
  const thisComputerOnly = ["localhost", "127.0.0.1", "[::1]"].includes(new URL(link).hostname);
  const box = field(text.invite.link, { value: link, readonly: true });
  const outcome = h("p.aside", { role: "status" });
  const copy = () => {
    box.querySelector("input")?.select();
    // Plain HTTP has no navigator.clipboard.
    outcome.textContent = document.execCommand("copy") ? text.invite.copied : text.invite.selected;
  };
  showDialog(text.invite.title, () => [
    h("p", {}, thisComputerOnly ? text.invite.local : text.invite.about),
    h("div.row", {}, box, button("button.primary", text.invite.copy, copy)),
    outcome,
  ]);
}

/** @param {LiveTable} table @param {() => void} [then] */
export function refillButton(table, then) {
  const take = async () => {
    then?.();
    await refill();
    table.refresh();
  };
  return session.player?.can_refill && button("button", text.table.refill, take, { "data-key": "refill" });
}

/** @param {LiveTable} table */
export async function buyChips(table) {
  await refreshSession();
  const wallet = cents(session.player?.balance);
  showDialog(text.table.buy, (close) =>
    form(
      "stack",
      (value) => {
        close();
        return table.send({ verb: "buy", amount: value("amount").trim() });
      },
      h("p", {}, text.table.walletHolds(money(wallet))),
      wallet > 0 && [
        amountField(text.table.amountToBuy, decimal(Math.min(wallet, USUAL_PURCHASE))),
        h("button.button.primary", {}, text.table.buyNow),
      ],
      refillButton(table, close),
    ),
  );
}

/** @param {Scene} scene @param {Spot[]} sides */
export function pickSideBet({ table, betting }, sides) {
  const { view, rules } = table;
  showDialog(text.table.sideBets, (close) => {
    const rows = sides
      .toSorted((a, b) => a.title.localeCompare(b.title))
      .map((spot) => {
        const name = spot.wager ?? "";
        const odds = view.odds?.wagers.find((wager) => wager.name === name && !wager.unknown);
        const down = view.you?.stakes.find(({ wager }) => wager === name);
        const place = () => {
          close();
          betting.picked.unshift(name);
          return betting.place(name);
        };
        const facts = [
          rangeOf(spot),
          odds && text.odds.edgeIs(percent(odds.house_edge, 2)),
          down && text.table.yourStake(money(down.amount)),
        ];
        const stake = text.table.bet(money(betting.chip));
        return h(
          "li",
          {},
          h("div", {}, h("h3", {}, spot.title), h("p.aside", {}, facts.filter(Boolean).join(" · "))),
          button("button", stake, table.may("clear") && place, { "aria-label": text.table.stakeOn(stake, spot.title) }),
          payTable(rules, name),
        );
      });
    return h("ul.listing.picker", {}, rows);
  });
}
