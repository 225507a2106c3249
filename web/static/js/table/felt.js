import { h, icon, svg } from "../lib/dom.js";
import { playingCard } from "../pieces/playing-card.js";
import { allTurned, squeezeCard } from "../pieces/squeeze-card.js";
import { text } from "../text/index.js";
import { croupier } from "./croupier.js";
import { handsOf, handTitle, limitsOf } from "./layout.js";
import { bettingArea } from "./spots.js";

/** @import { Hand, View } from "../types.js" */
/** @import { LiveTable } from "./live-table.js" */
/** @import { Scene } from "./table-screen.js" */

/** How long squeezed cards stay in the hand before they go down on the felt. */
const ADMIRING = 600;

/** @param {Scene} scene */
export function felt(scene) {
  const { table } = scene;
  const hands = handsOf(table.rules).map((name) =>
    hand(table, table.view.hands.find((hand) => hand.name === name) ?? { name, cards: [] }),
  );
  return h(
    "div.felt.cloth",
    {},
    placard(table),
    shoe(table.view),
    h("div.hands", {}, hands),
    croupier(scene),
    bettingArea(scene),
    squeeze(table),
  );
}

/** @param {LiveTable} table */
function placard({ view, rules }) {
  return h(
    "p.placard",
    {},
    h("b", {}, limitsOf(rules)),
    view.shoe.number > 0 && h("small", {}, text.table.coup(view.shoe.number, view.shoe.coups)),
  );
}

/** @param {View} view */
function shoe({ shoe }) {
  return h(
    "div.shoe",
    {},
    svg("svg", { viewBox: "0 0 124 88", "aria-hidden": true }, svg("use", { href: "#shoe" })),
    shoe.number > 0 && h("p", {}, text.table.cardsLeft(shoe.left)),
  );
}

/**
 * How a hand did in the coup on the felt. The banker of banque can win and lose at once.
 * @param {View} view
 * @param {string} name
 */
function fortune({ last }, name) {
  const winners = (last?.sides ?? [])
    .filter(({ side }) => name === "banker" || side === name)
    .map(({ winner }) => winner);
  if (new Set(winners).size !== 1) return undefined;
  if (winners[0] === "tie") return "tie";
  return (winners[0] === "banker") === (name === "banker") ? "won" : "lost";
}

/** @param {LiveTable} table @param {Hand} hand */
function hand({ view, rules }, { name, holder, cards, total }) {
  // At the big table a holder could look at once, but that would spoil the squeeze.
  const squeezed = Boolean(rules.wagers) && cards.some((card) => !card.face_up);
  const peeking = !squeezed && cards.some((card) => card.card && !card.face_up);
  const result = fortune(view, name);
  const title = handTitle(rules, name);
  const holderName = view.phase === "playing" && !view.last && view.seats.find(({ seat }) => seat === holder)?.name;
  const note = result && result !== "lost" ? text.table.fortunes[result] : holderName;
  const faces = cards.map(({ card, face_up }, index) =>
    playingCard(face_up || peeking ? card : undefined, { "data-key": index, "data-private": peeking && !face_up }),
  );
  return h(
    "section.hand",
    {
      "data-hand": name,
      "data-held": holder !== undefined && holder === view.you?.seat,
      "data-fortune": result,
      "data-count": cards.length,
      "aria-label": text.table.hand(title),
    },
    h("h2", {}, title, total !== undefined && cards.length > 1 && !squeezed && [" ", h("span.total", {}, total)]),
    h("div.cards", {}, faces),
    h("p.hand-note", {}, peeking && icon("eye"), h("span", {}, peeking ? text.table.private : note)),
  );
}

/** @param {LiveTable} table */
function squeeze(table) {
  const { view } = table;
  const held = view.hands.find(({ cards }) => cards.some((card) => !card.face_up));
  if (!held || !table.may("turn")) return undefined;
  const title = handTitle(table.rules, held.name);
  const cards = held.cards.map(
    ({ card, face_up }, index) => card && !face_up && squeezeCard(card, text.table.turnCard(title, index + 1)),
  );
  const layer = h(
    "div.squeeze",
    { role: "group", "aria-label": text.table.squeeze, "data-key": `${held.name} ${held.cards.length}` },
    cards,
  );
  // The timer or the Turn button may have turned the cards meanwhile, and then this layer is gone.
  const putDown = () => layer.isConnected && table.answer({ verb: "turn" });
  layer.addEventListener("turned", () => allTurned(layer) && setTimeout(putDown, ADMIRING));
  return layer;
}
