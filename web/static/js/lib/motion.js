const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** Reports whether things may move: the reader has not asked for stillness, and is looking. */
export function moving() {
  return !reduced.matches && !document.hidden;
}

/** @param {number} milliseconds @returns {Promise<void>} */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * The way from the middle of one element to the middle of another, as a CSS translation.
 * @param {Element} from
 * @param {Element} to
 */
function between(from, to) {
  const [a, b] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  return `${b.x + b.width / 2 - a.x - a.width / 2}px ${b.y + b.height / 2 - a.y - a.height / 2}px`;
}

const easing = "cubic-bezier(0.2, 0.7, 0.2, 1)";

/** Slides an element into its place from another. @param {Element | null} element @param {Element | null} origin */
export function slideIn(element, origin) {
  if (!element || !origin || !moving()) return;
  const start = { translate: between(element, origin), scale: 0.45, opacity: 0, offset: 0 };
  element.animate([start, { opacity: 1, offset: 0.2 }], { duration: 480, easing });
}

/**
 * Carries a new element across the page, and drops it at the end.
 * @param {HTMLElement} load @param {Element | null} from @param {Element | null} to @param {number} delay
 */
export function carry(load, from, to, delay) {
  if (!from || !to || !moving()) return;
  const layer = document.getElementById("flights");
  layer?.append(load);
  const frames = [
    { translate: between(load, from), opacity: 0 },
    { opacity: 1, offset: 0.1 },
    { opacity: 1, offset: 0.9 },
    { translate: between(load, to), opacity: 0 },
  ];
  const flight = load.animate(frames, { duration: 650, delay, easing: "ease-in-out", fill: "both" });
  flight.onfinish = () => load.remove();
}
