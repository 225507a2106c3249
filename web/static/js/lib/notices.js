// What the page says outside any screen: refusals for everyone, and announcements for screen readers.

import { h } from "./dom.js";
import { asSentence } from "./say.js";

const NOTICE_TIME = 7000;
const NOTICES_SHOWN = 2;
const ANNOUNCEMENTS_KEPT = 12;

/** Shows a notice until it is cleared, for a reader who may be away. @param {string} message */
export function pinNotice(message) {
  const notice = h("p.notice", {}, asSentence(message));
  const board = document.getElementById("notices");
  const others = [...(board?.children ?? [])].filter((other) => !other.isEqualNode(notice));
  for (const old of board?.querySelectorAll("p") ?? []) {
    if (!others.slice(1 - NOTICES_SHOWN).includes(old)) old.remove();
  }
  board?.append(notice);
  return notice;
}

/** Shows a notice for a few seconds. @param {string} message */
export function notify(message) {
  const notice = pinNotice(message);
  setTimeout(() => notice.remove(), NOTICE_TIME);
}

export function clearNotice() {
  document.getElementById("notices")?.replaceChildren();
}

/** @param {unknown} error */
export function wordsOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {unknown} error */
export function report(error) {
  notify(wordsOf(error));
}

/** @param {string} message */
export function announce(message) {
  const announcer = document.getElementById("announcer");
  announcer?.append(h("p", {}, message));
  if (announcer && announcer.children.length > ANNOUNCEMENTS_KEPT) announcer.firstChild?.remove();
}
