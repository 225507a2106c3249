import { button, figures, form, switcher } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { download } from "../../lib/files.js";
import { percent } from "../../lib/money.js";
import { clause } from "../../lib/say.js";
import { text } from "../../text/index.js";
import { Bench, rulesOptions } from "../bench.js";
import { cardPad } from "../card-pad.js";
import { choice, entry, folded, section } from "../fields.js";
import { chance, number } from "../format.js";
import { counted } from "./counting.js";
import { EXAMPLE, rulesFile, wagerForm } from "./wager-form.js";
import { prizes, wagerList, wagerNames, winnersChances } from "./wagers.js";

/** @import { Task } from "../task.js" */
/** @import { Priced } from "../types.js" */

const words = text.lab.odds;
const TYPING = 250;
const USUAL_SHOES = 100_000;
const PERFECT_SHOES = 5000;
/** A rules file has at most 256 KiB, which the server says of one that is longer than this. */
const MOST_LETTERS = 300_000;

class OddsBench extends Bench {
  /** @type {Task<Priced>} */
  #odds = this.task();
  /** @type {Task<{asked: string, count: Record<string, any>}>} */
  #count = this.task();
  /** The list of cards that the keys add to. */
  #list = "seen";

  /** @returns {[string, Record<string, string>]} */
  usual() {
    const design = { design: "", form: JSON.stringify(EXAMPLE), file: "" };
    const count = { wager: "", method: "tags", tags: "", trigger: "", shoes: "", cut: "", seed: "" };
    return ["odds", { rules: "mini", decks: "", seen: "", dealt: "", ...design, ...count }];
  }

  start() {
    this.changed();
    if (this.values.seed && this.values.wager) this.#measure();
  }

