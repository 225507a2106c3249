// The changes to the shoe that was last noted in, kept so that Undo outlasts a reload.

import { recall, remember } from "../../lib/storage.js";

/** @import { Coup } from "../coups.js" */
/** The splice that takes a change back. @typedef {[index: number, removed: number, added: Coup[]]} Step */

const KEY = "scorecard-undo";
const MOST_STEPS = 200;

/** The latest last. @param {string} shoe @returns {Step[]} */
export function stepsBack(shoe) {
  const kept = recall(KEY, { shoe: "", steps: [] });
  return kept.shoe === shoe ? kept.steps : [];
}

/** @param {string} shoe @param {Step[]} steps */
export function keepStepsBack(shoe, steps) {
  remember(KEY, { shoe, steps: steps.slice(-MOST_STEPS) });
}
