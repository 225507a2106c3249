// Checks a shoe's proof by the published scheme, against itself and against what this browser saw.

import { text } from "../text/index.js";
import { fromHex, sha256, toHex } from "./sha256.js";
import { shuffle } from "./shuffle.js";

/** @import { Proof } from "../types.js" */
/** @import { Sighting } from "./witness.js" */
/**
 * `passed` is undefined where this browser has nothing to check against.
 * @typedef {{passed?: boolean, words: string}} Finding
 */

const FORMAT = 1;
const MAX_DECKS = 12;

/** @param {string} string */
const utf8 = (string) => new TextEncoder().encode(string);

/** @param {Proof} proof */
function commitmentOf({ decks, burn, cut, seed }) {
  return toHex(sha256(utf8(`baccarat-shoe-v1:${decks}:${Number(burn)}:${cut}:${seed}`)));
}

/** @param {Proof} proof */
function shuffleKey({ seed, words }) {
  const sized = words.map(utf8).flatMap((word) => [0, 0, word.length >> 8, word.length & 0xff, ...word]);
  return sha256(Uint8Array.of(...utf8("baccarat-shuffle-v1"), ...fromHex(seed), ...sized));
}

/** @param {Proof} proof @returns {Finding} */
function checkOrder(proof) {
  const shoe = shuffle(proof.decks, shuffleKey(proof));
  if (proof.burn && proof.shown) {
    const [shown] = shoe.splice(0, 1);
    if (shown !== proof.shown) return { passed: false, words: text.fair.wrongBurn };
    shoe.splice(0, "A23456789".indexOf(shown[0]) + 1 || 10);
  }
  for (const { coup, cards } of proof.coups) {
    const due = shoe.splice(0, cards.length).join(" ");
    if (due !== cards.join(" ")) return { passed: false, words: text.fair.wrongCards(coup, cards.join(" "), due) };
  }
  return { passed: true, words: text.fair.rightCards(proof.coups.length) };
}

/** @param {Proof} proof @param {Sighting} seen @returns {Finding} */
function checkSeen(proof, seen) {
  const coups = Object.entries(seen.coups);
  if (coups.length === 0) return { words: text.fair.nothingSeen };
  for (const [number, cards] of coups) {
    const proved = proof.coups.find(({ coup }) => coup === Number(number));
    if (proved?.cards.join() !== cards.join())
      return { passed: false, words: text.fair.wrongSeen(number, cards.join(" ")) };
  }
  return { passed: true, words: text.fair.rightSeen(coups.length) };
}

/** @param {Proof} proof @param {Sighting} seen @returns {Finding} */
function checkCommitment(proof, seen) {
  const commitment = commitmentOf(proof);
  if (commitment !== proof.commitment || commitment !== (seen.commitment ?? commitment)) {
    return { passed: false, words: text.fair.wrongSeed };
  }
  return seen.commitment ? { passed: true, words: text.fair.rightSeed } : { words: text.fair.noCommitment };
}

/** @param {Proof} proof @param {Sighting} seen @returns {Finding[]} */
export function verify(proof, seen) {
  if (proof.format !== FORMAT || proof.decks > MAX_DECKS) return [{ words: text.fair.unknownFormat }];
  const findings = [checkCommitment(proof, seen), checkOrder(proof), checkSeen(proof, seen)];
  if (seen.word) {
    const passed = proof.words.includes(seen.word);
    findings.push({ passed, words: (passed ? text.fair.rightWord : text.fair.wrongWord)(seen.word) });
  }
  return findings;
}
