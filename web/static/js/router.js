import { backend } from "./backend.js";

/** A static host has no page at /t/ID. @param {string} id */
export function tablePath(id) {
  return `${backend.home}${backend.alone ? "?table=" : "t/"}${encodeURIComponent(id)}`;
}

/** The table in the address, if any. Learn and History keep it there, so that they can lead back to it. */
export function currentTable() {
  return (backend.alone ? location.search.match(/[?&]table=([\w-]+)/) : location.pathname.match(/^\/t\/([\w-]+)/))?.[1];
}

/** Goes to another screen without loading the page again. @param {string} address */
export function go(address = backend.home) {
  history.pushState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}
