import { Component, h } from "../lib/dom.js";
import { text } from "../text/index.js";

const TICK = 250;
const URGENT = 5;

/** The seconds left before a deadline, with a ring that runs down. */
class TurnClock extends Component {
  static observedAttributes = ["deadline"];
  #ticker = 0;

  connectedCallback() {
    super.connectedCallback();
    this.#ticker = setInterval(() => this.update(), TICK);
  }

  disconnectedCallback() {
    clearInterval(this.#ticker);
  }

  render() {
    const left = Math.max(Number(this.attr("deadline")) - Date.now(), 0);
    const seconds = Math.ceil(left / 1000);
    const look = { "--left": left / Number(this.attr("total")), "data-urgent": seconds <= URGENT };
    return h("span", { role: "timer", "aria-label": text.table.secondsLeft(seconds), ...look }, seconds);
  }
}
customElements.define("turn-clock", TurnClock);

/** @param {NonNullable<import("../types.js").View["timer"]>} timer */
export function turnClock({ deadline, total_ms }) {
  return h("turn-clock", { deadline, total: total_ms });
}
