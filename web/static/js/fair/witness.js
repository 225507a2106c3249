// Keeps what this browser saw of each shoe before its seed was revealed. The first sight of anything stands.

import { recall, remember } from "../lib/storage.js";

/** @import { TableEvent, View } from "../types.js" */
/**
 * `word` is the player's own, and `words` are all that the table showed once it had shuffled.
 * @typedef {{commitment?: string, game?: string, word?: string, words?: string[], coups: Record<string, string[]>}} Sighting
 */

const SHOES_KEPT = 100;

/** @returns {Record<string, Sighting>} */
const sightings = () => recall("shoes", {});

/** @param {string} table @param {number} shoe @returns {Sighting} */
export function witnessed(table, shoe) {
  return sightings()[`${table}/${shoe}`] ?? { coups: {} };
}

/** @param {string} table @param {number} shoe @param {(sighting: Sighting) => void} note */
function witness(table, shoe, note) {
  const sighting = witnessed(table, shoe);
  const before = JSON.stringify(sighting);
  note(sighting);
  if (JSON.stringify(sighting) === before) return;
  const all = { ...sightings(), [`${table}/${shoe}`]: sighting };
  remember("shoes", Object.fromEntries(Object.entries(all).slice(-SHOES_KEPT)));
}

/** @param {View} view */
export function witnessView({ id, game, fair }) {
  for (const promised of [fair.current, fair.next]) {
    if (!promised) continue;
    witness(id, promised.shoe, (sighting) => {
      sighting.commitment ??= promised.commitment;
      sighting.game ??= game;
      sighting.word ??= promised.your_word;
      if (promised === fair.current) sighting.words ??= promised.words;
    });
  }
}

/** @param {string} table @param {TableEvent} event */
export function witnessEvent(table, { result, cards }) {
  if (!result || !cards) return;
  witness(table, result.shoe, (sighting) => {
    sighting.coups[result.coup] ??= cards;
  });
}
