// Whether a proof says just one thing. The operator wrote it, so nothing about it is taken on trust.

import { GAMES } from "./games.js";

const MAX_DECKS = 12;

/** @param {unknown} list */
const isTexts = (list) => Array.isArray(list) && list.every((item) => typeof item === "string");

/** JavaScript would take the text "0" for no burn in the commitment, and for a burn in the deal. @param {any} proof */
export function hasItsTypes({ decks, burn, cut, seed, commitment, words, shown, game, coups }) {
  return (
    [decks, cut].every(Number.isInteger) &&
    decks >= 1 &&
    decks <= MAX_DECKS &&
    typeof burn === "boolean" &&
    isTexts([seed, commitment, shown ?? ""]) &&
    /^[0-9a-f]{64}$/.test(seed) &&
    isTexts(words) &&
    GAMES.includes(game ?? GAMES[0]) &&
    Array.isArray(coups) &&
    coups.every((coup) => Number.isInteger(coup?.coup) && isTexts(coup.cards ?? []))
  );
}

/** The first key that an object has twice, in any letter case. `JSON.parse` keeps only one. @param {string} json */
export function shadowedKey(json) {
  /** @type {Set<string>[]} */
  const open = [];
  for (const [token, quoted, colon] of json.matchAll(/("(?:[^"\\]|\\.)*")\s*(:?)|[{}]/g)) {
    if (token === "{") open.push(new Set());
    if (token === "}") open.pop();
    if (!colon) continue;
    const key = JSON.parse(quoted).toUpperCase().toLowerCase();
    if (open.at(-1)?.has(key)) return key;
    open.at(-1)?.add(key);
  }
  return undefined;
}
