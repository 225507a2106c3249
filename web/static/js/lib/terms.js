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
  `(?<!\\p{Script=Latin})(${longestFirst.map(literally).join("|")})(?!\\p{Script=Latin})(\\u00a0?\\p{Terminal_Punctuation})?`,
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
  return words.split(SPELLING).map((part, i, parts) => {
    if (i % 3 !== 1) return i % 3 === 0 && part;
    const [term, stop = ""] = [termOf.get(part.toLowerCase()), parts[i + 1]];
    if (!term || met.has(term)) return part + stop;
    met.add(term);
    const props = { "aria-label": text.app.meaningOf(part), "aria-haspopup": "dialog" };
    const meaning = button("term", part, () => explain(terms[term].title, [term]), props);
    // A line may break after any button, which would leave its comma or full stop to start the next.
    return h("span.unbroken", {}, meaning, stop);
  });
}
