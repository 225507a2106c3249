import { button, form } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { asBase64, fileButton } from "../../lib/files.js";
import { notify } from "../../lib/notices.js";
import { clause } from "../../lib/say.js";
import { counts, fiveRoads, followRoads } from "../../panel/roads.js";
import { text } from "../../text/index.js";
import { Bench, decksOptions, offered, rulesOptions } from "../bench.js";
import { MOST_COUPS, playOver } from "../coups.js";
import { choice, entry, folded, section } from "../fields.js";
import { addShoes, MOST_LETTERS, newShoe } from "../scorecard/shoes.js";
import { labAddress } from "../setup.js";
import { comparison, faults, reading } from "./findings.js";

/** @import { Option } from "../fields.js" */
/** @import { Task } from "../task.js" */
/** @import { Audited, RecordedShoe, Scored } from "../types.js" */

const words = text.lab.records;
const EXAMPLE = "player,banker,winner\nKh 5d Ac,Ks 6c,tie\n9s Qd,4h 3c,player";
const HINTS = {
  columns: "winner=Result, player=3",
  words: "1=banker, 2=player, 0=tie",
  encoding: "gb18030",
  sheet: "all",
};
/** The reader's errors name the command's flags. @param {string} name */
const labelOf = (name) => words.told(words.layout[name], name.replace("_", "-"));
/** The server's limit, which is not worth an upload to learn. */
const MOST_MEBIBYTES = 4;
const FAULTS_AT_A_TIME = 20;

/**
 * What was last read. It outlasts the page's element, for a reader who comes back from another tab of the Lab.
 * `answer` is the layout of their choice, and `told` what they have typed of it.
 * @type {{file?: File, pasted: string, answer: object, told: Record<string, string>}}
 */
const source = { pasted: "", answer: {}, told: {} };

class RecordsBench extends Bench {
  /** @type {Task<Audited>} */
  #audit = this.task();
  /** @type {Task<Scored>} */
  #roads = this.task();
  #shoe = 0;
  #faultsShown = FAULTS_AT_A_TIME;

  /** @returns {[string, Record<string, string>]} */
  usual() {
    return ["records", { rules: "", decks: "" }];
  }

  start() {
    this.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    this.addEventListener("drop", (event) => this.#takeFrom(event, event.dataTransfer));
    // Cells copied from a spreadsheet come with a picture of themselves.
    this.addEventListener(
      "paste",
      (event) => !event.clipboardData?.types.includes("text/plain") && this.#takeFrom(event, event.clipboardData),
    );
    this.changed();
  }

  /** @param {Event} event @param {DataTransfer | null} transfer */
  #takeFrom(event, transfer) {
    if (!transfer?.files.length) return;
    event.preventDefault();
    this.#take(transfer.files[0]);
  }

