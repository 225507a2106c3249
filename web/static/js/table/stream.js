import { API, isGone } from "../api.js";
import { Claim } from "./connections.js";

/** @import { Reaction, TableEvent, View } from "../types.js" */
/**
 * @typedef {object} Listener
 * @property {(events: TableEvent[], view: View) => void} batch
 * @property {(reaction: Reaction) => void} reaction
 * @property {(up: boolean) => void} connection
 * @property {() => number} known The last event that the listener knows of, by any way.
 * @property {(fate: "gone" | "restored") => void} lost The server has no such table, or has it as it was earlier.
 */

/** The server pings every 15 seconds, so a longer silence is a dead connection. */
const SILENCE = 35_000;
const LONGEST_WAIT = 4000;
/** How often a window with no connection of its own asks for news. */
const POLL = 1000;

/** A table's events, in batches that each end with the view after them. It reconnects by itself and misses nothing. */
export class Stream {
  /** @type {EventSource | undefined} */
  #source;
  /** @type {TableEvent[]} */
  #events = [];
  /** The last event as it came. Each connection asks for it again, to see that the server's past is still the same. */
  #last = "";
  #claim = new Claim(() => this.reopen());
  #stop = new AbortController();
  #timer = 0;
  #failures = 0;

  /** @param {string} table @param {number} after The last event that is not wanted. @param {Listener} listener */
  constructor(table, after, listener) {
    this.path = `/tables/${table}`;
    this.after = after;
    this.listener = listener;
    const options = { signal: this.#stop.signal };
    document.addEventListener("visibilitychange", () => this.#ask(), options);
    for (const use of ["pointerdown", "keydown"]) {
      addEventListener(use, () => this.#claim.granted || this.#ask(), options);
    }
    addEventListener("online", () => this.reopen(), options);
    addEventListener("offline", () => this.#fail(), options);
    this.#ask();
  }

  #ask() {
    this.#claim.tell(!document.hidden);
    this.reopen();
  }

  reopen() {
    this.#drop();
    if (document.hidden || this.#stop.signal.aborted) return;
    let repeat = this.#last;
    const known = this.listener.known();
    const source = new EventSource(`${API}${this.path}/events?view=true&after=${this.after - (repeat ? 1 : 0)}`);
    this.#source = source;
    this.#expectMore();
    source.onerror = () => this.#fail();
    source.addEventListener("ping", () => this.#expectMore());
    source.addEventListener("reaction", ({ data }) => this.listener.reaction(JSON.parse(data)));
    source.addEventListener("view", ({ data }) => {
      const view = JSON.parse(data);
      if (repeat || view.last_event < known) this.#lose("restored");
      else this.#endBatch(view);
    });
    source.onmessage = ({ data }) => {
      if (!repeat) this.#take(data);
      else if (data === repeat) repeat = "";
      else this.#lose("restored");
    };
  }

  close() {
    if (this.#stop.signal.aborted) return;
    this.#stop.abort();
    this.#claim.close();
    this.#drop();
  }

  /** @param {string} data */
  #take(data) {
    const event = JSON.parse(data);
    [this.after, this.#last] = [event.id, data];
    this.#events.push(event);
  }

  /** @param {View} view */
  #endBatch(view) {
    this.#failures = 0;
    if (view.closed) this.close();
    else if (this.#claim.granted) this.#expectMore();
    else this.#rest(POLL);
    this.listener.connection(true);
    this.listener.batch(this.#events.splice(0), view);
  }

  #expectMore() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#fail(), SILENCE);
  }

  async #fail() {
    this.#rest(Math.min(250 * 2 ** this.#failures++, LONGEST_WAIT));
    this.listener.connection(false);
    // An EventSource does not tell why it failed.
    if (await isGone(this.path)) this.#lose("gone");
  }

  /** @param {"gone" | "restored"} fate */
  #lose(fate) {
    if (this.#stop.signal.aborted) return;
    this.close();
    this.listener.lost(fate);
  }

  /** @param {number} milliseconds */
  #rest(milliseconds) {
    this.#drop();
    this.#timer = setTimeout(() => this.reopen(), milliseconds);
  }

  #drop() {
    clearTimeout(this.#timer);
    this.#source?.close();
  }
}
