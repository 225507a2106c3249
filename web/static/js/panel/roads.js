// The five scoreboards. The server places every mark; each also has a letter or a shape, so that none rests on colour.

import { button, switcher } from "../lib/controls.js";
import { h, icon, svg } from "../lib/dom.js";
import { term } from "../lib/say.js";
import { handTitle } from "../table/layout.js";
import { text } from "../text/index.js";

/** @import { Cell, DerivedRoad, Place, Scoreboard } from "../types.js" */
/** @import { LiveTable } from "../table/live-table.js" */

const CELL = 20;
const ROWS = 6;
const RECENT = 12;
const DERIVED = /** @type {const} */ (["big_eye_boy", "small_road", "cockroach_pig"]);

/** @param {LiveTable} table @param {string | undefined} side @param {(side: string) => void} choose */
export function roads({ scoreboards, finishedShoe, rules }, side, choose) {
  const board = scoreboards.find((each) => each.side === side) ?? scoreboards[0];
  const sides = Object.fromEntries(scoreboards.map(({ side }) => [side, text.wagerName(side)]).reverse());
  return [
    finishedShoe && h("p.finished", {}, text.roads.finished(finishedShoe.number)),
    scoreboards.length > 1 && switcher(text.roads.side, sides, board.side, choose),
    counts(board, handTitle(rules, board.side)),
    fiveRoads(board),
    !finishedShoe && askRoad(board),
    h("p.aside", {}, text.roads.warning),
  ];
}

/** @param {Scoreboard} board */
export function fiveRoads(board) {
  const opening = { col: 0, row: 0, winner: /** @type {const} */ ("tie"), ties: board.opening_ties };
  const [eye, small, pig] = DERIVED.map((name, index) =>
    road(
      name,
      index ? 14 : 29,
      board[name],
      ({ color }) => derivedMark(name, color),
      ({ color }) => term("color", color),
    ),
  );
  /** @param {Cell} cell */
  const spoken = (cell) => text.roads.cell(text.wagerName(cell.winner), cell.ties);
  return [
    road("bead_plate", 14, board.bead_plate, bead, spoken),
    road("big_road", 16, board.opening_ties ? [opening] : board.big_road, ring, spoken),
    eye,
    h("div.road-pair", {}, small, pig),
  ];
}

/** On a phone the roads are below the table, and this strip of the last results leads to them. @param {LiveTable} table */
export function recentResults({ scoreboards }) {
  const beads = scoreboards[0].bead_plate
    .slice(-RECENT)
    .map((cell) => svg("svg", { viewBox: "-10 -10 20 20", "aria-hidden": true }, bead(cell)));
  const show = () => document.getElementById("tab-roads")?.click();
  return beads.length > 0 && button("recent.road", [beads, text.panel.tabs.roads, icon("down")], show);
}

/** @param {Scoreboard} board @param {string} [playerTitle] */
export function counts({ counts }, playerTitle = text.wagerName("player")) {
  /** @param {keyof Scoreboard["counts"]} name @param {string} title */
  const count = (name, title) => h("div", { "data-count": name }, h("dt", {}, title), h("dd", {}, counts[name]));
  return h(
    "dl.counts",
    {},
    count("banker", text.wagerName("banker")),
    count("player", playerTitle),
    count("tie", text.wagerName("tie")),
    count("naturals", text.roads.naturals),
    count("banker_pair", text.roads.bankerPairs),
    count("player_pair", text.roads.playerPairs),
    count("banker_streak", text.roads.bankerStreak),
    count("player_streak", text.roads.playerStreak),
  );
}

/**
 * A road that is wider than its frame scrolls.
 * @template {Place} T
 * @param {string} name @param {number} visible The columns that fit the frame.
 * @param {T[]} marks @param {(mark: T) => import("../lib/dom.js").Child} draw @param {(mark: T) => string} speak
 */
