// The geometry of a card that is bent back on itself. A point on its rim is carried to the finger, so the crease
// lies halfway between the two.

import { HEIGHT, WIDTH } from "./face.js";

/** @typedef {{x: number, y: number}} Point */

const CORNER = 0.28;

/** The corner, or else the point on an edge, that a touch takes hold of. @param {Point} touch @returns {Point} */
export function grip({ x, y }) {
  const rim = { x: x < WIDTH / 2 ? 0 : WIDTH, y: y < HEIGHT / 2 ? 0 : HEIGHT };
  const [fromSide, fromEnd] = [Math.abs(x - rim.x) / WIDTH, Math.abs(y - rim.y) / HEIGHT];
  if (fromSide < CORNER && fromEnd < CORNER) return rim;
  return fromSide < fromEnd ? { x: rim.x, y } : { x, y: rim.y };
}

/**
 * Folds the card, or returns undefined if the pull does not lead into it.
 * @param {Point} held @param {Point} pull How far the finger has moved.
 */
export function fold(held, pull) {
  const inward = (/** @type {"x" | "y"} */ axis, /** @type {number} */ size) => {
    if (held[axis] === 0) return Math.max(pull[axis], 0);
    // Along an edge the paper hardly gives.
    return held[axis] === size ? Math.min(pull[axis], 0) : pull[axis] * 0.1;
  };
  const [dx, dy] = [inward("x", WIDTH), inward("y", HEIGHT)];
  const length = Math.hypot(dx, dy);
  if (length < 2) return undefined;
  const reach = (Math.abs(dx) * WIDTH + Math.abs(dy) * HEIGHT) / length;
  const [x, y, degrees] = [held.x + dx / 2, held.y + dy / 2, (Math.atan2(dy, dx) * 180) / Math.PI];
  // In this frame the crease is the y axis, and the part that stays flat has x above zero.
  const crease = `translate(${x} ${y}) rotate(${degrees})`;
  const mirror = `${crease} scale(-1 1) rotate(${-degrees}) translate(${-x} ${-y})`;
  return {
    crease,
    /** Lays the card's underside where the bend brings it. */
    flap: `${mirror} translate(${WIDTH} 0) scale(-1 1)`,
    /** 1 when the card is folded in half. */
    progress: length / reach,
  };
}
