// Cards slide from the shoe, and chips travel to their owners.

import { cents } from "../lib/money.js";
import { carry, slideIn } from "../lib/motion.js";
import { chipStack } from "../pieces/chips.js";

/** @import { Account, TableEvent, View } from "../types.js" */

const STAGGER = 180;

/**
 * Sets in motion an event that has just been drawn.
 * @param {Element} root
 * @param {TableEvent} event
 * @param {View} view
 */
export function animate(root, event, view) {
  if (event.event === "card") {
    slideIn(root.querySelector(`[data-hand="${event.hand}"] playing-card:last-child`), root.querySelector(".shoe svg"));
  }
  if (!event.payment) return;
  /** @param {Account} account */
  const find = ({ place, seat }) => {
    const spot = `.spot[data-wager="${CSS.escape(event.wager ?? "")}"]`;
    const selector = { stack: `[data-seat="${seat}"]`, stake: spot, bank: ".bank" }[place];
    return root.querySelector(selector ?? (view.banker ? ".shoe" : ".hands")) ?? root.querySelector(".sides");
  };
  event.moves?.forEach(({ from, to, amount }, index) => {
    carry(chipStack(cents(amount)), find(from), find(to), index * STAGGER);
  });
}