function road(name, visible, marks, draw, speak) {
  const columns = Math.max(visible, ...marks.map(({ col }) => col + 2));
  const across = Array.from({ length: ROWS - 1 }, (_, row) => `M0 ${(row + 1) * CELL}h${columns * CELL}`);
  const down = Array.from({ length: columns - 1 }, (_, col) => `M${(col + 1) * CELL} 0v${ROWS * CELL}`);
  const drawn = marks.map((mark) =>
    svg("g", { transform: `translate(${(mark.col + 0.5) * CELL} ${(mark.row + 0.5) * CELL})` }, draw(mark)),
  );
  const title = term("road", name);
  const frame = {
    viewBox: `0 0 ${columns * CELL} ${ROWS * CELL}`,
    width: `${(100 * columns) / visible}%`,
    role: "img",
    "aria-label": text.roads.spoken(title, marks.slice(-12).map(speak)),
  };
  const grid = svg("path", { class: "grid", d: [...across, ...down].join("") });
  return h(
    "figure.road",
    { "data-key": name },
    h("figcaption", {}, title),
    h("div", { tabindex: columns > visible && 0 }, svg("svg", frame, grid, drawn)),
  );
}

/** The results that each road has been scrolled to. @type {WeakMap<Element, string>} */
const followed = new WeakMap();

/** After each coup, brings every road's newest mark into view. Between coups the reader may look back. @param {Element} root */
export function followRoads(root) {
  const results = root.querySelector(".counts")?.textContent ?? "";
  for (const frame of root.querySelectorAll(".road > div")) {
    if (followed.get(frame) === results) continue;
    followed.set(frame, results);
    frame.scrollLeft = 0; // its far end
    const newest = frame.querySelector("svg > g:last-child")?.getBoundingClientRect();
    // A long tail may reach so far that the newest mark is out of sight from there.
    if (newest) frame.scrollLeft = Math.min(newest.left - newest.width - frame.getBoundingClientRect().left, 0);
  }
}

/** @param {Cell} cell */
function pairs({ banker_pair, player_pair }) {
  return [
    banker_pair && svg("circle", { class: "pair red", cx: -6, cy: -6, r: 2.8 }),
    player_pair && svg("circle", { class: "pair blue", cx: 6, cy: 6, r: 2.8 }),
  ];
}

const INKS = { banker: "red", player: "blue", tie: "green" };

/** @param {Cell} cell */
function bead(cell) {
  return [
    svg("circle", { class: `solid ${INKS[cell.winner]}`, r: 8.6 }),
    svg("text", { class: "bead-letter", y: 3.7 }, term("bead", cell.winner)),
    pairs(cell),
  ];
}

/** @param {Cell} cell */
function ring(cell) {
  const ink = INKS[cell.winner];
  return [
    cell.winner !== "tie" && [
      svg("circle", { class: `hollow ${ink}`, r: 7.4 }),
      svg("text", { class: ink, y: 2.9 }, term("bead", cell.winner)),
    ],
    cell.ties > 0 && svg("path", { class: "hollow green", d: "M-8 8 8-8" }),
    cell.ties > 1 && svg("text", { class: "tie-count green", x: 5.5, y: -1.5 }, cell.ties),
    pairs(cell),
  ];
}

/**
 * Red marks are round or lean right; blue ones are square or lean left.
 * @param {DerivedRoad} name
 * @param {string} color
 */
function derivedMark(name, color) {
  const red = color === "red";
  if (name === "cockroach_pig")
    return svg("path", { class: `hollow heavy ${color}`, d: red ? "M-6 6 6-6" : "M-6-6 6 6" });
  const style = name === "small_road" ? "solid" : "hollow heavy";
  return svg("rect", { class: `${style} ${color}`, x: -6.5, y: -6.5, width: 13, height: 13, rx: red ? 6.5 : 2 });
}

/** @param {Scoreboard} board */
export function askRoad({ ask }) {
  const asks = /** @type {const} */ (["banker", "player"]).map((winner) => {
    const marks = DERIVED.map((name) => {
      const color = ask[winner][name];
      const label = text.roads.spoken(term("road", name), color ? [term("color", color)] : []);
      const mark = color ? derivedMark(name, color) : svg("circle", { class: "blank", r: 1.5 });
      return svg("svg", { viewBox: "-10 -10 20 20", role: "img", "aria-label": label }, mark);
    });
    return h("p", {}, h("span", {}, text.roads.ask(text.wagerName(winner))), marks);
  });
  return h("div.ask", { role: "group", "aria-label": text.roads.askRoad }, asks);
}
