import { button } from "../lib/controls.js";
import { h, icon } from "../lib/dom.js";
import { tighten } from "../lib/fit.js";
import { announce, clearNotice, pinNotice } from "../lib/notices.js";
import { Panel } from "../panel/panel.js";
import { go } from "../router.js";
import { navigation, Screen } from "../screens/screen.js";
import { text } from "../text/index.js";
import { Betting } from "./betting.js";
import { fitCroupier, promptOf, worthAnnouncing } from "./croupier.js";
import { invite } from "./dialogs.js";
import { dock } from "./dock.js";
import { felt } from "./felt.js";
import { animate } from "./flights.js";
import { feltOf, limitsOf } from "./layout.js";
import { LiveTable } from "./live-table.js";
import { seats } from "./seats.js";

/** @import { TableEvent } from "../types.js" */
/**
 * What the parts of the table draw from.
 * @typedef {object} Scene
 * @property {LiveTable} table
 * @property {Betting} betting
 * @property {() => void} redraw
 * @property {{event: number, words: string}} [advice] The best move, and the event that it answers.
 */

class TableScreen extends Screen {
  /** @type {Scene | undefined} */
  #scene;
  #panel = new Panel();
  #prompt = "";
  #resizes = new ResizeObserver(() => this.#fit());

  async load() {
    const redraw = () => this.#redraw();
    const table = await LiveTable.open(this.attr("table"), {
      changed: redraw,
      heard: (...call) => this.#tell(...call),
    });
    this.#scene = { table, betting: new Betting(table), redraw };
    if (!this.isConnected) table.close();
  }

  connectedCallback() {
    super.connectedCallback();
    this.#resizes.observe(this);
  }

  disconnectedCallback() {
    clearNotice();
    this.#resizes.disconnect();
    this.#scene?.table.close();
  }

  update() {
    super.update();
    this.#fit();
  }

  #fit() {
    fitCroupier(this.querySelector(".croupier"));
    tighten(this.querySelector(".prompt"));
  }

  /** @param {TableEvent} event @param {boolean} staged */
  #tell(event, staged) {
    if (!this.#scene) return;
    const { table, betting } = this.#scene;
    const lapse = event.seat === table.view.you?.seat && text.table.lapses[event.event];
    if (lapse) pinNotice(lapse);
    else if (worthAnnouncing(event, table.view)) announce(event.text);
    if (event.result) betting.newRound(table.latest);
    if (!staged) return;
    this.#redraw();
    animate(this, event, table.view);
  }

  #redraw() {
    const focused = this.querySelector(".stage :focus");
    this.update();
    // When a control goes away under the keyboard, the next thing to do takes the focus.
    if (focused && getComputedStyle(focused).visibility !== "visible") {
      const next = this.querySelector(".dock .primary") ?? this.querySelector(".dock");
      if (next instanceof HTMLElement) next.focus({ preventScroll: true });
    }
    const table = this.#scene?.table;
    if (!table || table.onStage || promptOf(table) === this.#prompt) return;
    this.#prompt = promptOf(table);
    announce(this.#prompt);
  }

  masthead() {
    if (!this.#scene) return undefined;
    const { table } = this.#scene;
    const { view, rules } = table;
    const leave = async () => (!table.latest.you || (await table.send({ verb: "leave" }))) && go("/");
    return [
      h(
        "div.table-title",
        {},
        h("h1", {}, view.name && view.name !== rules.name ? view.name : text.rulesName(rules.name)),
        h("p", {}, `${limitsOf(rules)} · ${text.app.playMoneyShort}`),
      ),
      navigation(),
      !view.closed &&
        button("button.invite", [icon("invite"), h("span", {}, text.table.invite)], () => invite(view.id)),
      button("button", text.table.leave, leave, { "data-key": "leave" }),
    ];
  }

  content() {
    const scene = this.#scene;
    if (!scene) return undefined;
    const { table } = scene;
    return h(
      "main.salon",
      { "data-felt": feltOf(table.rules), "data-phase": table.view.phase },
      h(
        "div.stage",
        {},
        h("div.floor", {}, h("div.table", {}, seats(table), felt(scene))),
        dock(scene),
        !table.connected && h("p.offline", { role: "alert" }, text.table.offline),
      ),
      this.#panel.render(scene),
    );
  }
}
customElements.define("table-screen", TableScreen);
