import { button } from "../lib/controls.js";
import { h, icon, svg } from "../lib/dom.js";
import { cents, money, signed } from "../lib/money.js";
import { recentResults } from "../panel/roads.js";
import { chipStack } from "../pieces/chips.js";
import { text } from "../text/index.js";
import { bank, calls } from "./bank.js";
import { pickSideBet } from "./dialogs.js";
import { rangeOf, spotsOf } from "./layout.js";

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
    !rules.bank &&
      sides.length === 0 && [recentResults(scene.table.view), motto(text.table.motto(text.games[rules.game]))],
  );
}

/** @param {Scene} scene @param {Spot[]} sides */
function sideBets(scene, sides) {
  const { table, betting } = scene;
  let shown = sides;
  if (sides.length > SIDE_PLACES) {
    const wanted = [...betting.picked, ...(table.view.you?.stakes ?? []).map(({ wager }) => wager), ...USUAL_SIDES];
    const ranked = new Set([...wanted.flatMap((name) => sides.filter(({ wager }) => wager === name)), ...sides]);
    const chosen = [...ranked].slice(0, SIDE_PLACES - 1);
    shown = sides.filter((side) => chosen.includes(side));
  }
  const offFelt = sides.filter((side) => !shown.includes(side));
  const down = (table.view.you?.stakes ?? []).filter((stake) => offFelt.some(({ wager }) => wager === stake.wager));
  const more = [
    h("span.title", {}, text.table.sideBets),
    h(
      "span.terms",
      {},
      down.length ? text.table.moreDown(down.length) : [icon("plus"), text.table.more(offFelt.length)],
    ),
  ];
  return h(
    "div.sides",
    {},
    shown.map((side) => spot(scene, side, "side")),
    offFelt.length > 0 &&
      button("spot.side", more, () => pickSideBet(scene, sides), {
        "aria-haspopup": "dialog",
        "aria-label": text.table.moreSideBets,
      }),
  );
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
  // The last coup's marks stay on the cloth until the viewer stakes on the next.
  const { last, payments } = view.phase === "betting" && view.you?.stakes.length ? {} : view;
  const won = last?.sides.some(({ side, winner }) => (winner === "player" ? side : winner) === (wager ?? "player"));
  const paid = !mine && payments?.find((payment) => payment.seat === view.you?.seat && payment.wager === wager);
  // A spot with no name is the only one, and twice as wide.
  const room = (wager ? PILES : 2 * PILES) - (mine || paid ? 1 : 0);
  const id = `spot-${wager ?? "punters"}`;
  const content = [
    h("span.title", {}, spot.title),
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
  return button(`spot.${size}`, content, open && (() => betting.place(wager)), {
    "data-key": id,
    "data-wager": wager ?? "",
    "data-won": won,
    "aria-label": text.table.betOn(spot.title),
    "aria-describedby": `${id}-terms ${id}-stakes`,
  });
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
