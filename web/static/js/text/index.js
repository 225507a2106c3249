// The page's own words, from the folder page of each language in internal/phrase.
// A key such as "limits(range)" becomes a function of those arguments.

import { term, word } from "../lib/say.js";
import { catalogue } from "./language.js";

export { locale } from "./language.js";

/**
 * @typedef {typeof import("../../../../internal/phrase/en/page/table.json", {with: {"resolution-mode": "require"}})
 *   & typeof import("../../../../internal/phrase/en/page/learn.json", {with: {"resolution-mode": "require"}})
 *   & typeof import("../../../../internal/phrase/en/page/lab.json", {with: {"resolution-mode": "require"}})} English
 */
/** @template Names @typedef {Names extends `${string},${infer Rest}` ? [unknown, ...Arguments<Rest>] : [unknown]} Arguments */
/**
 * @template T
 * @typedef {T extends string ? string : T extends (infer Item)[] ? Text<Item>[] : {
 *   [Key in keyof T as Key extends `${infer Name}(${string})` ? Name : Key]:
 *     Key extends `${string}(${infer Names})` ? (...values: Arguments<Names>) => string : Text<T[Key]>
 * } & Record<string, T[keyof T] extends string ? string : any>} Text
 */

/** @param {any} group @returns {any} */
function withFunctions(group) {
  if (typeof group === "string" || Array.isArray(group)) return group;
  const entries = Object.entries(group).map(([key, entry]) => {
    const [name, ...names] = key.match(/[^(), ]+/g) ?? [""];
    if (names.length === 0) return [name, withFunctions(entry)];
    /** @param {unknown[]} values */
    const worded = (...values) =>
      word(entry, Object.fromEntries(names.map((name, i) => [name, values[i] === "" ? undefined : values[i]])));
    return [name, worded];
  });
  return Object.fromEntries(entries);
}

/** What has no title in the catalogue is an operator's own: "close-call" becomes "Close Call". @param {string} kind */
const titles = (kind) => (/** @type {string} */ name) => {
  const title = term(kind, name);
  return title === name ? name.replaceAll(/[-_]/g, " ").replace(/(^| )\S/g, (start) => start.toUpperCase()) : title;
};

/** @type {Text<English> & Record<"rulesName" | "wagerName", (name: string) => string>} */
export const text = { ...withFunctions(catalogue.page), rulesName: titles("rules"), wagerName: titles("wager-title") };
