// Checks a shoe's proof by the published scheme, against itself and against what this browser saw.

import { text } from "../text/index.js";
import { hasItsTypes, shadowedKey } from "./form.js";
import { cardValue, dealable, GAMES } from "./games.js";
import { fromHex, sha256, toHex } from "./sha256.js";
import { shuffle } from "./shuffle.js";

/** @import { Proof } from "../types.js" */
/** @import { Sighting } from "./witness.js" */
/**
 * `passed` is undefined where this browser has nothing to check against.
 * @typedef {{passed?: boolean, words: string}} Finding
 */

const FORMAT = 1;

/** @param {string} string */
const utf8 = (string) => new TextEncoder().encode(string);

/** @param {string[]} one @param {string[]} other */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {Proof} proof */
function commitmentOf({ decks, burn, cut, seed }) {
  return toHex(sha256(utf8(`baccarat-shoe-v1:${decks}:${Number(burn)}:${cut}:${seed}`)));
}

/** @param {Proof} proof */
function shuffleKey({ seed, words }) {
  const sized = words.map(utf8).flatMap((word) => [...[24, 16, 8, 0].map((bits) => word.length >> bits), ...word]);
  return sha256(Uint8Array.from([...utf8("baccarat-shuffle-v1"), ...fromHex(seed), ...sized]));
}

/** @param {Proof} proof @param {Sighting} seen @returns {Finding} */
function checkOrder(proof, seen) {
  const shoe = shuffle(proof.decks, shuffleKey(proof));
  const [shown] = proof.burn ? shoe.splice(0, 1 + (cardValue(shoe[0]) || 10)) : [];
  // A table may close before it has shuffled the shoe that it committed to.
  const begun = proof.shown || proof.coups.length > 0;
  if (begun && shown !== (proof.shown ?? undefined)) return { passed: false, words: text.fair.wrongBurn };
  const rest = [...shoe];
  for (const [at, { coup, cards }] of proof.coups.entries()) {
    if (coup !== at + 1) return { passed: false, words: text.fair.missingCoup(at + 1) };
    const [dealt, due] = [cards ?? [], rest.splice(0, cards?.length ?? 0)];
    if (!same(dealt, due)) return { passed: false, words: text.fair.wrongCards(coup, dealt.join(" "), due.join(" ")) };
  }
  const games = GAMES.filter((game) => game === (proof.game ?? game) && game === (seen.game ?? game));
  if (games.length === 0) return { passed: false, words: text.fair.wrongGame };
  const dealt = Math.max(...games.map((game) => dealable(game, proof, shoe)));
  if (dealt < proof.coups.length) return { passed: false, words: text.fair.notDealable(dealt + 1) };
  return { passed: true, words: text.fair.rightCards(dealt) };
}

/** @param {Proof} proof @param {Sighting} seen @returns {Finding} */
function checkWords(proof, seen) {
  if (!seen.words) return { words: text.fair.noWords };
  if (same(proof.words, seen.words)) return { passed: true, words: text.fair.rightWords };
  return { passed: false, words: text.fair.wrongWords };
}

/** @param {Proof} proof @param {Sighting} seen @returns {Finding} */
function checkSeen(proof, seen) {
  const coups = Object.entries(seen.coups);
  if (coups.length === 0) return { words: text.fair.nothingSeen };
  for (const [number, cards] of coups) {
    const proved = proof.coups.find(({ coup }) => coup === Number(number));
    if (!same(proved?.cards ?? [], cards))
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

/** @param {Proof} proof @param {Sighting} seen @param {string} source The proof as it came. @returns {Finding[]} */
export function verify(proof, seen, source = JSON.stringify(proof)) {
  if (proof?.format > FORMAT) return [{ words: text.fair.unknownFormat }];
  if (proof?.format !== FORMAT || !hasItsTypes(proof)) return [{ passed: false, words: text.fair.damaged }];
  const key = shadowedKey(source);
  if (key) return [{ passed: false, words: text.fair.shadowed(key) }];
  const findings = [checkCommitment, checkWords, checkOrder, checkSeen].map((check) => check(proof, seen));
  if (seen.word) {
    const passed = proof.words.includes(seen.word);
    findings.push({ passed, words: (passed ? text.fair.rightWord : text.fair.wrongWord)(seen.word) });
  }
  return findings;
}
