import { button, showDialog } from "../../lib/controls.js";
import { h, icon } from "../../lib/dom.js";
import { download } from "../../lib/files.js";
import { announce } from "../../lib/notices.js";
import { paragraph, sentence } from "../../lib/say.js";
import { askRoad, counts, fiveRoads, followRoads } from "../../panel/roads.js";
import { text } from "../../text/index.js";
import { Bench, decksOptions, offered, rulesOptions } from "../bench.js";
import { cardsOf, HANDS, MOST_COUPS, playOver } from "../coups.js";
import { choice, entry, folded, section } from "../fields.js";
import { wagerList, winnersChances } from "../odds/wagers.js";
import { labAddress } from "../setup.js";
import { CoupPad } from "./coup-pad.js";
import { coupList, shoeList } from "./lists.js";
import { pictureOfRoads } from "./picture.js";
import { dateOf, MOST_LETTERS, newShoe, removeShoe, savedShoe, savedShoes, saveShoe, titleOf } from "./shoes.js";
import { keepStepsBack, stepsBack } from "./undo.js";

/** @import { Coup } from "../coups.js" */
/** @import { Task } from "../task.js" */
/** @import { Priced, Scored } from "../types.js" */
/** @import { Shoe } from "./shoes.js" */

const words = text.lab.scorecard;

class ScorecardBench extends Bench {
  /** @type {Task<Scored>} */
  #scored = this.task();
  /** @type {Task<Priced | undefined>} */
  #odds = this.task();
  #pad = new CoupPad(() => this.update());
  /** A new one is not saved until something is noted in it. */
  #shoe = newShoe();
  /** @type {Shoe[]} */
  #shoes = [];
  #unsaved = false;

  /** @returns {[string, Record<string, string>]} */
  usual() {
    return ["scorecard", { shoe: "" }];
  }