  /** The text of the rules file, while a wager is being designed. */
  get #file() {
    const { design, file, rules } = this.values;
    return design === "form" ? rulesFile(this.setup.json("form"), rules) : design === "file" ? file : undefined;
  }

  #shoe() {
    const rules = this.#file === undefined ? { rules: this.values.rules } : { rules_file: `${this.#file}\n` };
    return { ...rules, ...this.setup.counts("decks") };
  }

  /** @param {boolean} [typing] */
  changed(typing) {
    this.#odds.run(
      (ask) => ask("odds", { ...this.#shoe(), ...this.setup.given("seen", "dealt") }),
      typing ? TYPING : 0,
    );
  }

  /** The wagers that the rules on offer do not have, or else the one of the form. @param {Priced} priced */
  #designed(priced) {
    if (this.values.design === "form")
      return wagerNames(priced).filter((name) => name === this.setup.json("form").name);
    const named = (/** @type {string} */ name) =>
      [name, `"${name}"`].some((key) => this.#file?.includes(`wagers.${key}]`));
    return wagerNames(priced).filter(named);
  }

  get #counted() {
    const priced = this.#odds.result;
    if (!priced || Object.hasOwn(priced.wagers, this.values.wager)) return this.values.wager;
    return this.#designed(priced)[0] ?? wagerNames(priced)[0];
  }

  /** What a count depends on, to tell when its figures are of an earlier set-up. */
  get #countSettings() {
    const settings = ["rules", "decks", "method", "tags", "trigger", "shoes", "cut"].map((name) => this.values[name]);
    return JSON.stringify([settings, this.#file, this.#counted]);
  }

  #measure() {
    this.setup.set({ wager: this.#counted });
    const asked = this.#countSettings;
    const method =
      this.values.method === "perfect" ? { perfect: true, shoes: PERFECT_SHOES } : this.setup.given("tags", "trigger");
    return this.#count.run(async (ask) => {
      const request = { ...this.#shoe(), shoes: USUAL_SHOES, ...method, ...this.setup.counts("shoes", "cut") };
      return { asked, count: await ask("count", { ...request, wager: this.values.wager, seed: this.setup.seed() }) };
    });
  }

  render() {
    const { result, fault } = this.#odds;
    const stale = { "data-stale": Boolean(fault) };
    const rules = this.values.design !== "file" && this.choice("rules", text.lab.rules, rulesOptions(true));
    const shoe = section(words.shoe, h("div.fields", {}, rules, this.decksChoice()), this.#cards());
    const design = this.#designer();
    const priced = result && this.#designed(result).map((name) => designedWager(result, name));
    const counter = result && this.#counter(result);
    return [
      h(
        "div.split",
        {},
        h("div.settings", {}, shoe, this.#file === undefined && this.trouble(this.#odds)),
        result &&
          h(
            "div.results",
            stale,
            section(
              words.next,
              winnersChances(result),
              h("p.aside", {}, text.odds.exact(result.unseen)),
              wagerList(result),
            ),
          ),
      ),
      h(
        "div.split",
        {},
        h("div.settings", {}, design, this.#file !== undefined && this.trouble(this.#odds)),
        result && this.#file !== undefined && h("div.results.designed", stale, priced, warnings(result)),
      ),
      counter,
    ];
  }

  #cards() {
    /** @param {(cards: string[]) => unknown} change */
    const edit = (change) => {
      const cards = this.values[this.#list].split(/[\s,]+/).filter(Boolean);
      change(cards);
      this.set({ [this.#list]: cards.join(" ") });
    };
    /** @param {string} card */
    const add = (card) => edit((cards) => cards.push(card));
    /** @param {string} suit */
    const giveSuit = (suit) =>
      edit((cards) =>
        cards.push(...cards.splice(-1).map((card) => card.replace(/^(10|[2-9ATJQK])[cdhs]?$/i, `$1${suit}`))),
      );
    const more = [
      button("card-key", "?", this.#list === "dealt" && (() => add("?")), { "aria-label": words.unknownCard }),
      button("card-key.wide", words.clear, () => this.set({ [this.#list]: "" })),
    ];
    const choose = (/** @type {string} */ list) => {
      this.#list = list;
      this.update();
    };
    return [
      h(
        "div.fields",
        {},
        this.entry("seen", words.seen, { placeholder: "8 8 Kh" }),
        this.entry("dealt", words.dealt, { placeholder: "5 ? Q" }),
      ),
      switcher(words.keysAddTo, words.lists, this.#list, choose),
      cardPad(add, giveSuit, () => edit((cards) => cards.pop()), more),
      h("p.aside", {}, words.aboutCards),
    ];
  }

  #designer() {
    const { design, file, rules } = this.values;
    const fromForm = rulesFile(this.setup.json("form"), rules);
    /** The file follows the form until it has been written in. @param {string} design */
    const choose = (design) =>
      this.set({ design, file: design === "file" ? file || fromForm : file === fromForm ? "" : file });
    const written = this.#file;
    const { result, fault } = this.#odds;
    const edge = fault ? undefined : result?.wagers[this.#designed(result)[0]]?.house_edge;
    return section(
      text.lab.design.heading,
      switcher(text.lab.design.heading, text.lab.design.ways, design, choose),
      design === "" && h("p.aside", {}, text.lab.design.about),
      design === "form" && wagerForm(this),
      design === "file" && this.#editor(),
      edge !== undefined && h("p.running-edge", { "aria-hidden": true }, words.edge, " ", h("b", {}, percent(edge, 3))),
      h(
        "div.row",
        {},
        written !== undefined &&
          button("button", text.lab.design.download, () => download("my-rules.toml", written, "application/toml")),
        this.shareButton(),
      ),
    );
  }

  #editor() {
    const fault = this.place(({ file }) => file);
    const { line = 0, column = 1 } = fault ?? {};
    const lines = this.values.file.split("\n");
    const goThere = () => {
      const start = lines.slice(0, line - 1).reduce((letters, each) => letters + each.length + 1, 0);
      this.querySelector("textarea")?.focus();
      this.querySelector("textarea")?.setSelectionRange(start + column - 1, start + lines[line - 1].length);
    };
    const props = { rows: 10, wrap: "off", maxlength: MOST_LETTERS };
    const cause = fault && text.lab.design.fault(line || "", fault.field, fault.cause);
    return [
      entry(text.lab.design.file, this.values.file, (file) => this.set({ file }, true), props, cause),
      lines[line - 1] !== undefined &&
        button("source-line", [h("b", {}, line), h("code", {}, lines[line - 1])], goThere, {
          title: text.lab.design.goThere,
        }),
    ];
  }

  /** @param {Priced} priced */
  #counter(priced) {
    const labels = text.lab.count;
    const { result } = this.#count;
    const perfect = this.values.method === "perfect";
    /** @type {import("../fields.js").Option[]} */
    const wagers = wagerNames(priced).map((name) => [name, text.wagerName(name)]);
    const settings = form(
      "settings",
      () => this.#measure().then(() => this.reveal(".counted .figures")),
      section(
        labels.heading,
        h(
          "div.fields",
          {},
          choice(labels.wager, this.#counted, wagers, (wager) => this.set({ wager })),
          this.choice("method", labels.method, Object.entries(labels.methods)),
        ),
        folded(
          text.lab.more,
          h(
            "div.fields",
            {},
            this.entry("shoes", labels.shoes, {
              inputmode: "numeric",
              placeholder: number(perfect ? PERFECT_SHOES : USUAL_SHOES),
            }),
            this.entry("cut", labels.cut, { inputmode: "numeric", placeholder: text.lab.asTheRules }),
            !perfect && this.entry("tags", labels.ownTags, { placeholder: labels.derived }),
            !perfect && this.entry("trigger", labels.trigger, { placeholder: labels.best }),
          ),
        ),
        this.#count.meter() ?? h("div.row", {}, h("button.button.primary", {}, labels.run)),
        this.trouble(this.#count),
      ),
    );
    const stale = result?.asked !== this.#countSettings;
    return h(
      "div.split",
      { "data-key": "count" },
      settings,
      result &&
        h(
          "div.results.counted",
          { "data-stale": stale },
          section(labels.result, stale && h("p.fault", {}, text.lab.stale), counted(result.count)),
        ),
    );
  }
}
customElements.define("odds-bench", OddsBench);

/** @param {Priced} priced @param {string} name */
function designedWager({ wagers }, name) {
  const wager = wagers[name];
  const headline = figures([
    [words.edge, percent(wager.house_edge, 3)],
    [words.wins, chance(wager.hit_rate)],
  ]);
  return section(text.wagerName(name), headline, prizes(wager, name));
}

/** @param {Priced} priced */
function warnings({ warnings = [] }) {
  return warnings.map(({ say, message }) => h("p.warning", {}, clause(say, message)));
}
