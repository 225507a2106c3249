// The solver's charts for chemin de fer and banque.

import { button, figures } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { percent } from "../lib/money.js";
import { term } from "../lib/say.js";
import { text } from "../text/index.js";
import { Bench, rulesOptions } from "./bench.js";
import { choice, section, table } from "./fields.js";
import { fraction, number } from "./format.js";

/** @import { Move, Solution } from "./types.js" */

const words = text.lab.play;
const TYPING = 300;

class PlayBench extends Bench {
  /** @type {import("./task.js").Task<Solution>} */
  #task = this.task();

  /** @returns {[string, Record<string, string>]} */
  usual() {
    const game = { rules: "chemin-de-fer-classic", decks: "", knows: "cards", commission: "", right_share: "1/2" };
    return ["play", { ...game, left: "stood", cell: "" }];
  }

  get #isBanque() {
    return this.rules?.game === "banque";
  }

  /** @param {boolean} [typing] */
  changed(typing) {
    const request = this.setup.given("rules", ...(this.#isBanque ? ["right_share"] : ["decks", "knows", "commission"]));
    this.#task.run((ask) => ask("solve", request), typing ? TYPING : 0);
  }

  /** Shows another part of the same solution. @param {Record<string, string>} changes */
  #look(changes) {
    this.setup.set(changes);
    this.update();
  }

  render() {
    const { result, fault } = this.#task;
    const settings = this.#isBanque
      ? this.entry("right_share", words.rightShare)
      : [
          this.decksChoice([["infinite", words.infinite]]),
          this.choice("knows", words.knows, Object.entries(words.knowledge)),
          this.entry("commission", words.commission, { placeholder: term("rate", this.rules?.cagnotte ?? "0%") }),
        ];
    return h(
      "div.split",
      {},
      h(
        "div.settings",
        {},
        h("p.lead", {}, words.lead),
        h("div.fields", {}, this.choice("rules", text.lab.rules, rulesOptions(false)), settings),
        h("p.aside", {}, this.#isBanque ? words.aboutBanque : words.aboutChemin),
        h("div.row", {}, this.shareButton()),
        this.trouble(this.#task),
      ),
      result && h("div.results", { "data-stale": Boolean(fault) }, this.#banker(result), punter(result), worth(result)),
    );
  }

  /** @param {Solution} solution */
  #banker({ game, banker }) {
    const lefts = [...new Set(banker.flatMap(({ left }) => left ?? []))];
    const left = lefts.includes(this.values.left) ? this.values.left : lefts[0];
    const moves = banker.filter((move) => move.left === left);
    const thirds = [...new Set(moves.map(thirdOf))];
    const totals = [...new Set(moves.map(({ total }) => total))];
    /** @param {number} total @param {string} third */
    const at = (total, third) => moves.filter((move) => move.total === total && thirdOf(move) === third);
    /** @param {number} total @param {string} third */
    const square = (total, third) => {
      const [cell, here] = [`${total}-${third}`, at(total, third)];
      const { move, cost } = summary(here);
      const label = words.choice(
        words.cell(total, third),
        words.moves[move][1],
        cost === undefined ? "" : percent(cost, 2),
      );
      const shown = [
        h("b", { "aria-hidden": true }, words.moves[move][0]),
        h("small", { "aria-hidden": true }, cost === undefined ? "" : brief(cost)),
        h("span.unseen", {}, label),
      ];
      const props = { "aria-pressed": cell === this.values.cell };
      const departs = here.some((move) => move.departs);
      return h(
        "td",
        { "data-move": move, "data-departs": departs },
        button("square", shown, () => this.#look({ cell }), props),
      );
    };
    const head = [words.total, ...thirds.map((third) => words.column(third))].map((title) =>
      h("th", { scope: "col" }, title),
    );
    const rows = totals.map((total) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, total),
        thirds.map((third) => square(total, third)),
      ),
    );
    const [total, third] = this.values.cell.split("-");
    const chosen = at(Number(total), third);
    const key = Object.entries(words.moves).map(([move, [letter, word]]) =>
      h("li", {}, h("span", { "data-move": move }, letter), word),
    );
    return section(
      words.banker,
      game === "banque" &&
        choice(
          words.left,
          left,
          lefts.map((third) => [third, words.third(third)]),
          (left) => this.#look({ left }),
        ),
      h(
        "table.chart.costs",
        {},
        h("caption", {}, game === "banque" ? words.byRight : words.byThird),
        h("thead", {}, h("tr", {}, head)),
        h("tbody", {}, rows),
      ),
      h("ul.key", {}, key, h("li", {}, h("span", { "data-departs": true }), words.departs)),
      h("p.aside", {}, words.aboutCosts),
      h(
        "div.chosen",
        { role: "status" },
        chosen.length > 0 && [h("h3", {}, words.cell(total, third)), movesTable(words.banker, chosen)],
      ),
    );
  }
}
customElements.define("play-bench", PlayBench);

/** @param {Move} move */
const thirdOf = ({ third, right }) => third ?? right ?? "";

/** One cell may hold several hands. Its cost is the least of theirs. @param {Move[]} moves */
function summary(moves) {
  const all = (/** @type {string} */ draw) => moves.every((move) => move.draw === draw);
  const costs = moves.flatMap(({ cost }) => (cost === undefined ? [] : fraction(cost)));
  const move = all("1") ? "draw" : all("0") ? "stand" : "free";
  return { move, cost: costs.length > 0 ? Math.min(...costs) : undefined };
}

/** In percent, in three characters or fewer. @param {number} cost */
const brief = (cost) => number(100 * cost, cost < 0.0995 ? 1 : 0);

/** @param {string} label @param {Move[]} moves */
function movesTable(label, moves) {
  const rows = moves.map(({ side, total, values, draw, cost }) => [
    [side && text.app.labelled(text.wagerName(side)), values?.join(" + ") ?? total],
    { 0: words.moves.stand[1], 1: words.moves.draw[1] }[draw] ?? words.mix(percent(fraction(draw), 1)),
    cost === undefined ? words.notAllowed : percent(fraction(cost), 2),
  ]);
  return table(label, words.columns, rows);
}

/** @param {Solution} solution */
function punter({ punter, plans = [], habits }) {
  if (punter.length === 0) return section(words.punter, h("p", {}, words.noChoice));
  const agreed = plans
    .filter(({ chance }) => chance !== "0")
    .map(({ right, left, chance }) => [words.moves[right][1], words.moves[left][1], percent(fraction(chance), 1)]);
  const costs = habits.map(({ always, cost, cost_if_known }) => [
    words.always[always],
    ...[cost, cost_if_known].map((cost) => percent(fraction(cost), 4)),
  ]);
  return section(
    words.punter,
    h("p", {}, words.aboutPunter),
    movesTable(words.punter, punter),
    punter.length > 1 && agreed.length > 0 && [h("p", {}, words.plans), table(words.plans, words.planColumns, agreed)],
    costs.length > 0 && [h("p", {}, words.habits), table(words.habits, words.habitColumns, costs)],
  );
}

/** @param {Solution} solution */
function worth({ punter_value, banker_value }) {
  return section(
    words.worth,
    figures([
      [words.punter, percent(fraction(punter_value), 4)],
      [words.banker, percent(fraction(banker_value), 4)],
    ]),
    h("p.aside.exact", {}, words.exactly(punter_value, banker_value)),
  );
}
