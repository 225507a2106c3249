import { getText } from "../api.js";
import { API, backend } from "../backend.js";
import { button, showDialog } from "../lib/controls.js";
import { h, icon } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { tableTag } from "../screens/past.js";
import { text } from "../text/index.js";
import { verify } from "./verify.js";
import { witnessed } from "./witness.js";

/**
 * The downloads of a shoe, and its check once the seed is revealed.
 * @param {string} table
 * @param {number} shoe
 * @param {boolean} revealed
 */
export function shoeActions(table, shoe, revealed) {
  const path = `/tables/${table}/shoes/${shoe}`;
  const check = async () => {
    const source = await getText(`${path}/proof`);
    showFindings(shoe, verify(JSON.parse(source), witnessed(table, shoe), source));
  };
  if (backend.alone) return h("div.row.shoe-actions", {}, recordButton(path, table, shoe));
  /** @param {"record" | "proof"} file */
  const link = (file) =>
    h(
      "a.button",
      { href: `${API}${path}/${file}`, download: "", "aria-label": text.fair.download(text.fair.files[file], shoe) },
      text.fair.files[file],
    );
  return h(
    "div.row.shoe-actions",
    {},
    link("record"),
    revealed && [
      link("proof"),
      button("button.primary", text.fair.check, check, { "aria-label": text.fair.checkShoe(shoe) }),
    ],
  );
}

/** With no server there is no address to link to. @param {string} path @param {string} table @param {number} shoe */
function recordButton(path, table, shoe) {
  const save = async () =>
    download(`baccarat-${tableTag(table)}-shoe-${shoe}.csv`, await getText(`${path}/record`), "text/csv");
  return button("button", text.fair.files.record, save, {
    "aria-label": text.fair.download(text.fair.files.record, shoe),
  });
}

/** @param {number} shoe @param {import("./verify.js").Finding[]} findings */
function showFindings(shoe, findings) {
  let verdict = text.fair.partly;
  if (findings.every(({ passed }) => passed)) verdict = text.fair.sound;
  if (findings.some(({ passed }) => passed === false)) verdict = text.fair.unsound;
  /** @param {import("./verify.js").Finding} finding */
  const row = ({ passed, words }) => {
    const sign = passed === undefined ? "eye" : passed ? "right" : "clear";
    return h("li", { "data-passed": String(passed) }, icon(sign), words);
  };
  showDialog(verdict(shoe), () => [h("ul.findings", {}, findings.map(row)), h("p.aside", {}, text.fair.meaning)]);
}
