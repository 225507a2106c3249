// Numbers as the reader's language writes them, for the server, which reads them as English does.
// Go's internal/speech reads amounts by the same rules.

import { catalogue } from "../text/language.js";
import { sentence } from "./say.js";

export const decimalComma = catalogue["number.point"] === ",";

const NUMBERS = /[.,]?\d+(?:[., ]\d+)*/g;
const WITH_COMMA = /^(\d*|[1-9]\d{0,2}(?: \d{3})+|[1-9]\d{0,2}(?:\.\d{3})+)(?:,(\d+))?$/;
const WITH_POINT = /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;
/** A thousand in some languages, and one in others. */
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/;

/** @param {string} number */
function plainNumber(number) {
  if (!decimalComma) return WITH_POINT.test(number) ? number.replaceAll(",", "") : number;
  const [, units, decimals] = number.match(WITH_COMMA) ?? [];
  if (units === undefined || (!decimals && catalogue["number.group"] !== "." && number.includes("."))) return number;
  return units.replace(/[ .]/g, "") + (decimals ? `.${decimals}` : "");
}

/** Writes each number with no grouping and a point, as every language can read it. @param {string} typed */
export function plain(typed) {
  const narrow = typed
    .replace(/[\uff01-\uff5e\uffe5]/g, (wide) => wide.normalize("NFKC"))
    .replaceAll("。", ".")
    .replace(/\s/g, " ");
  return narrow.trim().replace(NUMBERS, (number) => {
    const written = plainNumber(number);
    if (AMBIGUOUS.test(written)) throw new Error(sentence({ id: "amount.ambiguous", args: { typed } }, ""));
    return written;
  });
}

/** For what the server will refuse in its place, if it must. @param {string} typed */
export function plainOrAsTyped(typed) {
  try {
    return plain(typed);
  } catch {
    return typed;
  }
}
