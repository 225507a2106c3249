import { get } from "../api.js";
import { backend } from "../backend.js";
import { button, form, nameField } from "../lib/controls.js";
import { h, icon } from "../lib/dom.js";
import { percent } from "../lib/money.js";
import { GAP } from "../lib/say.js";
import { chipStack } from "../pieces/chips.js";
import { playingCard } from "../pieces/playing-card.js";
import { go, tablePath } from "../router.js";
import { introduce, session } from "../session.js";
import { feltOf, limitsOf } from "../table/layout.js";
import { text } from "../text/index.js";
import { cashOutButton, refillButton, sittingEntry, withChips } from "./funds.js";
import { askForTable, openTable } from "./open-table.js";
import { heading, Screen } from "./screen.js";

/** @import { Rules } from "../types.js" */
/** @typedef {{id: string, name: string, rules: string, seat_count: number, people: number, bots: number}} Listing */

/** The rules that get a picture, with the cards in it. @type {Record<string, (string | undefined)[]>} */
const FEATURED = {
  mini: ["4d", "5s"],
  "big-table": [undefined, "8h"],
  "chemin-de-fer": ["Qs", "5h"],
  banque: ["Jd", undefined, "Kc"],
};
const BOTS = 4;

class LobbyScreen extends Screen {
  /** @type {Rules[]} */
  #rules = [];
  /** @type {Listing[]} */
  #tables = [];
  #entering = false;

  async load() {
    const [{ rules }] = await Promise.all([get("/rules"), this.#list()]);
    this.#rules = featuredFirst(rules);
  }

  refresh() {
    return Promise.all([super.refresh(), this.#list()]);
  }

  async #list() {
    if (backend.alone) return;
    this.#tables = (await get("/tables")).tables;
    this.update();
  }

  /** Takes a seat with bots, or returns to the one that the player has under these rules. @param {Rules} rules */
  #play(rules) {
    return this.#enter(() => {
      const seated = session.player?.tables.find((sitting) => sitting.rules === rules.name && !sitting.leaving);
      return seated ? go(tablePath(seated.id)) : sitAtNewTable(rules, { bots: BOTS });
    });
  }

  /** @param {() => unknown} goToTable */
  async #enter(goToTable) {
    if (this.#entering) return;
    this.#entering = true;
    try {
      await introduce(this.querySelector("input")?.value ?? "");
      await goToTable();
    } finally {
      this.#entering = false;
    }
  }

  content() {
    const featured = this.#rules.filter((rules) => Object.hasOwn(FEATURED, rules.name));
    const others = this.#rules.filter((rules) => !featured.includes(rules));
    const games = featured.map((rules) => this.#game(rules));
    const variants = others.map((rules) => this.#variant(rules));
    return h(
      "main.page.lobby",
      {},
      this.#welcome(),
      yourSeats(),
      h("section", { "data-key": "games" }, h("h2.rule", {}, text.lobby.games), h("ul.games", {}, games)),
      h(
        "div.columns",
        {},
        h("section", {}, h("h2.rule", {}, text.lobby.variants), h("ul.listing", {}, variants)),
        this.#openTables(),
      ),
    );
  }

  #welcome() {
    return h(
      "section.welcome",
      {},
      h(
        "div",
        {},
        h("p.eyebrow", {}, text.lobby.eyebrow),
        heading(text.lobby.heading),
        h("p.lead", {}, backend.alone ? text.site.lead : text.lobby.lead),
        form(
          "row",
          () => this.#play(this.#rules[0]),
          nameField(session.player?.name),
          h("button.button.primary", {}, text.lobby.playNow),
          refillButton(),
        ),
        h("p.aside", {}, text.lobby.newHere, GAP, h("a", { href: "#learn" }, text.lobby.learn)),
      ),
      h(
        "div.still-life",
        { "aria-hidden": true },
        [undefined, "Qh", "9s"].map((card) => playingCard(card)),
        [70_000, 17_500, 2000].map(chipStack),
      ),
    );
  }

  /** @param {Rules} rules */
  #game(rules) {
    const title = text.rulesName(rules.name);
    const banker = rules.odds?.wagers.find((wager) => wager.name === "banker");
    const cards = FEATURED[rules.name].map((card) => playingCard(card));
    return h(
      "li.game",
      { "data-felt": feltOf(rules) },
      h("div.cloth", { "aria-hidden": true }, cards),
      h("h3", {}, title),
      h("p", {}, text.lobby.pitches[rules.name]),
      h("p.aside", {}, limitsOf(rules), banker && ` · ${text.lobby.edge(percent(banker.house_edge, 2))}`),
      button("enter", [text.lobby.play, icon("next")], () => this.#play(rules), {
        "aria-label": text.lobby.playGame(title),
      }),
    );
  }

  /** @param {Rules} rules */
  #variant(rules) {
    const title = text.rulesName(rules.name);
    const play = () => this.#play(rules);
    return entry(
      title,
      text.lobby.abouts[rules.name] ?? rules.about,
      button("button", text.lobby.play, play, { "aria-label": text.lobby.playGame(title) }),
    );
  }

  #openTables() {
    /** @param {Rules} rules @param {import("./open-table.js").Setup} setup */
    const open = (rules, setup) => this.#enter(() => sitAtNewTable(rules, setup));
    const tables = this.#tables.map((table) => {
      const title = table.name || text.rulesName(table.rules);
      const company = text.lobby.company(
        text.rulesName(table.rules),
        table.people,
        table.bots,
        table.seat_count - table.people - table.bots,
      );
      const join = { href: tablePath(table.id), "aria-label": text.lobby.joinTable(title) };
      return entry(title, company, h("a.button", join, text.lobby.join));
    });
    return h(
      "section",
      {},
      h("h2.rule", {}, backend.alone ? text.site.ownTable : text.lobby.tables),
      tables.length
        ? h("ul.listing", {}, tables)
        : h("p.vacant", {}, backend.alone ? text.site.hosting : text.lobby.noTables),
      button("button", [icon("plus"), text.lobby.open], () => askForTable(this.#rules, open)),
    );
  }
}
customElements.define("lobby-screen", LobbyScreen);

/** @param {Rules} rules @param {import("./open-table.js").Setup} setup */
function sitAtNewTable(rules, setup) {
  return withChips(async () => go(tablePath(await openTable(rules, setup))));
}

/** The first is what "Play now" plays. @param {Rules[]} offered */
function featuredFirst(offered) {
  const featured = Object.keys(FEATURED).flatMap((name) => offered.filter((rules) => rules.name === name));
  return [...new Set([...featured, ...offered])];
}

/** @param {string} title @param {string | undefined} detail @param {HTMLElement} action */
function entry(title, detail, action) {
  return h("li", {}, h("div", {}, h("h3", {}, title), h("p.aside", {}, detail)), action);
}

function yourSeats() {
  const seats = (session.player?.tables ?? []).map((sitting) =>
    sittingEntry(sitting, [cashOutButton(sitting), h("a.button", { href: tablePath(sitting.id) }, text.lobby.resume)]),
  );
  return seats.length > 0 && h("section", {}, h("h2.rule", {}, text.lobby.yourSeats), h("ul.listing", {}, seats));
}
