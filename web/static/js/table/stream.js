import { API } from "../api.js";

/** @import { TableEvent, View } from "../types.js" */
/** @typedef {{batch: (events: TableEvent[], view: View) => void, connection: (up: boolean) => void}} Listener */

/** The server pings every 15 seconds, so a longer silence is a dead connection. */
const SILENCE = 35_000;
const LONGEST_WAIT = 4000;

/** A table's events, in batches that each end with the view after them. It reconnects by itself and misses nothing. */
export class Stream {
  /** @type {EventSource | undefined} */
  #source;
  /** @type {TableEvent[]} */
  #events = [];
  #stop = new AbortController();
  #timer = 0;
  #failures = 0;

  /** @param {string} table @param {number} after The last event that is not wanted. @param {Listener} listener */
  constructor(table, after, listener) {
    this.table = table;
    this.after = after;
    this.listener = listener;
    const options = { signal: this.#stop.signal };
    document.addEventListener("visibilitychange", () => this.reopen(), options);
    addEventListener("online", () => this.reopen(), options);
    addEventListener("offline", () => this.#fail(), options);
    this.reopen();
  }

  reopen() {
    this.#drop();
    // A browser allows six connections to a host, so a hidden tab gives up its own.
    if (document.hidden || this.#stop.signal.aborted) return;
    const source = new EventSource(`${API}/tables/${this.table}/events?view=true&after=${this.after}`);
    this.#source = source;
    this.#expectMore();
    source.onerror = () => this.#fail();
    source.addEventListener("ping", () => this.#expectMore());
    source.addEventListener("view", ({ data }) => this.#endBatch(JSON.parse(data)));
    source.onmessage = ({ data }) => {
      const event = JSON.parse(data);
      this.after = event.id;
      this.#events.push(event);
    };
  }

  close() {
    this.#stop.abort();
    this.#drop();
  }

  /** @param {View} view */
  #endBatch(view) {
    this.#failures = 0;
    this.#expectMore();
    if (view.closed) this.close();
    this.listener.connection(true);
    this.listener.batch(this.#events.splice(0), view);
  }

  #expectMore() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#fail(), SILENCE);
  }

  #fail() {
    this.#drop();
    this.listener.connection(false);
    this.#timer = setTimeout(() => this.reopen(), Math.min(250 * 2 ** this.#failures++, LONGEST_WAIT));
  }

  #drop() {
    clearTimeout(this.#timer);
    this.#source?.close();
  }
}
