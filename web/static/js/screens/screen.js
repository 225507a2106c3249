import { backend } from "../backend.js";
import { button, redrawDialog } from "../lib/controls.js";
import { Component, focus, h, icon } from "../lib/dom.js";
import { money } from "../lib/money.js";
import { report, wordsOf } from "../lib/notices.js";
import { asSentence } from "../lib/say.js";
import { currentTable, tablePath } from "../router.js";
import { refreshSession, session, sessionNews } from "../session.js";
import { text } from "../text/index.js";
import { languageButton } from "./language.js";

/** @import { Child } from "../lib/dom.js" */

/** How often the wallet is read again: while chips are on their way back to it, and otherwise. */
const SOON = 1000;
const REFRESH = 10_000;

/** A whole screen: it loads what it needs, and draws it between the masthead and the footer. */
export class Screen extends Component {
  #loaded = false;
  #failure = "";
  #poll = 0;
  #redraw = () => {
    this.update();
    this.#pollLater();
  };

  connectedCallback() {
    super.connectedCallback();
    sessionNews.addEventListener("change", this.#redraw);
    this.open();
  }

  disconnectedCallback() {
    sessionNews.removeEventListener("change", this.#redraw);
    clearTimeout(this.#poll);
  }

  #pollLater() {
    clearTimeout(this.#poll);
    const poll = () => {
      this.#pollLater();
      // A failed refresh leaves the screen as it was, until the next.
      if (!document.hidden) this.refresh().catch(() => {});
    };
    if (this.isConnected) this.#poll = setTimeout(poll, awaitsChips() ? SOON : REFRESH);
  }

  /** Reads again what can change elsewhere. @returns {Promise<unknown>} */
  refresh() {
    return refreshSession();
  }

  update() {
    super.update();
    redrawDialog();
  }

  async open() {
    try {
      // What needs no dealer shows while the dealer is on the way, and the wallet follows.
      const greeted = refreshSession();
      if (backend.starting) greeted.catch(report);
      await Promise.all([backend.starting || greeted, this.load()]);
      this.#loaded = true;
    } catch (error) {
      [this.#loaded, this.#failure] = [false, wordsOf(error)];
    }
    this.update();
    const title = this.querySelector("h1");
    if (!title || !this.isConnected) return;
    document.title = text.app.title(title.textContent);
    focus(title);
  }

  async load() {}

  /** @returns {Child} */
  content() {
    return undefined;
  }

  /** What stands in the masthead after the name. @returns {Child} */
  masthead() {
    const table = currentTable();
    return [
      table && h("a.return", { href: tablePath(table) }, icon("back"), text.app.backToTable),
      navigation(),
      languageButton(false),
      session.player && h("p.wallet", {}, h("span", {}, text.app.wallet), money(session.player.balance)),
    ];
  }

  render() {
    const home = h("a.wordmark", { href: backend.home, "aria-label": text.app.lobby }, h("span", {}, text.app.name));
    return [
      h("header.masthead", {}, home, this.#loaded ? this.masthead() : this.#failure && languageButton(false)),
      this.#loaded ? this.content() : this.#failure && failure(this.#failure),
      this.#loaded &&
        h("footer.colophon", {}, h("p", {}, text.app.playMoney), navigation(text.app.footer), languageButton(true)),
    ];
  }
}

export function awaitsChips() {
  return Boolean(session.player?.tables.some(({ leaving }) => leaving));
}

/** A screen's heading, which takes the focus when nothing else has it. @param {string} words */
export function heading(words) {
  return h("h1", { tabindex: -1 }, words);
}

/** The links to a section's pages. @param {string} section @param {string} label @param {Record<string, string>} pages @param {string} current */
export function pageTabs(section, label, pages, current) {
  const links = Object.entries(pages).map(([name, title]) =>
    h("a.tab", { href: `#${section}/${name}`, "aria-current": name === current && "page" }, title),
  );
  return h("nav.tabs", { "aria-label": label }, links);
}

export function navigation(label = text.app.sections) {
  const links = Object.entries(text.app.links).map(([section, name]) => {
    // An address of the Lab is for sending to others, and a table's path is the key to it.
    const href = `${section === "lab" ? backend.home : ""}#${section}`;
    return h("a", { href, "aria-current": location.hash.startsWith(`#${section}`) && "page" }, name);
  });
  return h("nav.sections", { "aria-label": label }, links);
}

/** @param {string} reason */
function failure(reason) {
  return h(
    "main.page.failure",
    {},
    heading(text.app.failed),
    h("p", {}, asSentence(reason)),
    h(
      "p.row",
      {},
      h("a.button.primary", { href: backend.home }, text.app.toLobby),
      button("button", text.app.retry, () => location.reload()),
    ),
  );
}
