import { Component, h, svg } from "../lib/dom.js";
import { cardName } from "./card-name.js";
import { back, face, HEIGHT, WIDTH } from "./face.js";
import { fold, grip } from "./fold.js";

/** @import { Point } from "./fold.js" */

/** Let go past this much of a fold, and the card turns over. */
const TIPPING_POINT = 0.8;
/** A finger that moves less than this has tapped. */
const TAP = 10;

let serial = 0;

/** A face-down card to bend by a corner or an edge, or to tap. It sends "turned" when it is face up. */
class SqueezeCard extends Component {
  turned = false;
  #id = `squeeze-${serial++}`;
  /** @type {Point | undefined} */
  #start;
  /** @type {ReturnType<typeof fold>} */
  #fold;
  #dragged = false;

  constructor() {
    super();
    this.addEventListener("pointerdown", (event) => this.#take(event));
    this.addEventListener("pointermove", (event) => this.#bend(event));
    this.addEventListener("pointerup", () => this.#release());
    this.addEventListener("pointercancel", () => this.#release());
  }

  /** @param {PointerEvent} event @returns {Point} */
  #point(event) {
    const box = this.getBoundingClientRect();
    return { x: ((event.clientX - box.x) / box.width) * WIDTH, y: ((event.clientY - box.y) / box.height) * HEIGHT };
  }

  /** @param {PointerEvent} event */
  #take(event) {
    if (this.turned || event.button !== 0) return;
    this.#start = this.#point(event);
    this.#dragged = false;
    this.firstElementChild?.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #bend(event) {
    if (!this.#start) return;
    const { x, y } = this.#point(event);
    const pull = { x: x - this.#start.x, y: y - this.#start.y };
    this.#dragged ||= Math.hypot(pull.x, pull.y) > TAP;
    this.#fold = fold(grip(this.#start), pull);
    this.update();
  }

  #release() {
    const tipped = (this.#fold?.progress ?? 0) > TIPPING_POINT;
    this.#start = this.#fold = undefined;
    if (tipped) this.#turn();
    this.update();
  }

  #turn() {
    if (this.turned) return;
    this.turned = true;
    this.update();
    this.dispatchEvent(new Event("turned", { bubbles: true }));
  }

  render() {
    const card = this.attr("card");
    return h(
      "button",
      {
        "aria-label": this.turned ? cardName(card) : this.attr("label"),
        "data-turned": this.turned,
        onclick: (/** @type {MouseEvent} */ event) => (event.detail === 0 || !this.#dragged) && this.#turn(),
      },
      svg(
        "svg",
        { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": true },
        this.turned ? face(card) : this.#bent(card),
      ),
    );
  }

  /** @param {string} card */
  #bent(card) {
    if (!this.#fold) return back();
    const { crease, flap } = this.#fold;
    const beyondCrease = { y: -600, width: 900, height: 1200, transform: crease };
    const outline = { width: WIDTH, height: HEIGHT, rx: 14, transform: flap };
    return [
      svg("clipPath", { id: `${this.#id}-flat` }, svg("rect", beyondCrease)),
      svg("clipPath", { id: `${this.#id}-flap`, "data-key": "flap" }, svg("rect", outline)),
      svg(
        "g",
        { "clip-path": `url(#${this.#id}-flat)` },
        back(),
        svg("g", { class: "flap" }, svg("g", { transform: flap }, face(card))),
        svg(
          "g",
          { "clip-path": `url(#${this.#id}-flap)` },
          svg("rect", { ...beyondCrease, width: 46, fill: "url(#curl)" }),
        ),
      ),
    ];
  }
}
customElements.define("squeeze-card", SqueezeCard);

/** Reports whether every card to squeeze inside an element is face up. @param {Element} parent */
export function allTurned(parent) {
  return [...parent.querySelectorAll("squeeze-card")].every((card) => card instanceof SqueezeCard && card.turned);
}

/** @param {string} card @param {string} label */
export function squeezeCard(card, label) {
  return h("squeeze-card", { card, label, "data-key": `${label} ${card}` });
}
