// The game's own words, each of which can be tapped for its meaning.

import { text } from "../text/index.js";
import { button, showDialog } from "./controls.js";
import { h } from "./dom.js";

const { terms } = text;
const termOf = new Map(
  Object.entries(terms).flatMap((/** @type {[string, {spellings: string}]} */ [term, { spellings }]) =>
    spellings.split(", ").map((spelling) => [spelling.toLowerCase(), term]),
  ),
);
/** The longest comes first, so that "punto banco" is not taken for "banco". */
const longestFirst = [...termOf.keys()].sort((a, b) => b.length - a.length);
const literally = (/** @type {string} */ words) => words.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
const SPELLING = new RegExp(
  `(?<!\\p{Script=Latin})(${longestFirst.map(literally).join("|")})(?!\\p{Script=Latin})`,
  "iu",
);

/** @param {string} title @param {string[]} names */
export function explain(title, names) {
  const entry = (/** @type {string} */ name) => [h("dt", {}, terms[name].title), h("dd", {}, terms[name].meaning)];
  showDialog(title, () =>
    names.length === 1 ? h("p", {}, terms[names[0]].meaning) : h("dl.glossary", { tabindex: 0 }, names.map(entry)),
  );
}

/** Makes a button of the first mention of each term. @param {string} words */
export function withTerms(words) {
  const met = new Set();
  return words.split(SPELLING).map((part, i) => {
    const term = i % 2 === 1 && termOf.get(part.toLowerCase());
    if (!term || met.has(term)) return part;
    met.add(term);
    return button("term", part, () => explain(terms[term].title, [term]), {
      "aria-label": text.app.meaningOf(part),
      "aria-haspopup": "dialog",
    });
  });
}
