// Words a phrase from the server by the catalogue that Go uses too. docs/phrases.md has the form of an entry.

import { catalogue, locale } from "../text/language.js";
import { money, percent } from "./money.js";

/** @import { Phrase } from "../types.js" */
/** @import { Entry } from "../text/language.js" */
/** @typedef {{you?: number, nameOf?: (seat: number) => string | undefined, wagerName?: (wager: string) => string}} Reader */

const MAX_QUOTED = 40;
const PLACEHOLDER = /\{([a-z][^}]*)\}/i;
const plurals = new Intl.PluralRules(locale);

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

/** Words an entry that has no id. @param {Entry} entry @param {Phrase["args"]} args */
export function word(entry, args) {
  return new Writer({}, false).variant(entry, args).out;
}

/** Words a value as a placeholder of that kind would. @param {string} kind @param {unknown} it */
export function term(kind, it) {
  return word(`{it:${kind}}`, { it });
}

/** What stands between two sentences, which in Chinese and Japanese is nothing. */
export const GAP = catalogue["join.sentences"].toString().endsWith(" ") ? " " : "";

/** Runs whole sentences together, leaving out what is none. @param {unknown[]} sentences */
export function paragraph(...sentences) {
  return sentences.filter(Boolean).join(GAP);
}

/** Lists words with the language's commas, or by another of its joins. @param {string[]} items */
export function listed(items, join = "commas") {
  return word(`{items::${join}}`, { items });
}

/** Gives words a capital, and a full stop if they lack one. @param {string} words */
export function asSentence(words) {
  return capital(words) + (/\p{Sentence_Terminal}$/u.test(words) ? "" : catalogue["full-stop"]);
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
    return this.variant(catalogue[id] ?? id, args);
  }

  /** @param {Entry} entry @param {Phrase["args"]} args */
  variant(entry, args) {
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
    else if (kind === "wager" && this.reader.wagerName) this.write(this.reader.wagerName(value));
    else if (kind === "rate") this.entry("number.percent", { it: value.replace("%", "") });
    else if (kind === "odds") this.odds(value);
    else if (kind === "card") this.entry("term.card", { rank: value?.[0] ?? "", suit: value?.slice(1) ?? "" });
    else if (Object.hasOwn(formats, kind)) this.write(formats[kind](value));
    else this.entry(`term.${kind}`, { it: value });
  }

  /** @param {string} [it] */
  odds(it) {
    const [wins, stake] = it?.split(/ *(?:-to-|to|[:/]) */) ?? [];
    if (it) this.entry("term.odds", { it, wins, stake });
  }
}

/** @type {Record<string, (value: any) => string>} */
const formats = {
  "": (value) => String(value ?? ""),
  quote(value = "") {
    const letters = [...value];
    const quoted = JSON.stringify(letters.slice(0, MAX_QUOTED).join("") + (letters.length > MAX_QUOTED ? "…" : ""));
    return word(catalogue.quotes, { it: quoted.slice(1, -1) });
  },
  count: (value) => value.toLocaleString(locale, { useGrouping: true }),
  decimal: (value) => String(value).replace(".", String(catalogue["number.point"])),
  money,
  percent: (value) => percent(value, 0),
  "fine-percent": (value) => percent(value, 2),
  "finest-percent": (value) => percent(value, 4),
};
