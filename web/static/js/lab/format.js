// Numbers from the analyses, written for people.

import { percent } from "../lib/money.js";
import { locale, text } from "../text/index.js";

/** @param {number} value */
export function number(value, digits = 0) {
  const rounded = Number(value.toFixed(digits)) || 0; // and never a negative zero
  return rounded
    .toLocaleString(locale, { minimumFractionDigits: digits, maximumFractionDigits: digits, useGrouping: true })
    .replace("-", "−");
}

/** An exact value such as "-43/415", whose parts may be too large for a number. @param {string} exact */
export function fraction(exact) {
  const [above, below = "1"] = exact.split("/");
  return Number((BigInt(above) * 10n ** 18n) / BigInt(below)) / 1e18;
}

/**
 * A figure with its standard error, if it was sampled.
 * @param {number | null | undefined} value @param {number | null | undefined} error @param {(value: number) => string} write
 */
export function estimate(value, error, write) {
  if (typeof value !== "number") return text.odds.unknown;
  return typeof error === "number" ? `${write(value)}\u00a0±\u00a0${write(error)}` : write(value);
}

const RARE = 1e-4;
const RAREST = 1e-12;

/** A rare one is written as people say it. @param {number} part */
export function chance(part, digits = 2) {
  if (part >= RARE || part === 0) return percent(part, digits);
  return part < RAREST ? text.lab.rarest : text.lab.oneIn(number(Number((1 / part).toPrecision(3))));
}

/** For an axis, with no more decimals than it has. @param {number} part */
export function roundPercent(part) {
  return (part || 0).toLocaleString(locale, { style: "percent", maximumFractionDigits: 3 }).replace("-", "−");
}
