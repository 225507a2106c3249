// A page's settings, kept in the address so that they can be sent to somebody.

import { wordsOf } from "../lib/notices.js";
import { plain, plainOrAsTyped } from "../lib/typed.js";
import { text } from "../text/index.js";

/** The settings that each language writes in its own way. */
const NUMBERS = "unit bankroll target stop_loss max_bet coups sessions shoes trigger commission right_share".split(" ");

/** Each page's last settings, for a reader who comes back to it by its tab. @type {Map<string, string>} */
const latest = new Map();

/** @param {string} page @param {Record<string, string>} values */
export function labAddress(page, values) {
  const query = String(new URLSearchParams(values));
  return `#lab/${page}${query && `?${query}`}`;
}

export class Setup {
  /** @param {string} page @param {Record<string, string>} usual What the address leaves out. */
  constructor(page, usual) {
    this.page = page;
    this.usual = usual;
    const query = location.hash.match(/\?(.*)/s)?.[1] ?? latest.get(page);
    /** @type {Record<string, string>} */
    this.values = { ...usual };
    this.set(Object.fromEntries([...new URLSearchParams(query)].filter(([name]) => Object.hasOwn(usual, name))));
  }

  get address() {
    const unusual = Object.entries(this.values).filter(([name, value]) => value !== this.usual[name]);
    const forAnybody = unusual.map(([name, value]) => [name, NUMBERS.includes(name) ? plainOrAsTyped(value) : value]);
    return labAddress(this.page, Object.fromEntries(forAnybody));
  }

  /** @param {Record<string, string>} changes */
  set(changes) {
    Object.assign(this.values, changes);
    latest.set(this.page, this.address.split("?")[1] ?? "");
    try {
      history.replaceState(null, "", this.address);
    } catch {
      // Safari refuses more than a hundred changes in a few seconds. The next will carry this one.
    }
  }

  /** The settings that are not blank, for a request. @param {string[]} names */
  given(...names) {
    return Object.fromEntries(names.map((name) => [name, read(name, this.values[name])]).filter(([, value]) => value));
  }

  /** Like `given`, for counts. What is no count is refused in its field. @param {string[]} names */
  counts(...names) {
    return Object.fromEntries(
      Object.entries(this.given(...names)).map(([name, typed]) => [name, countOf(name, typed)]),
    );
  }

  /** A setting that holds JSON of the usual one's shape. Anything else in the address counts as the usual. @param {string} name */
  json(name) {
    const usual = JSON.parse(this.usual[name]);
    try {
      const value = JSON.parse(this.values[name]);
      return hasShape(value, usual) ? value : usual;
    } catch {
      return usual;
    }
  }

  /** Gives a run a seed that the address keeps, so that whoever opens it sees the same figures. */
  seed() {
    if (!this.values.seed) this.set({ seed: String(crypto.getRandomValues(new Uint32Array(1))[0]) });
    return this.values.seed;
  }
}

/** A mistake that the page finds in a field. */
export class Mistyped extends Error {
  /** @param {string} field @param {string} message */
  constructor(field, message) {
    super(message);
    this.field = field;
  }
}

/** @param {string} name @param {string} typed */
function read(name, typed) {
  try {
    return NUMBERS.includes(name) ? plain(typed) : typed.trim();
  } catch (error) {
    throw new Mistyped(name, wordsOf(error));
  }
}

/** @param {string} name @param {string} typed */
function countOf(name, typed) {
  if (!/^(\d{1,12}|\d{1,3}([,\s]\d{3}){1,3})$/.test(typed)) throw new Mistyped(name, text.lab.notACount);
  return Number(typed.replace(/\D/g, ""));
}

const MOST_ITEMS = 200;

/** The first item of a list stands for all. @param {any} value @param {any} model @returns {boolean} */
function hasShape(value, model) {
  if (Array.isArray(model)) {
    return Array.isArray(value) && value.length <= MOST_ITEMS && value.every((item) => hasShape(item, model[0]));
  }
  if (typeof model !== "object") return typeof value === typeof model;
  return Object.keys(model).every((key) => hasShape(value?.[key], model[key]));
}
