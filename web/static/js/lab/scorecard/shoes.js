// The shoes that this browser keeps, each under a key of its own so that two tabs spoil nothing.

import { toHex } from "../../fair/sha256.js";
import { forget, keysFrom, recall, remember } from "../../lib/storage.js";
import { locale, text } from "../../text/index.js";
import { isCoup, MOST_COUPS } from "../coups.js";

/** @typedef {{id: string, name: string, at: string, rules: string, decks: number, coups: import("../coups.js").Coup[]}} Shoe */

const words = text.lab.scorecard;
const KEY = "scorecard.";
/** That of an exported list. */
const FORMAT = 1;
const MOST_SHOES = 1000;
const MOST_BYTES = 16 << 20;
export const MOST_LETTERS = 80;

/** @param {Partial<Shoe>} [parts] @returns {Shoe} */
export function newShoe(parts) {
  const id = toHex(crypto.getRandomValues(new Uint8Array(8)));
  return { name: "", at: new Date().toISOString(), rules: "mini", decks: 8, coups: [], ...parts, id };
}

/** @param {any} value @returns {value is Shoe} */
function isShoe(value) {
  const { id, name, at, rules, decks, coups } = value ?? {};
  const texts = [id, name, at, rules].every((each) => typeof each === "string" && each.length <= MOST_LETTERS);
  const list = Array.isArray(coups) && coups.length <= MOST_COUPS && coups.every(isCoup);
  return texts && id !== "" && !Number.isNaN(Date.parse(at)) && Number.isInteger(decks) && list;
}

/** @param {unknown[]} shoes */
function check(shoes) {
  const wrong = shoes.findIndex((shoe) => !isShoe(shoe));
  if (wrong >= 0) throw new Error(words.badShoe(wrong + 1, MOST_COUPS));
}

/** @param {string} id */
export function savedShoe(id) {
  const stored = recall(KEY + id, /** @type {unknown} */ (undefined));
  return isShoe(stored) ? stored : undefined;
}

/** The newest first. */
export function savedShoes() {
  const shoes = keysFrom(KEY).flatMap((key) => savedShoe(key.slice(KEY.length)) ?? []);
  return shoes.sort((a, b) => Date.parse(b.at) - Date.parse(a.at));
}

/** Reports whether it will outlast the page. @param {Shoe} shoe */
export function saveShoe(shoe) {
  if (!savedShoe(shoe.id) && keysFrom(KEY).length >= MOST_SHOES) throw new Error(words.tooMany(MOST_SHOES));
  return remember(KEY + shoe.id, shoe);
}

/** @param {string} id */
export function removeShoe(id) {
  forget(KEY + id);
}

/** Saves all of some new shoes, or none. @param {Shoe[]} shoes */
export function addShoes(shoes) {
  if (keysFrom(KEY).length + shoes.length > MOST_SHOES) throw new Error(words.tooMany(MOST_SHOES));
  check(shoes);
  if (shoes.every((shoe) => remember(KEY + shoe.id, shoe))) return;
  for (const { id } of shoes) removeShoe(id);
  throw new Error(words.noRoom);
}

/** @param {Shoe} shoe */
export function dateOf({ at }) {
  return new Date(at).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {Shoe} shoe */
export function titleOf(shoe) {
  return shoe.name.trim() || dateOf(shoe);
}

export function exportedList() {
  return `${JSON.stringify({ format: FORMAT, shoes: savedShoes() })}\n`;
}

/**
 * Adds the shoes that are not here yet, and gives their number. It never replaces one.
 * @param {File} file
 */
export async function importList(file) {
  if (file.size > MOST_BYTES) throw new Error(words.notAList);
  const list = await file
    .text()
    .then(JSON.parse)
    .catch(() => {});
  if (list?.format > FORMAT) throw new Error(words.laterList);
  if (list?.format !== FORMAT || !Array.isArray(list.shoes)) throw new Error(words.notAList);
  check(list.shoes);
  /** @param {Shoe} shoe */
  const content = ({ name, at, rules, decks, coups }) => JSON.stringify([name, at, rules, decks, coups]);
  const known = new Set(savedShoes().map(content));
  const fresh = /** @type {Shoe[]} */ (list.shoes).filter((shoe) => !known.has(content(shoe)));
  addShoes(fresh.map(newShoe));
  return fresh.length;
}
