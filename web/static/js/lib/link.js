import { text } from "../text/index.js";
import { button, field, redrawDialog, showDialog } from "./controls.js";
import { h } from "./dom.js";

/** @param {string} title @param {string} label @param {string} link @param {() => import("./dom.js").Child} about */
export function showLink(title, label, link, about) {
  let outcome = "";
  const copy = () => {
    document.querySelector("dialog")?.querySelector("input")?.select();
    // Plain HTTP has no navigator.clipboard.
    outcome = document.execCommand("copy") ? text.invite.copied : text.invite.selected;
    redrawDialog();
  };
  showDialog(title, () => [
    about(),
    h("div.row", {}, field(label, { value: link, readonly: true }), button("button.primary", text.invite.copy, copy)),
    h("p.aside", { role: "status" }, outcome),
  ]);
}

/** @param {string} link */
export function isLocal(link) {
  return ["localhost", "127.0.0.1", "[::1]"].includes(new URL(link).hostname);
}
