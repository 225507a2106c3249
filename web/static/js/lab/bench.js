// What the Lab's pages share: settings in the address, fields for them, and analyses whose faults show at their place.

import { backend } from "../backend.js";
import { button, redrawDialog } from "../lib/controls.js";
import { Component, h } from "../lib/dom.js";
import { isLocal, showLink } from "../lib/link.js";
import { session } from "../session.js";
import { text } from "../text/index.js";
import { choice, entry } from "./fields.js";
import { Setup } from "./setup.js";
import { Task } from "./task.js";

/** @import { Child, Props } from "../lib/dom.js" */
/** @import { Option } from "./fields.js" */
/** @import { Fault } from "./task.js" */

/** @type {import("../types.js").Rules[]} */
export const offered = [];

const MOST_DECKS = 12;

/** @param {boolean} [puntoBanco] Those that are, or are not. Without it, all. @returns {Option[]} */
export function rulesOptions(puntoBanco) {
  const wanted = offered.filter(({ game }) => puntoBanco === undefined || puntoBanco === (game === "punto-banco"));
  return wanted.map(({ name }) => [name, text.rulesName(name)]);
}

/** @returns {Option[]} */
export function decksOptions() {
  return Array.from({ length: MOST_DECKS }, (_, i) => [String(i + 1), text.lab.deckCount(i + 1)]);
}

export class Bench extends Component {
  /** @type {Task<any>[]} */
  #tasks = [];
  /** The faults that this drawing has shown beside a field. @type {Set<Fault>} */
  #placed = new Set();
  /** @type {Setup | undefined} */
  #setup;

  /** The page's name and its usual settings. @returns {[string, Record<string, string>]} */
  usual() {
    return ["", {}];
  }

  /** It waits until it is wanted, since a screen makes elements that never join the page. */
  get setup() {
    this.#setup ??= new Setup(...this.usual());
    return this.#setup;
  }

  get values() {
    return this.setup.values;
  }

  /** The rules on offer that are chosen. */
  get rules() {
    return offered.find(({ name }) => name === this.values.rules);
  }

  connectedCallback() {
    super.connectedCallback();
    this.start();
  }

  disconnectedCallback() {
    for (const task of this.#tasks) task.stop();
  }

  start() {
    this.changed();
  }

  /** Follows a change of the settings. @param {boolean} [_typing] */
  changed(_typing) {
    this.update();
  }

  update() {
    this.#placed.clear();
    super.update();
    redrawDialog();
  }

  /** @returns {Task<any>} */
  task() {
    const task = new Task(() => this.update());
    this.#tasks.push(task);
    return task;
  }

  /** @param {Record<string, string>} changes */
  set(changes, typing = false) {
    if (!this.isConnected) return; // the address is another screen's by now
    this.setup.set(changes);
    this.changed(typing);
  }

  /** Takes the fault that belongs at some place, so that it is not shown again. @param {(fault: Fault) => unknown} belongs */
  place(belongs) {
    const fault = this.#tasks.map((task) => task.fault).find((fault) => fault && belongs(fault));
    if (fault) this.#placed.add(fault);
    return fault;
  }

  /** @param {string} name */
  #causeIn(name) {
    return this.place(({ file, field }) => !file && field === name)?.cause;
  }

  /** @param {string} name @param {string} label @param {Props} [props] */
  entry(name, label, props = {}) {
    const change = (/** @type {string} */ typed) => this.set({ [name]: typed }, true);
    return entry(label, this.values[name], change, { name, ...props }, this.#causeIn(name));
  }

  /** @param {string} name @param {string} label @param {Option[]} options */
  choice(name, label, options) {
    return choice(label, this.values[name], options, (value) => this.set({ [name]: value }), this.#causeIn(name));
  }

  /** @param {Option[]} [more] */
  decksChoice(more = []) {
    return this.choice("decks", text.lab.decks, [
      ["", text.lab.usualDecks(this.rules?.decks)],
      ...decksOptions(),
      ...more,
    ]);
  }

  /** Draw it after the fields, which take the faults that are theirs. @param {Task<any>} task @returns {Child} */
  trouble({ fault }) {
    return fault && !this.#placed.has(fault) && h("p.fault", { role: "alert" }, fault.message);
  }

  /** Takes the reader to the field that is at fault, or else to some results. @param {string} results */
  reveal(results) {
    const wrong = this.querySelector("[aria-invalid=true]");
    wrong?.closest("details")?.setAttribute("open", "");
    if (wrong instanceof HTMLElement) wrong.focus();
    else this.querySelector(results)?.scrollIntoView({ block: "nearest" });
  }

  shareButton() {
    const share = () => {
      const link = new URL(this.setup.address, session.address || location.href).href;
      const about = () => h("p", {}, isLocal(link) && !backend.alone ? text.invite.local : text.lab.share.about);
      showLink(text.lab.share.title, text.lab.share.link, link, about);
    };
    return button("button", text.lab.share.open, share);
  }
}
