// The server tells a whole coup at once. These steps lead from the view before it to the view after it, an event at
// a time, so that the page can deal it at a human pace. They copy what the events say, and decide nothing.

import { cents, decimal } from "../lib/money.js";

/** @import { Account, Hand, TableEvent, View } from "../types.js" */

/** How long each kind of event holds the stage, in milliseconds. @type {Record<string, number>} */
const BEATS = {
  deal: 400,
  accept: 350,
  card: 480,
  turn: 1100,
  natural: 1100,
  draw: 950,
  stand: 950,
  result: 1100,
  void: 1500,
  payment: 200,
};
const OWN_PAYMENT = 800;

/** @param {TableEvent} event @param {View} scene */
export function beatOf(event, scene) {
  return event.payment && event.seat === scene.you?.seat ? OWN_PAYMENT : (BEATS[event.event] ?? 0);
}

/** Changes the scene to show one more event. @param {View} scene @param {TableEvent} event @param {View} end */
export function replay(scene, event, end) {
  for (const { from, to, amount } of event.moves ?? []) {
    credit(scene, from, -cents(amount), event.wager);
    credit(scene, to, cents(amount), event.wager);
  }
  scene.you = scene.seats.find(({ seat }) => seat === scene.you?.seat);
  const hand = scene.hands.find(({ name }) => name === event.hand);
  if (event.event === "deal") {
    scene.hands = end.hands.map(({ name, holder }) => ({ name, holder, cards: [] }));
    Object.assign(scene, { phase: "playing", last: undefined, payments: [] });
    scene.shoe.coups++;
  } else if (event.event === "card" && hand) {
    dealTo(hand, event, end);
  } else if (event.event === "turn" && hand) {
    hand.cards = (event.cards ?? []).map((card) => ({ card, face_up: true }));
    hand.total = event.total;
  } else if (event.result) {
    scene.last = event.result;
  } else if (event.payment) {
    scene.payments = [...(scene.payments ?? []), event.payment];
  }
}

/** @param {Hand} hand @param {TableEvent} event @param {View} end */
function dealTo(hand, event, end) {
  const [shown] = event.cards ?? [];
  // A face-down card is in no event, but the viewer's own is in the view that follows.
  const own = hand.holder !== undefined && hand.holder === end.you?.seat;
  const hidden = own ? end.hands.find(({ name }) => name === hand.name)?.cards[hand.cards.length]?.card : undefined;
  hand.cards.push({ card: shown ?? hidden, face_up: Boolean(shown) });
  hand.total = event.total;
}

/** @param {View} scene @param {Account} account @param {number} change @param {string | undefined} wager */
function credit(scene, account, change, wager) {
  const seat = scene.seats.find(({ seat }) => seat === account.seat);
  if (account.place === "bank") scene.bank = decimal((scene.banker ? cents(scene.bank) : 0) + change);
  if (seat && account.place === "stack") seat.stack = decimal(cents(seat.stack) + change);
  if (!seat || account.place !== "stake") return;
  const stake = seat.stakes.find((stake) => stake.wager === wager);
  if (stake) stake.amount = decimal(cents(stake.amount) + change);
  else if (change > 0) seat.stakes.push({ call: "bet", wager, amount: decimal(change) });
  else seat.stakes = [];
  seat.stakes = seat.stakes.filter(({ amount }) => cents(amount) > 0);
}
