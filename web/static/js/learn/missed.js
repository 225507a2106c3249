// The cells that the learner has missed, and how many right answers each still wants.

import { recall, remember } from "../lib/storage.js";

const RIGHT_ANSWERS_WANTED = 2;

/** The one that has waited longest comes first. @param {string} topic @returns {Record<string, number>} */
export function missedCells(topic) {
  return recall(`missed.${topic}`, {});
}

/** @param {string} topic @param {string} cell @param {boolean} right */
export function noteAnswer(topic, cell, right) {
  const { [cell]: before = 0, ...others } = missedCells(topic);
  const wanted = right ? before - 1 : RIGHT_ANSWERS_WANTED;
  remember(`missed.${topic}`, wanted > 0 ? { ...others, [cell]: wanted } : others);
}
