// The player's past coups and shoes, as the server keeps them.

import { get } from "../api.js";
import { h } from "../lib/dom.js";

/** @import { Payment, Result } from "../types.js" */
/** @typedef {{id: number, at: string, table: string, rules: string, shoe: number}} Entry */
/** @typedef {Entry & {coups: number, revealed: boolean}} PastShoe */
/** @typedef {Entry & {coup: number, result: Result, payments: Payment[], net: string}} PastCoup */

const LARGEST_PAGE = 500;
const MOST_DOWNLOADED = 10_000;

/** A list that the server gives a page at a time, newest first. @template {Entry} T */
export class Pages {
  /** @type {T[]} */
  items = [];
  more = true;

  /** @param {"coups" | "shoes"} name @param {number} size */
  constructor(name, size) {
    this.name = name;
    this.size = size;
  }

  async turn() {
    const last = this.items.at(-1);
    const reply = await get(`/me/${this.name}?limit=${this.size}${last ? `&before=${last.id}` : ""}`);
    if (last !== this.items.at(-1)) return;
    this.items.push(...reply[this.name]);
    this.more = reply[this.name].length === this.size;
  }
}

/** Quotes a name from a rules file, so that a spreadsheet takes it as text. @param {string} name */
function quoted(name) {
  return `"${name.replace(/^[=+\-@]/, "'$&").replaceAll('"', '""')}"`;
}

/** A row for each stake. In banque a cell holds the right side, then the left. @param {PastCoup} coup */
function rows({ at, rules, shoe, coup, result: { sides }, payments }) {
  const player = sides.map(({ cards }) => cards.player.join(" ")).join(" / ");
  const winner = sides.map((side) => side.winner).join(" / ");
  const dealt = [at, quoted(rules), shoe, coup, player, sides[0].cards.banker.join(" "), winner];
  return payments.map(({ wager = "", stake, net }) => [...dealt, quoted(wager), stake, net].join());
}

export async function coupsAsCSV() {
  /** @type {Pages<PastCoup>} */
  const coups = new Pages("coups", LARGEST_PAGE);
  while (coups.more && coups.items.length < MOST_DOWNLOADED) await coups.turn();
  const lines = ["time,rules,shoe,coup,player,banker,winner,wager,stake,net", ...coups.items.reverse().flatMap(rows)];
  return `${lines.join("\n")}\n`;
}

export async function downloadCoups() {
  const href = URL.createObjectURL(new Blob([await coupsAsCSV()], { type: "text/csv" }));
  h("a", { href, download: "baccarat-my-coups.csv" }).click();
}
