import { Component, h, svg } from "../lib/dom.js";
import { cardName } from "./card-name.js";
import { back, face, HEIGHT, WIDTH } from "./face.js";

/** A card, which lies face down until it is told which card it is. */
class PlayingCard extends Component {
  static observedAttributes = ["card"];

  render() {
    const card = this.attr("card");
    const frame = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": true, "data-key": card };
    return svg("svg", frame, card ? face(card) : back());
  }
}
customElements.define("playing-card", PlayingCard);

/** @param {string | undefined} card Face down if undefined. @param {import("../lib/dom.js").Props} [props] */
export function playingCard(card, props = {}) {
  return h("playing-card", { card, role: "img", "aria-label": cardName(card), ...props });
}
