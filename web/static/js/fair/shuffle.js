// The shuffle of card.Shuffle, written again so that a proof is checked without trusting the server.

import { sha256 } from "./sha256.js";

/** SHA-256 in counter mode, as 32-bit numbers. @param {Uint8Array} seed @returns {Generator<number, never>} */
function* numbers(seed) {
  const input = Uint8Array.of(...seed, ...new Uint8Array(8));
  for (let counter = 0n; ; counter++) {
    new DataView(input.buffer).setBigUint64(seed.length, counter);
    const block = new DataView(sha256(input).buffer);
    for (let offset = 0; offset < block.byteLength; offset += 4) yield block.getUint32(offset);
  }
}

/** The cards of a shoe in dealing order. @param {number} decks @param {Uint8Array} seed */
export function shuffle(decks, seed) {
  const deck = [..."cdhs"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
  const cards = Array.from({ length: decks }, () => deck).flat();
  const stream = numbers(seed);
  for (let size = cards.length; size > 1; size--) {
    let drawn = stream.next().value;
    while (drawn >= 2 ** 32 - (2 ** 32 % size)) drawn = stream.next().value;
    [cards[size - 1], cards[drawn % size]] = [cards[drawn % size], cards[size - 1]];
  }
  return cards;
}
