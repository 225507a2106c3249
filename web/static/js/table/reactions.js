// The few things that people can say to each other. They show at a seat for a moment, and nothing keeps them.

import { post } from "../api.js";
import { button, showDialog } from "../lib/controls.js";
import { h, icon } from "../lib/dom.js";
import { announce } from "../lib/notices.js";
import { text } from "../text/index.js";

/** @import { Reaction } from "../types.js" */
/** @import { LiveTable } from "./live-table.js" */

/** @type {Record<string, string>} */
const PICTURES = { applause: "👏", "one-more": "☝️", "good-luck": "🍀", "so-close": "😮", thanks: "🙏" };
const SHOWN_FOR = 4000;

export class Reactions {
  /** Each seat's latest, which a new connection may bring again. @type {Map<number, Reaction & {over?: boolean}>} */
  #latest = new Map();

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  /** @param {Reaction} made @param {string} name Of whoever sits there. */
  show(made, name) {
    const before = this.#latest.get(made.seat);
    if (!Object.hasOwn(PICTURES, made.reaction) || (before && Date.parse(before.at) >= Date.parse(made.at))) return;
    const shown = { ...made, over: false };
    this.#latest.set(made.seat, shown);
    announce(text.reactions.spoken(name, text.reactions.names[made.reaction]));
    this.redraw();
    setTimeout(() => {
      shown.over = true;
      this.redraw();
    }, SHOWN_FOR);
  }

  /** @param {number} seat */
  at(seat) {
    const shown = this.#latest.get(seat);
    return shown && !shown.over && h("span.reaction", { "data-key": shown.at }, label(shown.reaction));
  }
}

/** @param {string} reaction */
function label(reaction) {
  return [h("span.picture", { "aria-hidden": true }, PICTURES[reaction]), text.reactions.names[reaction]];
}

/** @param {LiveTable} table */
export function reactButton({ view }) {
  const choices = (/** @type {() => void} */ close) =>
    Object.keys(PICTURES).map((reaction) => {
      const send = () => {
        close();
        return post(`/tables/${view.id}/reactions`, { reaction });
      };
      return button("button", label(reaction), send, { "aria-label": text.reactions.names[reaction] });
    });
  const { title } = text.reactions;
  const pick = () => showDialog(title, (close) => h("div.row", {}, choices(close)));
  return button("round", icon("react"), pick, { "aria-label": title, title, "aria-haspopup": "dialog" });
}
