import { button } from "../lib/controls.js";
import { Component, h, icon } from "../lib/dom.js";
import { money } from "../lib/money.js";
import { wordsOf } from "../lib/notices.js";
import { asSentence } from "../lib/say.js";
import { currentTable, tablePath } from "../router.js";
import { refreshSession, session } from "../session.js";
import { text } from "../text/index.js";

/** @import { Child } from "../lib/dom.js" */

/** A whole screen: it loads what it needs, and draws it between the masthead and the footer. */
export class Screen extends Component {
  #loaded = false;
  #failure = "";

  connectedCallback() {
    super.connectedCallback();
    this.#open();
  }

  async #open() {
    try {
      await Promise.all([refreshSession(), this.load()]);
      this.#loaded = true;
    } catch (error) {
      this.#failure = wordsOf(error);
    }
    this.update();
    const heading = this.querySelector("h1");
    if (!heading || !this.isConnected) return;
    document.title = text.app.title(heading.textContent);
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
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
      session.player && h("p.wallet", {}, h("span", {}, text.app.wallet), money(session.player.balance)),
    ];
  }

  render() {
    const home = h("a.wordmark", { href: "/", "aria-label": text.app.lobby }, h("span", {}, text.app.name));
    return [
      h("header.masthead", {}, home, this.#loaded && this.masthead()),
      this.#loaded ? this.content() : this.#failure && failure(this.#failure),
      this.#loaded && h("footer.colophon", {}, h("p", {}, text.app.playMoney), navigation(text.app.footer)),
    ];
  }
}

export function navigation(label = text.app.sections) {
  const links = Object.entries(text.app.links).map(([section, name]) =>
    h("a", { href: `#${section}`, "aria-current": location.hash.startsWith(`#${section}`) && "page" }, name),
  );
  return h("nav.sections", { "aria-label": label }, links);
}

/** @param {string} reason */
function failure(reason) {
  return h(
    "main.page.failure",
    {},
    h("h1", {}, text.app.failed),
    h("p", {}, asSentence(reason)),
    h(
      "p.row",
      {},
      h("a.button.primary", { href: "/" }, text.app.toLobby),
      button("button", text.app.retry, () => location.reload()),
    ),
  );
}
