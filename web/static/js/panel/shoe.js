import { backend } from "../backend.js";
import { shoeActions } from "../fair/shoe-actions.js";
import { witnessed } from "../fair/witness.js";
import { button, field, form } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { GAP } from "../lib/say.js";
import { text } from "../text/index.js";

/** @import { Commitment } from "../types.js" */
/** @import { LiveTable } from "../table/live-table.js" */

const FINISHED_SHOWN = 5;

/** The commitments, a word for the next shuffle, and the finished shoes. @param {LiveTable} table */
export function shoe(table) {
  // While a shoe's last coup is being shown, the next is shuffled already and takes no word.
  const { id, fair, shoe, closed } = table.latest;
  const unused = unusedWord(table.latest);
  const newest = fair.current && !closed ? fair.current.shoe - 1 : shoe.number;
  const finished = Array.from({ length: Math.min(newest, FINISHED_SHOWN) }, (_, back) =>
    h(
      "section",
      { "data-key": newest - back },
      h("h2", {}, text.fair.finished(newest - back)),
      shoeActions(id, newest - back, true),
    ),
  );
  const close = () => table.send({ verb: "close" });
  return [
    h("p.aside", {}, backend.alone ? text.site.aboutShoes : text.fair.about),
    unused && h("p", {}, unused),
    !closed &&
      fair.current &&
      h("section", {}, commitment(text.fair.current, fair.current), shoeActions(id, fair.current.shoe, false)),
    !backend.alone &&
      !closed &&
      fair.next &&
      h("section", {}, commitment(text.fair.next, fair.next), word(table, fair.next)),
    finished,
    table.may("close") &&
      h(
        "section",
        { "data-key": "close" },
        h(
          "p.aside",
          {},
          backend.alone ? text.site.closing : text.fair.closing,
          fair.next?.your_word && GAP + text.fair.wouldBeUnused,
        ),
        button("button", text.fair.close, close, { "data-once": true }),
      ),
  ];
}

/** Says so if a table closed before the shoe that had the player's word. @param {import("../types.js").View} view */
export function unusedWord({ id, closed, shoe }) {
  const { word } = witnessed(id, shoe.number + 1);
  return closed && word && text.fair.unused(word, shoe.number + 1);
}

/** @param {(shoe: number) => string} title @param {Commitment} promised */
function commitment(title, { shoe, commitment, words }) {
  return [
    h("h2", {}, title(shoe)),
    !backend.alone && h("code.hash", {}, commitment),
    words?.length > 0 && h("p.aside", {}, text.fair.words(words)),
  ];
}

/** @param {LiveTable} table @param {Commitment} next */
function word(table, next) {
  if (next.your_word) return h("p", {}, text.fair.yourWord(next.your_word));
  if (!table.latest.legal.some(({ verb }) => verb === "word")) return undefined;
  return form(
    "row",
    (value) => table.send({ verb: "word", word: value("word").trim(), shoe: next.shoe }),
    field(text.fair.word, { name: "word", maxlength: 64 }),
    h("button.button", {}, text.fair.addWord),
  );
}
