// Every press counts, but for the second half of a double click or tap that would mean something else than the first.

const DOUBLE_TAP = 350;
const FINGER = 20;

/** @typedef {{control: Element | null, name: string, x: number, y: number, time: number}} Press */

/** @param {MouseEvent} event @returns {Press} */
function pressOf({ target, x, y, timeStamp }) {
  const control = target instanceof Element ? target.closest("button, a") : null;
  return { control, name: control?.getAttribute("aria-label") ?? control?.textContent ?? "", x, y, time: timeStamp };
}

/** A button is marked `data-once` if it keeps its name for another meaning, as Deal does. @param {Press} first @param {Press} second */
function meansTheSame(first, second) {
  return first.control === second.control && first.name === second.name && !second.control?.hasAttribute("data-once");
}

export function guardDoubleTaps() {
  /** @type {Press | undefined} */
  let last;
  let touched = false;
  /** @param {MouseEvent} event */
  const guard = (event) => {
    if (event.detail === 0) return; // from the keyboard
    const press = pressOf(event);
    const near = last && Math.hypot(press.x - last.x, press.y - last.y) < FINGER;
    // Safari counts every tap as a first one.
    const soon = touched ? press.time - Number(last?.time) < DOUBLE_TAP : event.detail > 1;
    if (last?.control && press.control && near && soon && !meansTheSame(last, press)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = press;
    }
  };
  addEventListener("pointerdown", ({ pointerType }) => {
    touched = pointerType !== "mouse";
  });
  addEventListener("click", guard, { capture: true });
}
