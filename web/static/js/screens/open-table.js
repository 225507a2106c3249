import { get, post } from "../api.js";
import { backend } from "../backend.js";
import { witnessView } from "../fair/witness.js";
import { field, form, selectField, showDialog } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { report } from "../lib/notices.js";
import { text } from "../text/index.js";

/** @import { Rules } from "../types.js" */
/** @typedef {{bots: number, name?: string, listed?: boolean, word?: string}} Setup */

/** @param {Rules[]} offered @param {(rules: Rules, setup: Setup) => unknown} open */
export function askForTable(offered, open) {
  showDialog(text.lobby.open, (close) =>
    form(
      "stack",
      (value) => {
        close();
        return open(offered.find(({ name }) => name === value("rules")) ?? offered[0], {
          bots: Math.max(Math.trunc(Number(value("bots"))) || 0, 0),
          name: value("title").trim(),
          listed: Boolean(value("listed")),
          word: value("word").trim(),
        });
      },
      selectField(
        text.lobby.rules,
        "rules",
        offered.map(({ name }) => [name, text.rulesName(name)]),
      ),
      field(text.lobby.tableName, { name: "title", maxlength: 32 }),
      field(text.lobby.bots, { name: "bots", type: "number", min: 0, value: 0 }),
      !backend.alone && [
        field(text.lobby.word, { name: "word", maxlength: 64 }),
        h("label.check", {}, h("input", { type: "checkbox", name: "listed" }), text.lobby.listed),
      ],
      h("button.button.primary", {}, text.lobby.openAndSit),
    ),
  );
}

/** Opens a table, seats the player and the bots, and gives its id. @param {Rules} rules @param {Setup} setup */
export async function openTable(rules, { bots, name, listed, word }) {
  const { id } = await post("/tables", { rules: rules.name, name, listed });
  // The table is open even if its opener cannot sit, and can be watched.
  await seatOpener(id, neighbours(rules.seats, bots), word).catch(report);
  return id;
}

/** The seats nearest to seat 1, on either side by turns. @param {number} seats @param {number} wanted */
function neighbours(seats, wanted) {
  return Array.from({ length: Math.min(wanted, seats - 1) }, (_, i) => (i % 2 ? seats - (i - 1) / 2 : 2 + i / 2));
}

/**
 * Sitting down shuffles the first shoe, so its commitment is kept first.
 * @param {string} id @param {number[]} botSeats @param {string} [word]
 */
async function seatOpener(id, botSeats, word) {
  witnessView(await get(`/tables/${id}`));
  if (word) witnessView(await post(`/tables/${id}/commands`, { verb: "word", word }));
  const bots = botSeats.map((seat) => ({ verb: "add-bot", seat }));
  await post(`/tables/${id}/commands`, { commands: [{ verb: "sit", seat: 1 }, ...bots] });
}
