// A picture of the roads as the page draws them, whole, for sending to somebody.

import { svg } from "../../lib/dom.js";

const MARGIN = 20;
const CAPTION = 26;
const SHARPNESS = 2;
/** Browsers refuse a much larger canvas. */
const MOST_PIXELS = 4096;
/** What the page's style sheets say of a mark, which a picture must carry itself. */
const STYLES = [
  "fill",
  "stroke",
  "stroke-width",
  "stroke-linecap",
  "paint-order",
  "font-family",
  "font-size",
  "font-weight",
  "text-anchor",
];

/** @param {Element} element @returns {Element} */
function styledCopy(element) {
  const copy = /** @type {Element} */ (element.cloneNode(element.children.length === 0));
  const style = getComputedStyle(element);
  for (const name of STYLES) copy.setAttribute(name, style.getPropertyValue(name));
  copy.append(...[...element.children].map(styledCopy));
  return copy;
}

/** @param {Element} root It holds the roads. @param {string[]} lines A title, and what stands under it. @returns {Promise<Blob>} */
export async function pictureOfRoads(root, lines) {
  const page = getComputedStyle(root);
  let [width, y] = [480, MARGIN - 8];
  /** @param {string} words @param {boolean} [large] */
  const caption = (words, large) => {
    y += CAPTION;
    const look = { "font-size": large ? 20 : 13, "font-family": page.fontFamily };
    width = Math.max(width, words.length * look["font-size"] * 0.6);
    return svg(
      "text",
      { x: MARGIN, y: y - 6, fill: page.getPropertyValue(large ? "--ink" : "--muted"), ...look },
      words,
    );
  };
  const heading = lines.map((line, i) => caption(line.toWellFormed().replace(/\p{Cc}/gu, " "), i === 0));
  const roads = [...root.querySelectorAll("figure.road")].flatMap((figure) => {
    const drawing = /** @type {SVGSVGElement} */ (figure.querySelector("svg"));
    const title = caption(figure.querySelector("figcaption")?.textContent ?? "");
    const size = drawing.viewBox.baseVal;
    const board = svg("rect", { width: size.width, height: size.height, fill: page.getPropertyValue("--board") });
    const placed = svg("g", { transform: `translate(${MARGIN} ${y})` }, board, [...drawing.children].map(styledCopy));
    [width, y] = [Math.max(width, size.width), y + size.height];
    return [title, placed];
  });
  const size = { width: Math.ceil(width) + 2 * MARGIN, height: y + MARGIN };
  const whole = svg("svg", size, svg("rect", { ...size, fill: page.getPropertyValue("--surface") }), heading, roads);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(whole))}`;
  await image.decode();
  const scale = Math.min(SHARPNESS, MOST_PIXELS / size.width);
  const canvas = new OffscreenCanvas(size.width * scale, size.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
