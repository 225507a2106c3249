// The coups of a shoe, and the shoes of this browser.

import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { download, fileButton } from "../../lib/files.js";
import { notify, report } from "../../lib/notices.js";
import { listed, sentence } from "../../lib/say.js";
import { text } from "../../text/index.js";
import { smallCard } from "../card-pad.js";
import { cardsOf, HANDS } from "../coups.js";
import { section } from "../fields.js";
import { dateOf, exportedList, importList, titleOf } from "./shoes.js";

/** @import { Misdeal } from "../types.js" */
/** @import { Shoe } from "./shoes.js" */

const words = text.lab.scorecard;

/** The newest first. @param {Shoe} shoe @param {Misdeal[]} faults @param {(index: number) => unknown} change */
export function coupList({ coups }, faults, change) {
  const items = coups.map((coup, i) => {
    const pairs = HANDS.filter((hand) => coup[`${hand}_pair`]).map((hand) => words.pairs[hand][0]);
    const hands = HANDS.map((hand) =>
      h("span.noted-cards", { "data-winner": hand }, cardsOf(coup[hand]).map(smallCard)),
    );
    const own = faults.filter((fault) => fault.coup === i + 1);
    return h(
      "li",
      { "data-key": i },
      h("span.aside", {}, i + 1),
      h("b", { "data-winner": coup.winner }, text.wagerName(coup.winner)),
      h("span.noted", {}, (coup.player || coup.banker) && hands, h("span.aside", {}, listed(pairs))),
      button("link", words.change, () => change(i), { "aria-label": words.changeCoup(i + 1) }),
      own.map(({ say, message }) => h("p.fault", {}, sentence(say, message))),
    );
  });
  return items.length > 0 && section(words.coups, h("ol.coups", {}, items.reverse()));
}

/** @param {Shoe[]} shoes @param {string} current @param {(shoe: Shoe) => unknown} open @param {() => unknown} imported */
export function shoeList(shoes, current, open, imported) {
  const items = shoes.map((shoe) =>
    h(
      "li",
      { "data-key": shoe.id },
      h(
        "div",
        {},
        h("h3", {}, titleOf(shoe)),
        h("p.aside", {}, `${dateOf(shoe)} · ${text.history.coupCount(shoe.coups.length)}`),
      ),
      shoe.id === current
        ? h("span.aside", {}, words.isOpen)
        : button("button", words.open, () => open(shoe), { "aria-label": words.openShoe(titleOf(shoe)) }),
    ),
  );
  /** @param {File} file */
  const bringBack = (file) =>
    importList(file)
      .then((added) => notify(words.imported(added)))
      .then(imported, report);
  const exportAll = () => download("baccarat-scorecards.json", exportedList(), "application/json");
  return section(
    words.saved,
    items.length > 0 && h("ul.listing.shoes", {}, items),
    h(
      "div.row",
      {},
      button("button", words.exportAll, items.length > 0 && exportAll),
      fileButton(words.importAll, bringBack),
    ),
    h("p.aside", {}, words.aboutSaving),
  );
}
