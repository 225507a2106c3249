import { button } from "../lib/controls.js";
import { h, icon, svg } from "../lib/dom.js";
import { cents, money, signed } from "../lib/money.js";
import { recentResults } from "../panel/roads.js";
import { chipStack } from "../pieces/chips.js";
import { text } from "../text/index.js";
import { bank, calls } from "./bank.js";
import { pickSideBet } from "./dialogs.js";
import { rangeOf, spotsOf } from "./layout.js";
import { ownPayments } from "./own-chips.js";

/** @import { Spot } from "./layout.js" */
/** @import { Scene } from "./table-screen.js" */

/** With more side bets than this, the last place goes to the picker. */
const SIDE_PLACES = 4;
const USUAL_SIDES = ["player-pair", "banker-pair", "either-pair"];
const PILES = 3;

/** @param {Scene} scene */
export function bettingArea(scene) {
  const { rules } = scene.table;
  const { main, sides } = spotsOf(rules);
  const spots = main.map((each) => spot(scene, each, "main"));
  return h(
    "div.layout",
    { role: "group", "aria-label": text.table.layout },
    sides.length > 0 && sideBets(scene, sides),
    rules.bank && bank(scene.table),
    h("div.spots", { "data-count": main.length }, spots),
    rules.bank === "players" && calls(scene, main),
    !rules.bank && sides.length === 0 && [recentResults(scene.table), motto(text.table.motto(text.games[rules.game]))],
  );
}

/** @param {Scene} scene @param {Spot[]} sides */
function sideBets(scene, sides) {
  const { table, betting } = scene;
  // Whatever has a stake or a result of the viewer's is on the felt, however many that makes.
  const own = [...(table.view.you?.stakes ?? []), ...lastCoup(table.view).payments].map(({ wager }) => wager);
  const inPlay = sides.filter(({ wager }) => own.includes(wager));
  const wanted = [...betting.picked, ...USUAL_SIDES].flatMap((name) => sides.filter(({ wager }) => wager === name));
  const places = sides.length > SIDE_PLACES ? Math.max(SIDE_PLACES - 1, inPlay.length) : SIDE_PLACES;
  const chosen = [...new Set([...inPlay, ...wanted, ...sides])].slice(0, places);
  const shown = sides.filter((side) => chosen.includes(side));
  const offFelt = sides.length - shown.length;
  const picker = h(
    "div.spot.side",
    { "data-key": "picker" },
    h("span.title", { "aria-hidden": true }, text.table.moreSideBets),
    h("span.terms", {}, icon("plus"), offFelt),
    cover(text.table.moreSideBets, () => pickSideBet(scene, sides), { "aria-haspopup": "dialog" }),
  );
  return h(
    "div.sides",
    { "data-many": shown.length + Math.sign(offFelt) > SIDE_PLACES },
    shown.map((side) => spot(scene, side, "side")),
    offFelt > 0 && picker,
  );
}

/**
 * The button that lies over a whole spot, whose terms and stakes are no part of its name.
 * @param {string} name @param {(() => unknown) | false | undefined} action @param {import("../lib/dom.js").Props} props
 */
function cover(name, action, props) {
  return button("cover", undefined, action, { "aria-label": name, ...props });
}

/** The last coup's marks stay on the cloth until the viewer stakes on the next. @param {import("../types.js").View} view */
function lastCoup(view) {
  const staked = view.phase === "betting" && view.you?.stakes.length;
  return staked ? { payments: [] } : { last: view.last, payments: ownPayments(view) };
}

/** @param {Scene} scene @param {Spot} spot @param {string} size */
function spot({ table, betting }, spot, size) {
  const { view } = table;
  const { wager } = spot;
  const stakes = view.seats.flatMap((seat) =>
    seat.stakes.filter((stake) => stake.wager === wager).map(({ amount }) => ({ seat, amount })),
  );
  const mine = stakes.find(({ seat }) => seat.seat === view.you?.seat);
  const others = stakes.filter((stake) => stake !== mine).map(({ amount }) => cents(amount));
  const { last, payments } = lastCoup(view);
  const won = last?.sides.some(({ side, winner }) => (winner === "player" ? side : winner) === (wager ?? "player"));
  const paid = !mine && payments.find((payment) => payment.wager === wager);
  // A spot with no name is the only one, and twice as wide.
  const room = (wager ? PILES : 2 * PILES) - (mine || paid ? 1 : 0);
  const id = `spot-${wager ?? "punters"}`;
  const content = [
    h("span.title", { "aria-hidden": true }, spot.title),
    h("span.terms", { id: `${id}-terms` }, h("span", {}, spot.pays), " ", h("span.range", {}, rangeOf(spot))),
    h(
      "span.stakes",
      { id: `${id}-stakes` },
      h("span.others", { "aria-hidden": true }, piles(others, room)),
      mine &&
        h("span.mine", { "data-key": mine.amount }, chipStack(cents(mine.amount)), h("b", {}, money(mine.amount))),
      paid &&
        h("b.paid", { "data-sign": Math.sign(cents(paid.net)) }, cents(paid.net) ? signed(paid.net) : text.table.push),
    ),
  ];
  // A spot that is full stays live, so that a tap on it is answered with the reason.
  const open = table.may("clear") && view.banker !== view.you?.seat;
  const place = open && (() => betting.place(wager));
  return h(
    `div.spot.${size}`,
    { "data-key": id, "data-wager": wager ?? "", "data-won": won },
    cover(text.table.betOn(spot.title), place, { "aria-describedby": `${id}-terms ${id}-stakes` }),
    content,
  );
}

/**
 * The other players' stakes on a spot. The last pile takes all that have no room.
 * @param {number[]} stakes @param {number} room
 */
function piles(stakes, room) {
  const rest = stakes.slice(room - 1).reduce((total, amount) => total + amount, 0);
  return [...stakes.slice(0, room - 1), rest].map(
    (amount) => amount > 0 && h("span.pile", {}, chipStack(amount), h("span", {}, money(amount))),
  );
}

/** Words printed in an arc on the cloth. @param {string} words */
function motto(words) {
  return svg(
    "svg",
    { class: "motto", viewBox: "0 0 400 34", "aria-hidden": true },
    svg("path", { id: "motto-arc", d: "M0 4Q200 54 400 4" }),
    svg("text", {}, svg("textPath", { href: "#motto-arc", startOffset: "50%" }, words)),
  );
}
