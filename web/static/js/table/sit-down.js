// How a watcher takes a seat: by the form under the table, or by a free seat on the rail.

import { button, form, nameField, selectField } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { withChips } from "../screens/funds.js";
import { introduce, session } from "../session.js";
import { text } from "../text/index.js";
import { seatTitle } from "./layout.js";

/** @import { LiveTable } from "./live-table.js" */

const FORM = "sit-down";

/** @param {LiveTable} table */
export function sitDown(table) {
  const { view, rules } = table;
  const numbers = Array.from({ length: rules.seats }, (_, index) => index + 1);
  const free = numbers.filter((number) => !view.seats.some(({ seat }) => seat === number));
  if (free.length === 0) return h("div.controls", {}, h("p.aside", {}, text.table.full));
  const guest = numbers
    .map((number) => text.table.guest(number))
    .find((name) => !view.seats.some((seat) => seat.name === name));
  /** @param {(field: string) => string} value */
  const sit = async (value) => {
    const seat = Number(value("seat")) || undefined;
    await introduce(value("name"), guest);
    table.refresh();
    await withChips(() => table.send(({ you }) => (you ? [] : [{ verb: "sit", seat }])));
  };
  const fields = form(
    "controls",
    sit,
    nameField(session.player?.name, guest),
    selectField(text.table.whichSeat, "seat", [
      ["", text.table.anySeat],
      ...free.map((number) => /** @type {[number, string]} */ ([number, seatTitle(rules, number)])),
    ]),
    h("button.button.primary", {}, text.table.sit),
  );
  fields.id = FORM;
  return fields;
}

/** A free seat's button, which sends the form. @param {LiveTable} table @param {number} seat */
export function sitHere({ rules }, seat) {
  const title = text.table.sitAt(seatTitle(rules, seat));
  const sit = () => {
    const fields = document.forms.namedItem(FORM);
    const choice = fields?.querySelector("select");
    if (choice) choice.value = String(seat);
    fields?.requestSubmit();
  };
  return button("chair", seat, sit, { "aria-label": title, title });
}
