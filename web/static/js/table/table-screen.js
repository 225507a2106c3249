import { isGone } from "../api.js";
import { backend } from "../backend.js";
import { button } from "../lib/controls.js";
import { focus, h, icon } from "../lib/dom.js";
import { tighten } from "../lib/fit.js";
import { announce, clearNotice, notify, pinNotice } from "../lib/notices.js";
import { Panel } from "../panel/panel.js";
import { followRoads } from "../panel/roads.js";
import { unusedWord } from "../panel/shoe.js";
import { go } from "../router.js";
import { languageButton } from "../screens/language.js";
import { awaitsChips, heading, navigation, Screen } from "../screens/screen.js";
import { text } from "../text/index.js";
import { Betting } from "./betting.js";
import { fitCroupier, promptOf, worthAnnouncing } from "./croupier.js";
import { invite } from "./dialogs.js";
import { dock } from "./dock.js";
import { felt } from "./felt.js";
import { animate } from "./flights.js";
import { feltOf, limitsOf } from "./layout.js";
import { LiveTable } from "./live-table.js";
import { farewell, toYou } from "./own-chips.js";
import { Reactions } from "./reactions.js";
import { seats } from "./seats.js";
import { muteButton, sound } from "./sounds.js";

/** @import { TableEvent } from "../types.js" */
/**
 * What the parts of the table draw from.
 * @typedef {object} Scene
 * @property {LiveTable} table
 * @property {Betting} betting
 * @property {Reactions} reactions
 * @property {() => void} redraw
 * @property {() => Promise<void>} leave
 * @property {{event: number, words: string}} [advice] The best move, and the event that it answers.
 */

class TableScreen extends Screen {
  /** @type {Scene | undefined} */
  #scene;
  #panel = new Panel();
  #prompt = "";
  #gone = false;
  /** The player has just opened the page or turned to it, and so is not away. */
  #arriving = true;
  #arrive = () => {
    this.#arriving = true;
  };
  #resizes = new ResizeObserver(() => this.#fit());

  async load() {
    const redraw = () => this.#redraw();
    const reactions = new Reactions(redraw);
    const table = await LiveTable.open(this.attr("table"), {
      changed: () => this.#follow(),
      heard: (...call) => this.#tell(...call),
      reacted: (made) => reactions.show(made, table.reader().nameOf(made.seat) ?? ""),
      lost: (fate) => this.#mend(fate),
    });
    this.#scene = { table, betting: new Betting(table), reactions, redraw, leave: () => this.#leave(table) };
    if (!this.isConnected) table.close();
  }

  /** The stream has all but the wallet, which shows only in a dialog. */
  async refresh() {
    if (awaitsChips()) await super.refresh();
  }

  connectedCallback() {
    super.connectedCallback();
    this.#resizes.observe(this);
    document.addEventListener("visibilitychange", this.#arrive);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    clearNotice();
    this.#resizes.disconnect();
    document.removeEventListener("visibilitychange", this.#arrive);
    this.#scene?.table.close();
  }

  update() {
    super.update();
    this.#fit();
    followRoads(this);
  }

  #fit() {
    fitCroupier(this.querySelector(".croupier"));
    tighten(this.querySelector(".prompt"));
  }

  /** @param {"gone" | "restored"} fate */
  async #mend(fate) {
    this.#scene?.table.close();
    this.#gone = fate === "gone";
    document.querySelector("dialog")?.close();
    clearNotice();
    if (this.#gone) return this.update();
    await this.open();
    if (this.isConnected) pinNotice(backend.alone ? text.site.restored : text.table.restored);
  }

  /** @param {LiveTable} table */
  async #leave(table) {
    let before = table.latest;
    if (this.#gone || !before.you) return go();
    const left = await table.send((latest) => {
      before = latest;
      return [{ verb: "leave" }];
    });
    if (!left && !(await isGone(`/tables/${before.id}`))) return;
    go();
    if (left) notify(farewell(before, table.latest));
  }

  /** @param {TableEvent} event @param {boolean} staged */
  #tell(event, staged) {
    if (!this.#scene) return;
    const { table, betting } = this.#scene;
    const own = event.seat !== undefined && event.seat === table.view.you?.seat;
    const lapse = own && text.table.lapses[event.event];
    const unused = event.event === "close" && unusedWord(table.latest);
    if (lapse || unused) pinNotice(lapse || unused || "");
    else if (own && event.event === "commission") notify(toYou(event));
    else if (worthAnnouncing(event, table.view)) announce(event.text);
    if (event.result) betting.newRound(table.latest);
    sound(event, table.latest);
    if (!staged) return;
    this.#redraw();
    animate(this, event, table.view);
  }

  #follow() {
    const table = this.#scene?.table;
    if (this.#arriving && table?.connected && !document.hidden) {
      this.#arriving = false;
      if (table.latest.you?.away) table.send({ verb: "back" }).then((back) => back && notify(text.table.welcomeBack));
    }
    this.#redraw();
  }

  #redraw() {
    const focused = this.querySelector(".stage :focus");
    this.update();
    // When a control goes away under the keyboard, the next thing to do takes the focus.
    if (focused && getComputedStyle(focused).visibility !== "visible") {
      focus(this.querySelector(".dock .primary") ?? this.querySelector(".dock"));
    }
    const table = this.#scene?.table;
    if (!table || table.onStage || promptOf(table) === this.#prompt) return;
    this.#prompt = promptOf(table);
    announce(this.#prompt);
  }

  masthead() {
    if (!this.#scene) return undefined;
    const { table, leave } = this.#scene;
    const { view, rules } = table;
    return [
      h(
        "div.table-title",
        {},
        heading(view.name && view.name !== rules.name ? view.name : text.rulesName(rules.name)),
        h("p", {}, h("span", {}, `${limitsOf(rules)} · `), text.app.playMoneyShort),
      ),
      navigation(),
      languageButton(false),
      muteButton(() => this.update()),
      !backend.alone &&
        !view.closed &&
        !this.#gone &&
        button("button.invite", [icon("invite"), h("span", {}, text.table.invite)], () => invite(view.id)),
      button("button", text.table.leave, leave, { "data-key": "leave", "data-once": true }),
    ];
  }

  content() {
    const scene = this.#scene;
    if (!scene) return undefined;
    if (this.#gone) return gone();
    const { table } = scene;
    return h(
      "main.salon",
      { "data-felt": feltOf(table.rules), "data-phase": table.view.phase },
      h(
        "div.stage",
        {},
        h("div.floor", {}, h("div.table", {}, seats(scene), felt(scene))),
        dock(scene),
        !table.connected && h("p.offline", { role: "alert" }, text.table.offline),
      ),
      this.#panel.render(scene),
    );
  }
}
customElements.define("table-screen", TableScreen);

function gone() {
  const [title, reason] = backend.alone ? text.site.gone : text.table.gone;
  const wayOn = h("a.button.primary", { href: backend.home }, text.app.toLobby);
  return h("main.page.failure", {}, h("h2", {}, title), h("p", { role: "alert" }, reason), wayOn);
}
