// Amounts arrive and leave as strings with two decimals. The page counts in whole cents.

import { locale } from "../text/language.js";

/** @typedef {string | number | undefined} Amount A string from the server, or cents. */

/** @param {Amount} amount */
export function cents(amount) {
  return typeof amount === "number" ? amount : Number((amount ?? "0").replace(".", ""));
}

/** @param {{amount: string}[]} stakes */
export function sum(stakes) {
  return stakes.reduce((total, stake) => total + cents(stake.amount), 0);
}

/** Writes cents as the server reads them. @param {number} amount */
export function decimal(amount) {
  return (amount / 100).toFixed(2);
}

/** Writes an amount for people, with cents only if it has any. @param {Amount} amount */
export function money(amount) {
  const size = Math.abs(cents(amount));
  const digits = (size / 100).toLocaleString(locale, { minimumFractionDigits: size % 100 ? 2 : 0, useGrouping: true });
  return cents(amount) < 0 ? `−${digits}` : digits;
}

/** @param {Amount} amount */
export function signed(amount) {
  return (cents(amount) > 0 ? "+" : "") + money(amount);
}

/** @param {number} part A part of one. @param {number} digits */
export function percent(part, digits) {
  const format = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return part.toLocaleString(locale, { style: "percent", ...format }).replace("-", "−");
}