  /** Another record starts with nothing said of its layout. @param {File} [file] */
  #take(file) {
    Object.assign(source, { file, pasted: file ? "" : source.pasted, answer: {}, told: {} });
    return this.#read();
  }

  changed() {
    if (source.file || source.pasted) this.#read();
    else this.update();
  }

  /** The findings go as soon as they are of another record. */
  #forget() {
    [this.#audit.result, this.#audit.fault, this.#roads.result] = [undefined, undefined, undefined];
    this.#faultsShown = FAULTS_AT_A_TIME;
    this.#audit.stop();
  }

  async #read() {
    const { file = new Blob([source.pasted]), answer, told } = source;
    this.#forget();
    await this.#audit.run(async (ask) => {
      if (file.size > MOST_MEBIBYTES << 20) throw new Error(words.tooLarge(MOST_MEBIBYTES));
      const record = { record_base64: await asBase64(file), layout: { ...answer, ...layoutOf(told) } };
      return ask("audit", { ...record, ...this.setup.given("rules"), ...this.setup.counts("decks"), reading: true });
    });
    this.#show(0);
    this.reveal(".verdict, .question");
  }

  /** @param {number} index */
  #show(index) {
    const shoe = this.#audit.result?.reading.shoes[index];
    this.#shoe = index;
    if (shoe) this.#roads.run((ask) => ask("scorecard", { recorded: shoe.coups.slice(0, MOST_COUPS) }));
  }

  update() {
    super.update();
    followRoads(this);
  }

  render() {
    const { result } = this.#audit;
    const showMore = () => {
      this.#faultsShown *= 5;
      this.update();
    };
    return h(
      "div.split",
      {},
      this.#form(),
      result &&
        h(
          "div.results",
          {},
          faults(result, this.#faultsShown, showMore),
          reading(result),
          comparison(result),
          this.#shoes(result),
        ),
    );
  }

  #form() {
    const paste = (/** @type {string} */ pasted) => {
      Object.assign(source, { file: undefined, pasted, answer: {} });
      this.#forget();
    };
    /** @param {string} name */
    const tell = (name) => (/** @type {string} */ typed) => {
      source.told[name] = typed;
      this.#forget();
    };
    /** @type {Option} */
    const found = ["", words.found];
    const typed = Object.entries(HINTS).map(([name, placeholder]) =>
      entry(labelOf(name), source.told[name] ?? "", tell(name), { placeholder }),
    );
    const chosen = Object.entries(words.settings).map(([name, options]) =>
      choice(labelOf(name), source.told[name] ?? "", [found, ...Object.entries(options)], tell(name)),
    );
    return form(
      "settings",
      () => this.#read(),
      h(
        "div.drop",
        {},
        h("p", {}, source.file?.name ?? words.drop),
        fileButton(words.choose, (file) => this.#take(file)),
        h("p.aside", {}, words.formats),
      ),
      entry(words.paste, source.pasted, paste, { rows: 4, wrap: "off", placeholder: EXAMPLE }),
      h(
        "div.fields",
        {},
        this.choice("rules", text.lab.rules, [["", words.stated], ...rulesOptions()]),
        this.choice("decks", text.lab.decks, [["", words.stated], ...decksOptions()]),
      ),
      folded(words.tell, h("div.fields.single", {}, typed, chosen)),
      this.#audit.meter() ?? h("div.row", {}, h("button.button.primary", {}, words.read)),
      this.#question() ?? this.trouble(this.#audit),
      h("p.aside", {}, words.notKept),
    );
  }

  #question() {
    const { message, choices } = this.#audit.fault ?? {};
    const answers = choices?.map(({ say, name, layout }) =>
      button("button", clause(say, name), () => {
        source.answer = layout;
        return this.#read();
      }),
    );
    return answers && h("div.question", { role: "alert" }, h("p", {}, message), h("div.row", {}, answers));
  }

  /** @param {Audited} audit */
  #shoes({ reading: { shoes }, game, decks }) {
    const shoe = shoes[this.#shoe];
    if (!shoe) return undefined;
    const rules = this.values.rules || offered[0].name;
    /** @param {RecordedShoe} shoe */
    const title = ({ shoe, side }) => words.shoe(shoe, side && text.wagerName(side));
    /** @param {RecordedShoe[]} kept */
    const keep = (kept) => {
      const name = (/** @type {RecordedShoe} */ shoe) =>
        [title(shoe), source.file?.name].filter(Boolean).join(" · ").slice(0, MOST_LETTERS);
      addShoes(kept.map((shoe) => newShoe({ name: name(shoe), rules, decks, coups: shoe.coups })));
      notify(words.kept(kept.length));
    };
    const { result } = this.#roads;
    const coups = shoe.coups.slice(0, MOST_COUPS);
    return section(
      words.roads,
      h(
        "div.stepper",
        {},
        button("button", text.lab.previous, this.#shoe > 0 && (() => this.#show(this.#shoe - 1))),
        h("p", { role: "status" }, words.shoeOf(title(shoe), shoes.at(-1)?.shoe)),
        button("button", text.lab.next, this.#shoe + 1 < shoes.length && (() => this.#show(this.#shoe + 1))),
      ),
      shoes.length > 2 &&
        h("input", {
          type: "range",
          max: shoes.length - 1,
          "data-value": this.#shoe,
          "aria-label": words.whichShoe,
          onchange: (event) => this.#show(Number(event.target.value)),
        }),
      this.trouble(this.#roads),
      result &&
        h(
          "div.boards",
          { "data-stale": this.#roads.busy || Boolean(this.#roads.fault) },
          counts(result.roads),
          fiveRoads(result.roads),
          h("p.aside", {}, text.roads.warning),
        ),
      coups.length < shoe.coups.length && h("p.warning", {}, words.longShoe(MOST_COUPS)),
      game === "punto-banco" &&
        h(
          "div.row",
          {},
          h("a.button", { href: labAddress("systems", playOver({ coups, rules, decks })) }, text.lab.trySystem),
          button("button", words.keep, () => keep([shoe])),
          shoes.length > 1 && button("button", words.keepAll, () => keep(shoes)),
        ),
    );
  }
}
customElements.define("records-bench", RecordsBench);

/** Reads pairs as the flags take them: "winner=Result, player=3". @param {Record<string, string>} told */
function layoutOf(told) {
  /** @param {string} typed */
  const pairs = (typed) =>
    typed.split(",").map((pair) => {
      const [, key, value] = pair.match(/^\s*(.+?)\s*=\s*(.+?)\s*$/) ?? [];
      if (!key) throw new Error(words.notAPair(pair.trim()));
      return [key, value];
    });
  const given = Object.entries(told).filter(([, typed]) => typed.trim());
  return Object.fromEntries(
    given.map(([name, typed]) => [
      name,
      name === "columns" || name === "words" ? Object.fromEntries(pairs(typed)) : typed.trim(),
    ]),
  );
}
