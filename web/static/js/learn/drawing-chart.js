import { get } from "../api.js";
import { switcher } from "../lib/controls.js";
import { Component, h } from "../lib/dom.js";
import { report } from "../lib/notices.js";
import { withTerms } from "../lib/terms.js";
import { text } from "../text/index.js";
import { missedCells } from "./missed.js";

/** @typedef {{cell: string, move: string}} ChartCell */
/**
 * In a row of `banker`, the last cell is for when Player stood.
 * @typedef {{player: ChartCell[], banker: ChartCell[][]}} Chart
 */

const words = text.learn.chart;
const GAMES = {
  mini: text.games["punto-banco"],
  "chemin-de-fer": text.games["chemin-de-fer"],
  banque: text.games.banque,
};

class DrawingChart extends Component {
  #rules = "mini";
  /** @type {Chart | undefined} */
  #chart;

  connectedCallback() {
    super.connectedCallback();
    this.#show(this.#rules).catch(report);
  }

  /** @param {string} rules */
  async #show(rules) {
    [this.#chart, this.#rules] = [await get(`/learn/chart?rules=${rules}`), rules];
    this.update();
  }

  render() {
    if (!this.#chart) return undefined;
    const { player, banker } = this.#chart;
    const missed = missedCells("draw");
    /** @param {ChartCell} cell */
    const square = ({ cell, move }) =>
      h(
        "td",
        { "data-move": move, "data-missed": cell in missed },
        h("span", { "aria-hidden": true }, words.moves[move][0]),
        h("span.unseen", {}, words.moves[move][1], cell in missed && `. ${words.missed}`),
      );
    const thirds = banker[0].map((_, value) => (value < banker[0].length - 1 ? value : words.stood));
    const totals = player.map((_, total) => total);
    const rows = banker.map((row, total) => h("tr", {}, h("th", { scope: "row" }, total), row.map(square)));
    const key = Object.entries(words.moves).map(([move, [letter, word]]) =>
      h("li", {}, h("span", { "data-move": move }, letter), word),
    );
    const [first, second] = this.#rules === "mini" ? [words.player, words.banker] : [words.punter, words.bankersHand];
    return [
      switcher(text.learn.game, GAMES, this.#rules, (rules) => this.#show(rules)),
      h("p", {}, withTerms(this.#rules === "banque" ? words.aboutBanque : words.about)),
      table(first, totals, [h("tr", {}, h("th", { scope: "row" }, words.move), player.map(square))]),
      table(second, thirds, rows),
      h("ul.key", {}, key, h("li", {}, h("span", { "data-missed": true }), words.missed)),
    ];
  }
}
customElements.define("drawing-chart", DrawingChart);

/** @param {string} caption @param {(string | number)[]} columns @param {HTMLElement[]} rows */
function table(caption, columns, rows) {
  const headings = [words.total, ...columns].map((heading) => h("th", { scope: "col" }, heading));
  return h("table.chart", {}, h("caption", {}, caption), h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows));
}
