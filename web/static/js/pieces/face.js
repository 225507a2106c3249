// Card faces, on a card 200 wide and 280 high.

import { svg } from "../lib/dom.js";

export const WIDTH = 200;
export const HEIGHT = 280;

/**
 * The rows that hold a pip in each outer column, and the rows that hold one in the middle.
 * @type {Record<string, number[][]>}
 */
const layouts = {
  2: [[], [56, 224]],
  3: [[], [56, 140, 224]],
  4: [[56, 224], []],
  5: [[56, 224], [140]],
  6: [[56, 140, 224], []],
  7: [[56, 140, 224], [98]],
  8: [
    [56, 140, 224],
    [98, 182],
  ],
  9: [[56, 112, 168, 224], [140]],
  T: [
    [56, 112, 168, 224],
    [84, 196],
  ],
};

/** @param {string} suit @param {number} x @param {number} y @param {number} scale */
function pip(suit, x, y, scale) {
  const upsideDown = y > HEIGHT / 2 ? 180 : 0;
  return svg("use", { href: `#pip-${suit}`, transform: `translate(${x} ${y}) scale(${scale}) rotate(${upsideDown})` });
}

/** Draws something at both ends of the card. @param {() => SVGElement[]} draw */
function bothWays(draw) {
  return [svg("g", {}, draw()), svg("g", { transform: "rotate(180 100 140)" }, draw())];
}

/** @param {string} rank @param {string} suit */
function middle(rank, suit) {
  if (rank === "A") {
    return [svg("circle", { class: "gilt", cx: 100, cy: 140, r: 60 }), pip(suit, 100, 140, 2.1)];
  }
  if (rank in layouts) {
    const [outer, inner] = layouts[rank];
    const pips = outer.flatMap((y) => [pip(suit, 64, y, 1), pip(suit, 136, y, 1)]);
    return [...pips, ...inner.map((y) => pip(suit, 100, y, 1))];
  }
  return [
    svg("rect", { class: "court-frame", x: 41, y: 25, width: 118, height: 230, rx: 3 }),
    ...bothWays(() => [svg("use", { class: "court", href: `#court-${rank}` }), pip(suit, 57, 44, 0.58)]),
    svg("path", { class: "court-belt", d: "M42 137h116v6H42Zm58-6 9 9-9 9-9-9Z" }),
  ];
}

/** @param {string} card As the server writes it: "Th". */
export function face(card) {
  const [rank, suit] = card;
  const fit = rank === "T" ? { textLength: 35, lengthAdjust: "spacingAndGlyphs" } : {};
  const corner = () => [svg("text", { x: 23, y: 48, ...fit }, rank === "T" ? "10" : rank), pip(suit, 23, 72, 0.62)];
  return svg(
    "g",
    { class: "face", "data-suit": suit },
    svg("rect", { class: "paper", width: WIDTH, height: HEIGHT, rx: 14 }),
    middle(rank, suit),
    svg("g", { class: "corners" }, bothWays(corner)),
  );
}

export function back() {
  return svg("use", { class: "back", href: "#card-back" });
}
