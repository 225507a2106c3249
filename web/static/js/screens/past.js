// The player's past coups and shoes, as the server keeps them.

import { get } from "../api.js";

/** @import { Payment, Result } from "../types.js" */
/** @typedef {{id: number, at: string, table: string, rules: string, shoe: number}} Entry */
/** @typedef {Entry & {coups: number, revealed: boolean}} PastShoe */
/** @typedef {Entry & {coup: number, result: Result, payments: Payment[], net: string}} PastCoup */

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

/** Enough of a table's id to tell it from another, and too little to join it. @param {string} table */
export function tableTag(table) {
  return table.slice(0, 8);
}
