import { h, icon } from "../lib/dom.js";
import { money, sum } from "../lib/money.js";
import { listed } from "../lib/say.js";
import { text } from "../text/index.js";
import { angleOf, seatTitle, stakeInWords } from "./layout.js";
import { sitHere } from "./sit-down.js";

/** @import { Seat } from "../types.js" */
/** @import { LiveTable } from "./live-table.js" */
/** @import { Scene } from "./table-screen.js" */

const CROWDED = 10;

/** @param {Scene} scene */
export function seats(scene) {
  const { table } = scene;
  const { view, rules } = table;
  const places = Array.from({ length: rules.seats }, (_, index) => {
    const number = index + 1;
    const seat = view.seats.find((seat) => seat.seat === number);
    const place = {
      "data-key": number,
      "data-seat": number,
      "--angle": `${angleOf(rules, number, view.you?.seat)}deg`,
    };
    if (seat) return occupied(scene, seat, place);
    const open = !view.you && !view.closed;
    return h("li.seat.free", { ...place, "aria-hidden": !open }, open ? sitHere(table, number) : number);
  });
  // On a phone the row scrolls, so the keyboard must reach it.
  return h("ul.seats", { "aria-label": text.table.seats, tabindex: 0, "data-crowded": rules.seats >= CROWDED }, places);
}

/** Which seat this is, and whose. @param {LiveTable} table @param {Seat} seat */
export function whoseSeat({ view, rules }, { seat, bot }) {
  return text.table.whose(seatTitle(rules, seat), seat === view.you?.seat, bot);
}

/** @param {Scene} scene @param {Seat} seat @param {import("../lib/dom.js").Props} place */
function occupied({ table, reactions }, seat, place) {
  const { view } = table;
  const you = seat.seat === view.you?.seat;
  const awaited = !seat.away && view.waiting.includes(seat.seat) && (view.phase !== "betting" || Boolean(view.timer));
  const role = view.banker === seat.seat ? text.table.banker : view.dealer === seat.seat && text.table.shoe;
  const call = seat.stakes.map((stake) => text.table.callTags[stake.call]).find(Boolean);
  const tag = role || call || (seat.away && text.table.away);
  const only = seat.stakes.length === 1 ? seat.stakes[0].wager : undefined;
  const ready = seat.ready && view.phase === "betting";
  const facts = [whoseSeat(table, seat), ...seat.stakes.map(stakeInWords)];
  if (awaited || ready) facts.push(ready ? text.table.ready : text.table.toAct);
  return h(
    "li.seat",
    { ...place, "data-you": you, "data-awaited": awaited, "data-away": seat.away, title: facts.join(" · ") },
    h("span.name", {}, h("bdi", {}, seat.name)),
    h("span.stack", {}, money(seat.stack), ready && icon("right")),
    tag && h("span.tag", {}, tag),
    reactions.at(seat.seat),
    seat.stakes.length > 0 &&
      h(
        "span.bets",
        { "aria-hidden": true, "data-wager": only },
        text.table.seatStake(money(sum(seat.stakes)), only && text.wagerName(only)),
      ),
    h("span.unseen", {}, listed(facts)),
  );
}
