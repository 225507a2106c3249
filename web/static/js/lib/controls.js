import { text } from "../text/index.js";
import { focus, h, icon, redraw } from "./dom.js";
import { report } from "./notices.js";
import { term } from "./say.js";

/** @import { Child, Props } from "./dom.js" */

/** Runs an action and shows its failure in words. @param {() => unknown} action */
async function attempt(action) {
  try {
    await action();
  } catch (error) {
    report(error);
  }
}

/**
 * A button, which is disabled if it has no action. It can still hold the focus then, so that a keyboard keeps its
 * place while cards are dealt.
 * @param {string} classes
 * @param {Child} label
 * @param {(() => unknown) | false | undefined} action
 * @param {Props} [props]
 */
export function button(classes, label, action, props = {}) {
  const state = action ? { onclick: () => attempt(action) } : { "aria-disabled": true };
  return h(`button.${classes}`, { type: "button", ...state, ...props }, label);
}

/** @param {string} classes @param {(field: (name: string) => string) => unknown} submit @param {Child[]} children */
export function form(classes, submit, ...children) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const data = new FormData(event.target);
    attempt(() => submit((name) => String(data.get(name) ?? "")));
  };
  return h(`form.${classes}`, { onsubmit, novalidate: true }, ...children);
}

/** @param {string} label @param {Props} props */
export function field(label, props) {
  return h("label.field", {}, h("span", {}, label), h("input", { autocomplete: "off", ...props }));
}

/**
 * @param {string} label @param {string} name
 * @param {[value: string | number, title: string][]} options The first is chosen at the start.
 */
export function selectField(label, name, options) {
  const list = options.map(([value, title]) => h("option", { value, "data-key": value }, title));
  return h("label.field", {}, h("span", {}, label), h("select", { name }, list));
}

/** @param {string} label @param {string} value */
export function amountField(label, value) {
  return field(label, {
    name: "amount",
    inputmode: "decimal",
    maxlength: 20,
    value: term("decimal", value.replace(/\.00$/, "")),
  });
}

/** @param {string | undefined} name */
export function nameField(name, placeholder = text.app.guest) {
  return field(text.app.yourName, { name: "name", maxlength: 32, value: name, placeholder });
}

/**
 * A row of buttons, of which one is pressed.
 * @param {string} label
 * @param {Record<string, string>} options
 * @param {string} chosen
 * @param {(option: string) => unknown} choose
 */
export function switcher(label, options, chosen, choose) {
  const buttons = Object.entries(options).map(([option, name]) =>
    button("option", name, () => choose(option), { "aria-pressed": option === chosen }),
  );
  return h("div.switcher", { role: "group", "aria-label": label }, buttons);
}

/** @param {[term: string, value: Child][]} entries */
export function figures(entries) {
  const rows = entries.map(([term, value]) => h("div", {}, h("dt", {}, term), h("dd", {}, value)));
  return h("dl.figures", {}, rows);
}

/**
 * A button with a second line, which says what it means or risks. That line describes it, and is no part of its name.
 * @param {HTMLElement} control @param {string} caption
 */
export function captioned(control, caption) {
  const id = `caption-${encodeURIComponent(control.textContent)}`;
  control.setAttribute("aria-describedby", id);
  return h("span.captioned", { "data-key": control.dataset.key }, control, h("small", { id }, caption));
}

let drawDialog = () => {};

/** Brings the open dialog, if there is one, up to date. */
export function redrawDialog() {
  drawDialog();
}

/** @param {string} title @param {(close: () => void) => Child} content It is called again at each redraw. */
export function showDialog(title, content) {
  const dialog = /** @type {HTMLDialogElement} */ (h("dialog", { "aria-label": title, closedby: "any", tabindex: -1 }));
  const close = () => dialog.close();
  const dismiss = () => button("round", icon("clear"), close, { "aria-label": text.app.close });
  drawDialog = () => dialog.isConnected && redraw(dialog, h("h2", {}, title), content(close), dismiss());
  dialog.addEventListener("close", () => {
    dialog.remove();
    if (document.activeElement === document.body) focus(); // what opened it is gone
  });
  document.body.append(dialog);
  drawDialog();
  dialog.showModal();
}
