import { button } from "../lib/controls.js";
import { icon } from "../lib/dom.js";
import { play, soundIsOn, toggleSound } from "../lib/sound.js";
import { text } from "../text/index.js";
import { ownNet } from "./own-chips.js";

const CARDS = ["card", "turn"];
const CHIPS = ["bet", "banco", "avec", "bid", "clear", "buy", "commission"];

/** @param {import("../types.js").TableEvent} event @param {import("../types.js").View} after A view that has its payments. */
export function sound({ event }, after) {
  if (CARDS.includes(event)) play("card");
  if (CHIPS.includes(event)) play("chip");
  if (event === "result") play(/** @type {const} */ (["lost", "even", "won"])[Math.sign(ownNet(after)) + 1]);
}

/** @param {() => void} redraw */
export function muteButton(redraw) {
  const toggle = () => {
    toggleSound();
    redraw();
  };
  const name = text.table.mute;
  return button("round.mute", icon(soundIsOn() ? "sound" : "muted"), toggle, {
    "aria-label": name,
    "aria-pressed": !soundIsOn(),
    title: name,
  });
}
