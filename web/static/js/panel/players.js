import { button } from "../lib/controls.js";
import { h, icon } from "../lib/dom.js";
import { cents, money, signed } from "../lib/money.js";
import { listed } from "../lib/say.js";
import { stakeInWords } from "../table/layout.js";
import { whoseSeat } from "../table/seats.js";
import { text } from "../text/index.js";

/** @param {import("../table/live-table.js").LiveTable} table */
export function players(table) {
  const { view, latest } = table;
  /** @param {string} verb */
  const allowed = (verb) => latest.legal.some((action) => action.verb === verb);
  const rows = view.seats.map((seat) => {
    const remove = () => table.send({ verb: "remove-bot", seat: seat.seat });
    const about = [whoseSeat(table, seat), text.panel.chips(money(seat.stack))];
    if (seat.owed) about.push(text.panel.owes(money(seat.owed)));
    if (seat.away) about.push(text.table.away);
    return h(
      "li",
      { "data-key": seat.seat },
      h(
        "div",
        {},
        h("h3", {}, seat.name),
        h("p.aside", {}, about.join(" · ")),
        h("p", {}, listed(seat.stakes.map(stakeInWords), "clauses")),
      ),
      h("strong.net", { "data-sign": Math.sign(cents(seat.net)) }, signed(seat.net)),
      seat.bot &&
        allowed("remove-bot") &&
        button("round", icon("clear"), remove, { "aria-label": text.panel.remove(seat.name) }),
    );
  });
  return [
    h("ul.listing", {}, rows),
    button("button", [icon("plus"), text.panel.addBot], allowed("add-bot") && (() => table.send({ verb: "add-bot" }))),
  ];
}
