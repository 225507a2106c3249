import { API } from "../backend.js";
import { amountField, button, form, showDialog } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { isLocal, showLink } from "../lib/link.js";
import { cents, decimal, money, percent } from "../lib/money.js";
import { plain } from "../lib/typed.js";
import { payTable } from "../panel/odds.js";
import { tablePath } from "../router.js";
import { funds, wallet } from "../screens/funds.js";
import { refreshSession, session } from "../session.js";
import { text } from "../text/index.js";
import { rangeOf, spotsOf } from "./layout.js";

/** @import { Spot } from "./layout.js" */
/** @import { Scene } from "./table-screen.js" */

const USUAL_PURCHASE = 100_000;
/** At a table for high stakes, a purchase is for this many of the smallest. */
const USUAL_STAKES = 20;

/** @param {string} table */
export function invite(table) {
  const link = (session.address || location.origin) + tablePath(table);
  showLink(text.invite.title, text.invite.link, link, () => [
    h("p", {}, isLocal(link) ? text.invite.local : text.invite.about),
    h("img.qr", { src: `${API}/qr?${new URLSearchParams({ link })}`, alt: text.invite.qr }),
  ]);
}

/** @param {Scene} scene */
export async function buyChips({ table, leave }) {
  await refreshSession();
  const least = spotsOf(table.rules).main[0].min;
  const usual = Math.max(USUAL_PURCHASE, USUAL_STAKES * least);
  showDialog(text.funds.more, (close) =>
    form(
      "stack",
      (value) => {
        const amount = plain(value("amount"));
        close();
        return table.send({ verb: "buy", amount });
      },
      funds(table.view.id),
      wallet() > 0 && [
        amountField(text.funds.amount, decimal(Math.min(wallet(), usual))),
        h("button.button.primary", {}, text.funds.bring),
      ],
      wallet() + cents(table.view.you?.stack) < least && [
        h("p.aside", {}, text.funds.tooLittle(money(least))),
        button("button", text.funds.otherTable, leave, { "data-key": "leave" }),
      ],
    ),
  );
}

/** @param {Scene} scene @param {Spot[]} sides */
export function pickSideBet({ table, betting }, sides) {
  showDialog(text.table.sideBets, (close) => {
    const { view, rules } = table;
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
        const stake = money(betting.chip);
        return h(
          "li",
          {},
          h("div", {}, h("h3", {}, spot.title), h("p.aside", {}, facts.filter(Boolean).join(" · "))),
          button("button", text.table.bet(stake), table.may("clear") && place, {
            "aria-label": text.table.stakeOn(stake, spot.title),
          }),
          payTable(rules, name),
        );
      });
    return h("ul.listing.picker", { tabindex: 0 }, rows);
  });
}
