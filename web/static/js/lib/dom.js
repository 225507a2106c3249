// Builds elements and patches them into the page. Strings only ever become text nodes, so a name cannot become markup.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | {[index: number]: Child, length: number}} Child A leaf, or lists of them to any depth. */
/**
 * Attributes, with three exceptions: `on…` is an event handler, `--…` is a CSS variable, and a false or undefined
 * value is left out. `data-key` tells {@link patch} which element is which, and `data-value` sets what a field holds.
 * @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Props
 */

const handlers = /** @type {const} */ (["onclick", "oninput", "onchange", "onsubmit", "onkeydown"]);

/**
 * @template {HTMLElement | SVGElement} T
 * @param {T} element @param {Props} props @param {Child[]} children
 */
function fill(element, props, children) {
  for (const [name, value] of Object.entries(props)) {
    if (value === undefined || (value === false && !name.startsWith("aria-"))) continue;
    if (typeof value === "function") Reflect.set(element, name, value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, String(value));
  }
  element.append(...nodes(children));
  return holdValue(element);
}

/** Leaves a field alone if it holds that already, so that the caret stays. @template {Element} T @param {T} field */
function holdValue(field) {
  const value = field.getAttribute("data-value");
  if (value !== null && Reflect.get(field, "value") !== value) Reflect.set(field, "value", value);
  return field;
}

/** @param {Child[]} children @returns {Node[]} */
function nodes(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return nodes(child);
    if (child instanceof Node) return [child];
    return child || child === 0 ? [new Text(String(child))] : [];
  });
}

/**
 * Makes an HTML element from a tag with its classes, as in "button.quiet".
 * @param {string} selector @param {Props} [props] @param {Child[]} children
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  return fill(document.createElement(tag), { class: classes.join(" ") || undefined, ...props }, children);
}

/** @param {string} tag @param {Props} [props] @param {Child[]} children */
export function svg(tag, props = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/** @param {string} name */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("use", { href: `#icon-${name}` }),
  );
}

/**
 * Makes a parent's children match new ones by changing as little as it can, so that focus, typed text, scroll
 * positions and running animations survive.
 * @param {Element} parent @param {Child[]} children
 */
function patch(parent, ...children) {
  const spare = [...parent.childNodes];
  const wanted = nodes(children).map((fresh) => {
    const index = spare.findIndex((old) => identity(old) === identity(fresh));
    return index < 0 ? fresh : update(spare.splice(index, 1)[0], fresh);
  });
  for (const old of spare) old.remove();
  wanted.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

/**
 * Patches a parent. If that takes the focused element away, the focus goes to the nearest part of the page that held it.
 * @param {Element} parent @param {Child[]} children
 */
export function redraw(parent, ...children) {
  const focused = document.activeElement;
  const holders = [];
  for (let held = focused; held && parent.contains(held); held = held.parentElement) {
    if (held === focused || held.hasAttribute("tabindex")) holders.push(held);
  }
  patch(parent, ...children);
  if (holders.length > 0 && document.activeElement !== focused) focus(holders.find((held) => held.isConnected));
}

/** Moves the focus without scrolling. @param {Element | null} [element] Without one, the screen's heading takes it. */
export function focus(element) {
  const taker = element ?? document.querySelector("h1");
  if (taker instanceof HTMLElement) taker.focus({ preventScroll: true });
}

/** @param {Node} node */
function identity(node) {
  return node instanceof Element
    ? `${node.nodeName}.${node.classList[0]}#${node.getAttribute("data-key")}`
    : node.nodeName;
}

/** @param {Node} old @param {Node} fresh */
function update(old, fresh) {
  if (!(old instanceof HTMLElement || old instanceof SVGElement)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  const source = /** @type {HTMLElement} */ (fresh);
  for (const name of new Set([...old.getAttributeNames(), ...source.getAttributeNames()])) {
    const value = source.getAttribute(name);
    // Whether a disclosure is open is the reader's choice.
    if (value === old.getAttribute(name) || name === "open") continue;
    // The content security policy refuses the style attribute, but allows the style property.
    if (name === "style") old.style.cssText = source.style.cssText;
    else if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  for (const name of handlers) Reflect.set(old, name, source[name]);
  const drawsItself = old.localName.includes("-");
  if (!drawsItself) patch(old, ...source.childNodes);
  return holdValue(old);
}

/** An element that draws itself from `render`, when it joins the page and when an observed attribute changes. */
export class Component extends HTMLElement {
  #connected = false;

  connectedCallback() {
    this.#connected = true;
    this.update();
  }

  attributeChangedCallback() {
    this.update();
  }

  update() {
    if (this.#connected) redraw(this, this.render());
  }

  /** @returns {Child} */
  render() {
    return undefined;
  }

  /** @param {string} name */
  attr(name) {
    return this.getAttribute(name) ?? "";
  }
}
