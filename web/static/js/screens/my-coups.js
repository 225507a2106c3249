// The player's own coups as a file: the project's record, with the time, the table and their stakes.

import { get } from "../api.js";
import { download } from "../lib/files.js";
import { decimal, sum } from "../lib/money.js";
import { Pages, tableTag } from "./past.js";

/** @import { Rules } from "../types.js" */
/** @import { PastCoup } from "./past.js" */

const LARGEST_PAGE = 500;
const MOST_DOWNLOADED = 10_000;
const HEADER =
  "time,rules,shoe,coup,player,banker,winner,wager,stake,net,stakes,table,game,decks,punter_five,banker_draw,side";

/** Quotes names from a rules file, so that a spreadsheet takes them as text. @param {string} words */
function quoted(words) {
  return `"${words.replace(/^[=+\-@]/, "'$&").replaceAll('"', '""')}"`;
}

/** The local time, in the form that spreadsheets read: 2026-12-25 21:05:09. @param {string} at */
function localTime(at) {
  const time = new Date(at);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 19).replace("T", " ");
}

/** A row for each side. The stakes stand in the first alone, so that a column adds up. @param {PastCoup} past @param {Rules} rules */
function rows(past, { game, decks, punter_five, banker_draw }) {
  const { payments } = past;
  const stakes = [
    quoted(payments.map(({ wager = "" }) => wager).join(" + ")),
    decimal(sum(payments.map(({ stake }) => ({ amount: stake })))),
    past.net,
    quoted(payments.map(({ wager = "punters", stake, net }) => `${wager} ${stake} nets ${net}`).join(" + ")),
  ];
  return past.result.sides.map(({ side, cards, winner }, i) =>
    [
      [localTime(past.at), quoted(past.rules), past.shoe, past.coup],
      [cards.player.join(" "), cards.banker.join(" "), winner],
      stakes.map((cell) => (i === 0 ? cell : "")),
      [`table-${tableTag(past.table)}`, game, decks, punter_five, banker_draw, game === "banque" ? side : ""],
    ].join(),
  );
}

export async function coupsAsCSV() {
  /** @type {Pages<PastCoup>} */
  const coups = new Pages("coups", LARGEST_PAGE);
  while (coups.more && coups.items.length < MOST_DOWNLOADED) await coups.turn();
  /** @type {Record<string, Rules>} */
  const rules = {};
  for (const { table } of coups.items) rules[table] ??= await get(`/tables/${table}/rules`);
  return `${[HEADER, ...coups.items.reverse().flatMap((past) => rows(past, rules[past.table]))].join("\n")}\n`;
}

export async function downloadCoups() {
  download("baccarat-my-coups.csv", await coupsAsCSV(), "text/csv");
}
