// Words whose length is not known, in a place of fixed size.

/** @param {Element} box */
export function overflows(box) {
  return box.scrollHeight > box.clientHeight + 1;
}

/** Marks a box whose words have no room, so that the style sheet can make some. @param {Element | null} box */
export function tighten(box) {
  box?.removeAttribute("data-tight");
  box?.toggleAttribute("data-tight", overflows(box));
}
