import { API, getText } from "../api.js";
import { button, showDialog } from "../lib/controls.js";
import { h, icon } from "../lib/dom.js";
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
  /** @param {"record" | "proof"} file */
  const download = (file) =>
    h(
      "a.button",
      { href: `${API}${path}/${file}`, download: "", "aria-label": text.fair.download(text.fair[file], shoe) },
      text.fair[file],
    );
  return h(
    "div.row.shoe-actions",
    {},
    download("record"),
    revealed && [
      download("proof"),
      button("button.primary", text.fair.check, check, { "aria-label": text.fair.checkShoe(shoe) }),
    ],
  );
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