  start() {
    addEventListener("storage", this.#followOtherTab);
    const { shoe } = this.values;
    this.#open((shoe ? savedShoe(shoe) : savedShoes()[0]) ?? this.#shoe);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    removeEventListener("storage", this.#followOtherTab);
  }

  /** @param {StorageEvent} event */
  #followOtherTab = ({ key }) => {
    if (key?.endsWith(this.#shoe.id)) this.#open(savedShoe(this.#shoe.id) ?? newShoe());
    else this.#listShoes();
  };

  #listShoes() {
    this.#shoes = savedShoes();
    this.update();
  }

  /** @param {Shoe} shoe */
  #open(shoe) {
    if (shoe.id !== this.#shoe.id) {
      this.#pad.clear();
      [this.#scored.result, this.#odds.result] = [undefined, undefined];
    }
    [this.#shoe, this.#shoes] = [shoe, savedShoes()];
    this.#pad.withCards ||= Boolean(shoe.coups.at(-1)?.player);
    this.set({ shoe: shoe.id });
  }

  /** @param {Partial<Shoe>} changes */
  #save(changes) {
    const shoe = { ...this.#shoe, ...changes };
    this.#unsaved = !saveShoe(shoe);
    const listed = this.#shoes.findIndex(({ id }) => id === shoe.id);
    this.#shoes.splice(Math.max(listed, 0), listed < 0 ? 0 : 1, shoe);
    this.#shoe = shoe;
    if ("name" in changes) this.update();
    else this.changed();
  }

  /** @param {number} index @param {number} removed @param {Coup[]} added */
  #splice(index, removed, ...added) {
    const { id, coups } = this.#shoe;
    if (coups.length - removed + added.length > MOST_COUPS) throw new Error(words.full(MOST_COUPS));
    this.#save({ coups: coups.toSpliced(index, removed, ...added) });
    keepStepsBack(id, [...stepsBack(id), [index, added.length, coups.slice(index, index + removed)]]);
    this.update();
  }

  /** A coup that is half noted goes first. */
  #undo() {
    if (!this.#pad.isBlank) return this.#pad.clear();
    const { id, coups } = this.#shoe;
    const steps = stepsBack(id);
    const [index, removed, added] = steps.pop() ?? [0, 0, []];
    keepStepsBack(id, steps);
    this.#save({ coups: coups.toSpliced(index, removed, ...added) });
    announce(words.undone(this.#shoe.coups.length));
  }

  changed() {
    const { rules, decks, coups } = this.#shoe;
    const seen = coups.flatMap((coup) => HANDS.flatMap((hand) => cardsOf(coup[hand]))).join(" ");
    const known = offered.some(({ name }) => name === rules) ? { rules } : {};
    this.#scored.run((ask) => ask("scorecard", { decks, recorded: coups }));
    this.#odds.run(async (ask) => (seen ? ask("odds", { ...known, decks, seen }) : undefined));
  }

  update() {
    super.update();
    followRoads(this);
  }

  render() {
    const { result, fault } = this.#scored;
    const { coups } = this.#shoe;
    const faults = result?.faults ?? [];
    /** @param {Coup} coup */
    const add = (coup) => {
      this.#splice(this.#shoe.coups.length, 0, coup);
      announce(words.noted(this.#shoe.coups.length, text.wagerName(coup.winner)));
    };
    const undo = button(
      "option",
      [icon("undo"), words.undo],
      (stepsBack(this.#shoe.id).length > 0 || !this.#pad.isBlank) && (() => this.#pad.inTurn(() => this.#undo())),
    );
    const latest = faults.find(({ coup }) => coup === coups.length);
    /** @param {Shoe} shoe */
    const openShoe = (shoe) =>
      this.#pad.inTurn(() => this.#open(savedShoe(shoe.id) ?? shoe)).then(() => scrollTo(0, 0));
    return [
      h(
        "div.shoe-title",
        {},
        h(
          "div",
          {},
          h("h2", {}, titleOf(this.#shoe)),
          h("p.aside", {}, words.count(coups.length, new Set(faults.map(({ coup }) => coup)).size)),
        ),
        button(
          "button",
          words.newShoe,
          coups.length > 0 && (() => openShoe(newShoe({ rules: this.#shoe.rules, decks: this.#shoe.decks }))),
        ),
      ),
      h(
        "div.boards",
        { "data-stale": Boolean(fault) },
        this.#unsaved && h("p.fault", { role: "alert" }, words.unsaved),
        fault &&
          h(
            "p.fault",
            { role: "alert" },
            fault.message,
            " ",
            words.stillNoted,
            button("link", text.app.retry, () => this.changed()),
          ),
        result && [fiveRoads(result.roads), askRoad(result.roads), counts(result.roads)],
        folded(
          words.neverPredicts,
          words.why.map((paragraph) => h("p", {}, paragraph)),
        ),
      ),
      h(
        "div.notes",
        {},
        this.#nextCoup(),
        coupList(this.#shoe, faults, (index) => this.#change(index)),
        this.#about(),
        shoeList(this.#shoes, this.#shoe.id, openShoe, () => this.#listShoes()),
      ),
      h(
        "div.coup-pad",
        {},
        latest && h("p.fault", { role: "alert" }, words.misdealt(latest.coup, sentence(latest.say, latest.message))),
        this.#pad.render(add, undo),
      ),
    ];
  }

  #nextCoup() {
    const { result, fault } = this.#odds;
    if (fault) return section(words.next, h("p.fault", {}, fault.cause));
    if (!result) return section(words.next, h("p.aside", {}, words.needsCards));
    const bare = this.#shoe.coups.filter((coup) => !coup.player && !coup.banker).length;
    return section(
      words.next,
      winnersChances(result),
      h("p.aside", {}, paragraph(text.odds.exact(result.unseen), bare > 0 && words.withoutCards(bare))),
      wagerList(result),
    );
  }

  /** @param {number} index */
  #change(index, inserting = false) {
    const pad = new CoupPad(() => this.update(), inserting ? undefined : this.#shoe.coups[index]);
    const { coups } = this.#shoe;
    showDialog(inserting ? words.insertBefore(index + 1) : words.changeCoup(index + 1), (close) => {
      /** @param {Coup[]} added */
      const finish = (...added) => {
        close();
        if (coups !== this.#shoe.coups) throw new Error(words.changedElsewhere);
        this.#splice(index, inserting ? 0 : 1, ...added);
      };
      const insert = () => {
        close();
        this.#change(index, true);
      };
      return [
        h("p.aside", {}, words.tapWinner),
        h("div.coup-pad", {}, pad.render(finish)),
        !inserting &&
          h(
            "div.row",
            {},
            button("button", words.insert, insert),
            button("button", words.remove, () => finish()),
          ),
      ];
    });
  }

  #about() {
    const shoe = this.#shoe;
    const { result, busy, fault } = this.#scored;
    const ready = shoe.coups.length > 0 && !busy && !fault && result;
    const file = `shoe-${shoe.name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || shoe.at.slice(0, 10)}`;
    const picture = async () => {
      const lines = [titleOf(shoe), `${dateOf(shoe)} · ${words.count(shoe.coups.length, 0)}`, text.roads.warning];
      download(`${file}.png`, await pictureOfRoads(this, lines), "image/png");
    };
    const system = labAddress("systems", playOver(shoe));
    return section(
      words.thisShoe,
      entry(words.name, shoe.name, (name) => this.#save({ name }), {
        maxlength: MOST_LETTERS,
        placeholder: dateOf(shoe),
      }),
      h(
        "div.fields",
        {},
        choice(text.lab.rules, shoe.rules, rulesOptions(true), (rules) => this.#save({ rules })),
        choice(text.lab.decks, String(shoe.decks), decksOptions(), (decks) => this.#save({ decks: Number(decks) })),
      ),
      h(
        "div.row",
        {},
        button("button", words.csv, ready && (() => download(`${file}.csv`, result.csv, "text/csv"))),
        button("button", words.picture, ready && picture),
        shoe.coups.length > 0 && h("a.button", { href: system }, text.lab.trySystem),
        button("button", words.discard, this.#shoes.some(({ id }) => id === shoe.id) && (() => this.#discard())),
      ),
    );
  }

  #discard() {
    const shoe = this.#shoe;
    showDialog(words.discardShoe(titleOf(shoe)), (close) => {
      const discard = () => {
        close();
        removeShoe(shoe.id);
        this.#open(savedShoes()[0] ?? newShoe());
      };
      return [
        h("p", {}, words.discardWarning),
        h("div.row", {}, button("button.primary", words.discardNow, discard), button("button", words.keep, close)),
      ];
    });
  }
}
customElements.define("scorecard-bench", ScorecardBench);
