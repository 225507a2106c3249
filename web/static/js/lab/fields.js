// Fields that show what they are given and report each change, and tables of figures.

import { h } from "../lib/dom.js";

/** @import { Child, Props } from "../lib/dom.js" */
/** @typedef {[value: string, title: string]} Option */
/** @typedef {(value: string) => unknown} Change */

/** @param {string} label @param {string} tag @param {Props} props @param {string | undefined} fault @param {Child} [children] */
function labelled(label, tag, props, fault, children) {
  const id = fault && `fault-${encodeURIComponent(label)}`;
  const control = h(tag, { ...props, "aria-invalid": fault && true, "aria-describedby": id }, children);
  return h(
    "div.setting",
    { "data-key": label },
    h("label.field", {}, h("span", {}, label), control),
    fault && h("p.fault", { id, role: "alert" }, fault),
  );
}

/** With `rows`, it takes several lines. @param {string} label @param {string} value @param {Change} change @param {Props} [props] @param {string} [fault] */
export function entry(label, value, change, props = {}, fault = undefined) {
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  const oninput = (/** @type {any} */ { target }) => change(target.value);
  return labelled(
    label,
    props.rows ? "textarea" : "input",
    { ...plain, "data-value": value, oninput, ...props },
    fault,
  );
}

/** @param {string} label @param {string} value @param {Option[]} options @param {Change} change @param {string} [fault] */
export function choice(label, value, options, change, fault) {
  // An address may hold what is not on offer, and the reader should see what was refused.
  const all = options.some(([known]) => known === value) ? options : [[value, value], ...options];
  const list = all.map(([value, title]) => h("option", { value, "data-key": value }, title));
  const onchange = (/** @type {any} */ { target }) => change(target.value);
  return labelled(label, "select", { "data-value": value, onchange }, fault, list);
}

/** The first cell of each row is its heading. @param {string} label @param {Child[]} columns @param {Child[][]} rows */
export function table(label, columns, rows) {
  const head = columns.map((column) => (column === "" ? h("td") : h("th", { scope: "col" }, column)));
  const body = rows.map(([first, ...cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, first),
      cells.map((cell) => h("td", {}, cell)),
    ),
  );
  const whole = h("table", { "aria-label": label }, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body));
  return h("div.data", { tabindex: 0 }, whole);
}

/** @param {string} title @param {Child[]} children */
export function section(title, ...children) {
  return h("section.part", { "data-key": title }, h("h2.rule", {}, title), children);
}

/** @param {string} summary @param {Child[]} children */
export function folded(summary, ...children) {
  return h("details.folded", { "data-key": summary }, h("summary", {}, summary), h("div", {}, children));
}
