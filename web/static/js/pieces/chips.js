import { Component, h, svg } from "../lib/dom.js";
import { term } from "../lib/say.js";

/** What the chips are worth, in cents. The style sheet gives each its usual colour. */
export const DENOMINATIONS = [1, 5, 25, 100, 500, 1000, 5000, 25000].map((units) => units * 100);

const TALLEST_STACK = 6;

/** What is printed on a chip. @param {number} value */
export function chipMark(value) {
  const units = value / 100;
  return units < 1000 ? term("decimal", units) : `${term("decimal", units / 1000)}K`;
}

/** A chip seen from above. @param {number} value */
export function chipFace(value) {
  return svg(
    "svg",
    { class: "chip", "data-chip": value / 100, viewBox: "0 0 48 48", "aria-hidden": true },
    svg("use", { href: "#chip-top" }),
    svg("text", { x: 24, y: 28.6 }, chipMark(value)),
  );
}

/** The chips that make an amount, largest first. Cents show as one small chip. @param {number} amount */
function change(amount) {
  const chips = [];
  let left = amount;
  while (left > 0 && chips.length < TALLEST_STACK) {
    const chip = DENOMINATIONS.findLast((value) => value <= left) ?? DENOMINATIONS[0];
    chips.push(chip);
    left -= chip;
  }
  return chips;
}

/** An amount as a pile of chips. It is a picture only: the figure is written beside it. */
class ChipStack extends Component {
  static observedAttributes = ["cents"];

  render() {
    const chips = change(Number(this.attr("cents"))).map((value, level) =>
      svg("use", {
        class: "chip",
        href: "#chip-side",
        "data-chip": value / 100,
        x: (level % 3) * 0.7,
        y: -level * 4.2,
      }),
    );
    return svg("svg", { viewBox: "0 0 49 33", "aria-hidden": true }, chips);
  }
}
customElements.define("chip-stack", ChipStack);

/** @param {number} cents */
export function chipStack(cents) {
  return h("chip-stack", { cents });
}
