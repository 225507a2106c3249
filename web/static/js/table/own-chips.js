// What has become of the viewer's chips, in words, so that they can check their wallet by hand.

import { cents, money } from "../lib/money.js";
import { sentence } from "../lib/say.js";
import { text } from "../text/index.js";

/** @import { TableEvent, View } from "../types.js" */
/** @import { LiveTable } from "./live-table.js" */

const STAKING = ["sit", "bet", "banco", "avec"];
const ACCEPTING = ["accept", "return"];

/** @param {Pick<View, "you" | "payments">} view */
export function ownPayments({ you, payments = [] }) {
  return payments.filter(({ seat }) => seat === you?.seat);
}

/** What the viewer won in the last coup, in cents. @param {View} view */
export function ownNet(view) {
  return ownPayments(view).reduce((total, { net }) => total + cents(net), 0);
}

/** An event of the viewer's seat, as it is told to them. @param {TableEvent} event */
export function toYou({ say, text, seat }) {
  return sentence(say, text, { you: seat });
}

/** The viewer's events from where the latest coup's stakes were accepted, or from their own stake since. @param {LiveTable} table */
function sinceTheDeal({ calls, view }) {
  const own = (/** @type {TableEvent} */ { seat }) => seat !== undefined && seat === view.you?.seat;
  const dealt = calls.findLastIndex(({ event }) => event === "deal" || event === "accept");
  const closed = calls.findLastIndex(({ event }, i) => i < dealt && !ACCEPTING.includes(event));
  const staked = calls.findLastIndex((call) => own(call) && STAKING.includes(call.event));
  return calls.slice(Math.max(closed, staked) + 1).filter(own);
}

/** Every movement that is neither a stake nor its result: what came back unplayed, and commission. @param {LiveTable} table */
export function otherMovements(table) {
  const events = sinceTheDeal(table);
  const playing = events.find(({ event }) => event === "accept")?.amount;
  return events
    .filter(({ event }) => event === "return" || event === "commission")
    .map((event) =>
      event.say?.args.why?.id === "why.bank-covered"
        ? text.table.returned(money(event.amount), playing && money(playing))
        : toYou(event),
    );
}

/** What leaving did, from the views on either side of it. @param {View} before @param {View} after */
export function farewell(before, after) {
  if (after.you) return text.funds.leaving(after.you.owed && money(after.you.owed));
  // Leaving may have finished a coup, with more commission. A banker's payment has the cagnotte in that field.
  const finished = before.phase === "playing" && !before.banker ? ownPayments({ ...after, you: before.you }) : [];
  const owed = finished.reduce((total, { commission }) => total + cents(commission), cents(before.you?.owed));
  return text.funds.left(owed > 0 ? money(owed) : "", money(after.wallet));
}
