// The ways on for a player whose wallet is short.

import { get, post } from "../api.js";
import { button, showDialog } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { cents, money } from "../lib/money.js";
import { notify } from "../lib/notices.js";
import { paragraph } from "../lib/say.js";
import { refill, refreshSession, session } from "../session.js";
import { farewell } from "../table/own-chips.js";
import { text } from "../text/index.js";

/** @import { Sitting } from "../types.js" */

/** In cents. */
export function wallet() {
  return cents(session.player?.balance);
}

export function refillButton() {
  return session.player?.can_refill && button("button", text.funds.refill, refill, { "data-key": "refill" });
}

/** @param {Sitting} sitting */
export function cashOutButton({ id, rules, leaving }) {
  const cashOut = async () => {
    const before = await get(`/tables/${id}`);
    if (before.you) notify(farewell(before, await post(`/tables/${id}/commands`, { verb: "leave" })));
    await refreshSession();
  };
  const name = text.funds.cashOutAt(text.rulesName(rules));
  return !leaving && button("button", text.funds.cashOut, cashOut, { "aria-label": name, "data-once": true });
}

/** @param {Sitting} sitting @param {import("../lib/dom.js").Child} actions */
export function sittingEntry({ id, rules, seat, chips, leaving }, actions) {
  const about = h("p.aside", {}, text.funds.seated(seat, money(chips), leaving));
  return h("li", { "data-key": id }, h("div", {}, h("h3", {}, text.rulesName(rules)), about), actions);
}

/** The wallet, the chips at other tables, and the refill. @param {string} [here] The table that the player is at. */
export function funds(here) {
  const elsewhere = (session.player?.tables ?? []).filter(({ id }) => id !== here);
  const entries = elsewhere.map((sitting) => sittingEntry(sitting, cashOutButton(sitting)));
  return [
    h(
      "p",
      { role: "status" },
      paragraph(text.funds.walletHolds(money(wallet())), entries.length > 0 && text.funds.elsewhere),
    ),
    entries.length > 0 && h("ul.listing", {}, entries),
    refillButton(),
  ];
}

/** Does something that needs chips: at once, or when an empty wallet has been filled. @param {() => unknown} action */
export function withChips(action) {
  if (wallet() > 0) return action();
  showDialog(text.funds.more, (close) => {
    const playOn = () => {
      close();
      return action();
    };
    return h("div.stack", {}, funds(), button("button.primary", text.funds.playOn, wallet() > 0 && playOn));
  });
}
