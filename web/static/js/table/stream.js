import { isGone } from "../api.js";
import { backend } from "../backend.js";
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
  /** @type {import("../backend.js").Source | undefined} */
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
    this.table = table;
    this.after = after;
    this.listener = listener;
    const options = { signal: this.#stop.signal };
    document.addEventListener("visibilitychange", () => this.#ask(), options);
    for (const use of ["pointerdown", "keydown"]) {
      addEventListener(use, () => this.#claim.granted || this.#ask(), options);
    }
    addEventListener("online", () => this.reopen(), options);
    if (!backend.alone) addEventListener("offline", () => this.#fail(), options);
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
    const source = backend.follow(this.table, this.after - (repeat ? 1 : 0));
    this.#source = source;
    this.#expectMore();
    /** @param {string} name @param {(data: string) => void} take */
    const on = (name, take) => source.addEventListener(name, (message) => take(Reflect.get(message, "data")));
    on("error", () => this.#fail());
    on("again", () => this.reopen());
    on("ping", () => this.#expectMore());
    on("reaction", (data) => this.listener.reaction(JSON.parse(data)));
    on("view", (data) => {
      const view = JSON.parse(data);
      if (repeat || view.last_event < known) this.#lose("restored");
      else this.#endBatch(view);
    });
    on("message", (data) => {
      if (!repeat) this.#take(data);
      else if (data === repeat) repeat = "";
      else this.#lose("restored");
    });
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
    if (await isGone(`/tables/${this.table}`)) this.#lose("gone");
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
