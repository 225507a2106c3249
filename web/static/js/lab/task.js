import { analyse, Refusal } from "../api.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { percent } from "../lib/money.js";
import { wordsOf } from "../lib/notices.js";
import { sentence } from "../lib/say.js";
import { text } from "../text/index.js";
import { Mistyped } from "./setup.js";

/** @typedef {(name: string, request: object) => Promise<any>} Ask */
/**
 * Why an analysis was refused. `cause` is `message` without the place.
 * @typedef {{id?: string, message: string, cause: string, field?: string, file?: string, line?: number, column?: number, choices?: Refusal["choices"]}} Fault
 */

/** @param {unknown} error @returns {Fault} */
export function faultOf(error) {
  const message = wordsOf(error);
  if (error instanceof Mistyped) return { message, cause: message, field: error.field };
  if (!(error instanceof Refusal)) return { message, cause: message };
  let { say } = error;
  const place = {};
  for (; say?.id === "error.in-file" || say?.id === "error.in-field"; say = say.args.cause) {
    Object.assign(place, say.args, { ...place });
  }
  return { ...place, id: say?.id, message, cause: sentence(say, message), choices: error.choices };
}

/** One analysis at a time: a new run stops the last. @template Result */
export class Task {
  /** The last one stays while the next is worked out. @type {Result | undefined} */
  result;
  /** @type {Fault | undefined} */
  fault;
  /** The part that is done, once it is known. @type {number | undefined} */
  progress;
  /** @type {AbortController | undefined} */
  #running;

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
  }

  get busy() {
    return Boolean(this.#running);
  }

  /** @param {(ask: Ask) => Promise<Result>} work @param {number} [delay] Lets typing go on first. */
  async run(work, delay = 0) {
    this.#running?.abort();
    const running = new AbortController();
    [this.#running, this.progress] = [running, undefined];
    this.changed();
    /** @type {Ask} */
    const ask = (name, request) =>
      analyse(name, request, running.signal, (part) => {
        this.progress = part;
        this.changed();
      });
    try {
      if (delay) await new Promise((resolve) => setTimeout(resolve, delay));
      const result = await work(ask);
      if (this.#running === running) [this.result, this.fault] = [result, undefined];
    } catch (error) {
      if (this.#running === running) this.fault = faultOf(error);
    }
    if (this.#running === running) this.stop();
  }

  stop() {
    this.#running?.abort();
    this.#running = undefined;
    this.changed();
  }

  /** The progress of a long run, and the way to stop it. */
  meter() {
    if (!this.busy) return undefined;
    return h(
      "div.meter",
      {},
      h("progress", { value: this.progress, "aria-label": text.lab.progress }),
      h("span", {}, this.progress === undefined ? text.lab.working : percent(this.progress, 0)),
      button("button", text.lab.stop, () => this.stop()),
    );
  }
}
