import { get } from "../api.js";
import { button, switcher } from "../lib/controls.js";
import { Component, h, icon } from "../lib/dom.js";
import { cents, money, signed } from "../lib/money.js";
import { report } from "../lib/notices.js";
import { GAP, sentence } from "../lib/say.js";
import { recall, remember } from "../lib/storage.js";
import { spread } from "../pieces/spread.js";
import { text } from "../text/index.js";
import { missedCells, noteAnswer } from "./missed.js";

/**
 * @typedef {object} Question
 * @property {string} cell
 * @property {string} ask
 * @property {string[]} player
 * @property {string[]} banker
 * @property {string} [wager]
 * @property {string} [stake]
 * @property {string[]} choices
 * @property {string} answer
 * @property {string[]} reasons
 * @property {import("../types.js").Phrase[]} reasons_say
 */
/** @typedef {{topic: string, marks: boolean[], question: Question, chosen: string}} Round */

const words = text.learn.drill;
/** The lowest score that earns each. */
const GRADES = [0, 5, 8, 10];
const ROUND = 10;
/** One question in this many returns to a missed cell, so that new ones still come. */
const REVISION = 3;

/** Rounds of questions that the server sets and explains. */
class GradedDrill extends Component {
  #topic = "draw";
  /** Whether each answer of this round was right. @type {boolean[]} */
  #marks = [];
  /** Undefined once the round is over. @type {Question | undefined} */
  #question;
  #chosen = "";

  connectedCallback() {
    super.connectedCallback();
    const { topic, marks, question, chosen } = recall("drill", /** @type {Partial<Round>} */ ({}));
    if (topic && marks && question) {
      [this.#topic, this.#marks, this.#question, this.#chosen] = [topic, marks, question, chosen ?? ""];
      this.update();
    } else {
      this.#ask(topic ?? this.#topic, []).catch(report);
    }
  }

  /** @param {string} topic @param {boolean[]} marks */
  async #ask(topic, marks) {
    const [cell = ""] = marks.length % REVISION === 0 ? Object.keys(missedCells(topic)) : [];
    const query = new URLSearchParams({ topic, cell });
    this.#question = marks.length < ROUND ? await get(`/learn/question?${query}`) : undefined;
    [this.#topic, this.#marks, this.#chosen] = [topic, marks, ""];
    this.#draw(".answer, .primary");
  }

  /** @param {Question} question @param {string} choice */
  #answer({ cell, answer }, choice) {
    this.#chosen = choice;
    this.#marks.push(choice === answer);
    noteAnswer(this.#topic, cell, choice === answer);
    this.#draw(".primary");
  }

  /** Keeps the round for a reload, redraws, and moves the focus on if it was in the question. @param {string} next */
  #draw(next) {
    remember("drill", { topic: this.#topic, marks: this.#marks, question: this.#question, chosen: this.#chosen });
    const focused = this.querySelector(".lesson :focus");
    this.update();
    const control = this.querySelector(next);
    if (focused && control instanceof HTMLElement) control.focus();
  }

  render() {
    const body = this.#question ? this.#quiz(this.#question) : this.#marks.length > 0 && this.#grade();
    return [switcher(words.topic, words.topics, this.#topic, (topic) => this.#ask(topic, [])), body];
  }

  #tally() {
    const marks = Array.from({ length: ROUND }, (_, index) => {
      const right = this.#marks[index];
      return h("span", { "data-right": String(right) }, right !== undefined && icon(right ? "right" : "clear"));
    });
    return h("div.tally", { "aria-hidden": true }, marks);
  }

  /** @param {Question} question */
  #quiz(question) {
    const chosen = this.#chosen;
    const answers = question.choices.map((choice) =>
      button("answer.button", label(question, choice), !chosen && (() => this.#answer(question, choice)), {
        "data-right":
          chosen && [chosen, question.answer].includes(choice) ? String(choice === question.answer) : undefined,
      }),
    );
    const reasons = question.reasons.map((reason, i) => sentence(question.reasons_say[i], reason));
    const verdict = chosen === question.answer ? words.right : words.wrong(label(question, question.answer));
    const progress = words.progress(this.#marks.length + (chosen ? 0 : 1), ROUND);
    const again = !chosen && question.cell in missedCells(this.#topic);
    const next = () => this.#ask(this.#topic, this.#marks);
    return h(
      "div.lesson",
      { "data-felt": "mini" },
      h(
        "div.cloth",
        { "aria-live": "polite" },
        spread(question.player, text.wagerName("player")),
        spread(question.banker, text.wagerName("banker")),
      ),
      h(
        "div.teaching",
        {},
        h(
          "div",
          {},
          this.#tally(),
          h("p.eyebrow", {}, again ? words.again : progress),
          h(
            "h2",
            { id: "question" },
            words.asks[question.ask] ?? words.askPay(money(question.stake), text.wagerName(question.wager ?? "")),
          ),
          h("div.row", { role: "group", "aria-labelledby": "question" }, answers),
          h("p", { role: "status" }, chosen && [h("b", {}, verdict), GAP, reasons.join(GAP)]),
        ),
        chosen &&
          h("div.row", {}, button("button.primary", this.#marks.length < ROUND ? words.next : words.finish, next)),
      ),
    );
  }

  #grade() {
    const right = this.#marks.filter(Boolean).length;
    const owing = Object.keys(missedCells(this.#topic)).length;
    const grade = words.grades[GRADES.findLastIndex((least) => right >= least)];
    return h(
      "div.lesson",
      { "data-felt": "mini" },
      h("div.cloth", { "aria-live": "polite" }, h("p.score", {}, words.score(right, ROUND))),
      h(
        "div.teaching",
        {},
        h("div", {}, this.#tally(), h("h2", {}, grade), h("p", {}, owing > 0 && words.owing(owing))),
        h(
          "div.row",
          {},
          button("button.primary", words.restart, () => this.#ask(this.#topic, [])),
        ),
      ),
    );
  }
}
customElements.define("graded-drill", GradedDrill);

/** @param {Question} question @param {string} choice */
function label({ ask }, choice) {
  if (ask === "pay") return cents(choice) ? signed(choice) : words.push;
  return text.table.moves[choice] ?? text.wagerName(choice);
}
