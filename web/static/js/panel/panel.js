import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { sideOf } from "../table/layout.js";
import { text } from "../text/index.js";
import { odds } from "./odds.js";
import { players } from "./players.js";
import { roads } from "./roads.js";
import { shoe } from "./shoe.js";

/** @import { Scene } from "../table/table-screen.js" */

const TABS = /** @type {const} */ (["roads", "odds", "calls", "players", "shoe"]);

/** The tabs beside the table, or below it on a phone. */
export class Panel {
  #tab = 0;
  /** The side whose scoreboards were chosen, in banque. @type {string | undefined} */
  #side;

  /** @param {Scene} scene */
  render(scene) {
    /** @param {number} index */
    const choose = (index) => {
      this.#tab = (index + TABS.length) % TABS.length;
      scene.redraw();
      const tab = document.getElementById(`tab-${TABS[this.#tab]}`);
      tab?.focus();
      tab?.closest(".panel")?.scrollIntoView({ block: "nearest" });
    };
    /** @param {KeyboardEvent} event */
    const onkeydown = ({ key }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (step) choose(this.#tab + step);
    };
    const tabs = TABS.map((name, index) => {
      const chosen = index === this.#tab;
      const state = { role: "tab", id: `tab-${name}`, "aria-selected": chosen, tabindex: chosen ? 0 : -1 };
      return button("tab", text.panel.tabs[name], () => choose(index), state);
    });
    const name = TABS[this.#tab];
    return h(
      "aside.panel",
      { "aria-label": text.panel.label },
      h("div.tabs", { role: "tablist", onkeydown }, tabs),
      h(
        "div.sheet",
        { role: "tabpanel", "aria-labelledby": `tab-${name}`, tabindex: 0, "data-key": name },
        this.#sheet(scene),
      ),
    );
  }

  /** @param {Scene} scene */
  #sheet({ table, redraw }) {
    /** @param {string} chosen */
    const chooseSide = (chosen) => {
      this.#side = chosen;
      redraw();
    };
    const side = this.#side ?? sideOf(table.rules, table.view.you?.seat ?? 1);
    const sheets = { roads: () => roads(table, side, chooseSide), odds, calls, players, shoe };
    return sheets[TABS[this.#tab]](table);
  }
}

/** Everything that the croupier has said, newest first. @param {import("../table/live-table.js").LiveTable} table */
function calls(table) {
  const lines = table.calls
    .filter(({ event, cards }) => event !== "ready" && (event !== "card" || cards))
    .map(({ id, event, text }) => h("li", { "data-key": id, "data-event": event }, text));
  return h("ol.call-list", {}, lines.reverse());
}
