// The way to the operations. It is the server's here, and the static site puts its own in its place before the page starts.

export const API = "/api/v1";

/** @typedef {EventTarget & {close: () => void}} Source What the page uses of an EventSource. */

export const backend = {
  /** The dealer is in this browser, so there are no other people, and no proofs. */
  alone: false,
  /** The operations have yet to arrive, and a request waits for them. */
  starting: false,
  /** The path of the lobby. */
  home: "/",
  /** @type {(path: string, options: RequestInit) => Promise<Response>} */
  fetch: (path, options) => fetch(API + path, options),
  /** @type {(table: string, after: number) => Source} */
  follow: (table, after) => new EventSource(`${API}/tables/${table}/events?view=true&after=${after}`),
};
