// Words a phrase from the server by the catalogue that Go uses too. docs/phrases.md has the form of an entry.

import { locale } from "../text/index.js";
import { money, percent } from "./money.js";

/** @import { Phrase } from "../types.js" */
/** @typedef {string | string[] | {[variant: string]: Entry}} Entry */
/** @typedef {{you?: number, nameOf?: (seat: number) => string | undefined, wagerName?: (wager: string) => string}} Reader */

const MAX_QUOTED = 40;
const PLACEHOLDER = /\{([a-z][^}]*)\}/i;
const plurals = new Intl.PluralRules(locale);

/** Without it, everything falls back on the English that comes with each phrase. @type {Record<string, Entry>} */
const catalogue = await fetch(new URL(`../../phrases/${locale}.json`, import.meta.url))
  .then((response) => (response.ok ? response.json() : {}))
  .catch(() => ({}));

/** @param {Phrase | undefined} phrase @returns {phrase is Phrase} */
const known = (phrase) => phrase !== undefined && Object.hasOwn(catalogue, phrase.id);

/**
 * Words a phrase so that it can stand inside a sentence.
 * @param {Phrase | undefined} phrase What the first release stored has none.
 * @param {string} english What came with it.
 * @param {Reader} [reader]
 */
export function clause(phrase, english, reader = {}) {
  return known(phrase) ? new Writer(reader, false).entry(phrase.id, phrase.args).out : english;
}

/** Like `clause`, with a capital and a full stop. @param {Phrase | undefined} phrase @param {string} english @param {Reader} [reader] */
export function sentence(phrase, english, reader = {}) {
  if (!known(phrase)) return asSentence(english);
  return new Writer(reader, true).entry(phrase.id, phrase.args).entry("full-stop", {}).out;
}

/** Gives words a capital, and a full stop if they lack one. @param {string} words */
export function asSentence(words) {
  return capital(words) + (/\p{Sentence_Terminal}$/u.test(words) ? "" : ".");
}

/** @param {string} words */
function capital(words) {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

class Writer {
  out = "";

  /** @param {Reader} reader @param {boolean} capital Whether the next letter is to be one. */
  constructor(reader, capital) {
    this.reader = reader;
    this.capital = capital;
  }

  /** @param {string} words */
  write(words) {
    this.out += this.capital ? capital(words) : words;
    this.capital &&= words === "";
  }

  /** @param {string} id @param {Phrase["args"]} args */
  entry(id, args) {
    let entry = catalogue[id] ?? id;
    while (typeof entry === "object" && !Array.isArray(entry)) entry = this.choose(entry, args[String(entry["?"])]);
    for (const [i, part] of String(entry).split(PLACEHOLDER).entries()) {
      if (i % 2 === 0) this.write(part);
      else this.fill(part, args);
    }
    return this;
  }

  /** Takes the closest variant: for the reader's own seat, the very value, or its number. @param {Record<string, Entry>} variants @param {unknown} value */
  choose(variants, value) {
    const absent = value === undefined || (Array.isArray(value) && value.length === 0);
    const keys = [
      Boolean(this.reader.you) && value === this.reader.you && "you",
      absent ? "none" : String(value),
      typeof value === "number" && plurals.select(value),
    ].filter((key) => key !== false);
    return variants[keys.find((key) => key !== "?" && Object.hasOwn(variants, key)) ?? "other"];
  }

  /** @param {string} placeholder @param {Phrase["args"]} args */
  fill(placeholder, args) {
    const [name, kind = "", join = "and"] = placeholder.toLowerCase().split(":");
    this.capital ||= placeholder[0] !== name[0];
    if (name.includes(".")) {
      this.entry(name, args);
      return;
    }
    const items = [args[name]].flat();
    for (const [i, item] of items.entries()) {
      if (i > 0) this.write(/** @type {string[]} */ (catalogue[`join.${join}`])[i === items.length - 1 ? 1 : 0]);
      this.capital ||= join === "sentences";
      this.value(item, kind);
    }
  }

  /** @param {any} value @param {string} kind */
  value(value, kind) {
    const name = kind === "seat" && value !== this.reader.you && this.reader.nameOf?.(value);
    if (name) this.capital = false; // A name is written as its owner writes it.
    if (name) this.write(name);
    else if (value?.id) this.entry(value.id, value.args);
    else if (kind === "wager") this.write(this.reader.wagerName?.(value) ?? value);
    else if (kind === "card") this.entry("term.card", { rank: value?.[0] ?? "", suit: value?.slice(1) ?? "" });
    else if (Object.hasOwn(formats, kind)) this.write(formats[kind](value));
    else this.entry(`term.${kind}`, { it: value });
  }
}

/** @type {Record<string, (value: any) => string>} */
const formats = {
  "": (value) => String(value ?? ""),
  quote(value = "") {
    const letters = [...value];
    return JSON.stringify(letters.slice(0, MAX_QUOTED).join("") + (letters.length > MAX_QUOTED ? "…" : ""));
  },
  count: (value) => value.toLocaleString(locale),
  money,
  percent: (value) => percent(value, 0),
  "fine-percent": (value) => percent(value, 2),
  "finest-percent": (value) => percent(value, 4),
};
