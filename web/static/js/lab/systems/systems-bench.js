import { form } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { announce } from "../../lib/notices.js";
import { text } from "../../text/index.js";
import { Bench, rulesOptions } from "../bench.js";
import { pack, playOver, unpack } from "../coups.js";
import { choice, folded } from "../fields.js";
import { savedShoes, titleOf } from "../scorecard/shoes.js";
import { faultOf } from "../task.js";
import { replay } from "./replay.js";
import { sessions } from "./sessions.js";
import { EXAMPLE, systemFile, systemForm } from "./system-form.js";

/** @import { Option } from "../fields.js" */
/** @import { Ask, Task } from "../task.js" */

const words = text.lab.systems;
const OWN = "own";
const FLAT = "flat";
/** The refusals of an exact count that sampling can answer. */
const TOO_LARGE = ["exact.too-many-states", "lab.too-slow"];

class SystemsBench extends Bench {
  /** @type {Task<{asked: string, columns: {name: string, ink: string, report: any}[]}>} */
  #task = this.task();
  #upTo = Infinity;
  #shoes = savedShoes().filter(({ coups }) => coups.length > 0);

  /** @returns {[string, Record<string, string>]} */
  usual() {
    const system = { system: "martingale", form: JSON.stringify(EXAMPLE), wager: "banker" };
    const session = { unit: "10", bankroll: "500", coups: "100", target: "", stop_loss: "", max_bet: "", over: "" };
    return [
      "systems",
      { ...system, ...session, rules: "mini", decks: "", method: "exact", sessions: "20000", seed: "" },
    ];
  }

  start() {
    this.#run();
  }

  get #settings() {
    return JSON.stringify(this.values);
  }

  #run() {
    const { system, over, method } = this.values;
    const asked = { ...this.values };
    const own = system === OWN && { system: words.own, system_file: systemFile(this.setup.json("form")) };
    const names = [own ? words.own : (words.names[system] ?? system), words.names[FLAT]];
    this.#upTo = Infinity;
    return this.#task.run(async (ask) => {
      const plan = {
        ...this.setup.given("rules", "wager", "unit", "bankroll", "target", "stop_loss", "max_bet"),
        ...this.setup.counts("decks"),
      };
      /** @param {object} how */
      const play = (how) => besideFlat(ask, { ...plan, ...how }, own || { system });
      const session = over ? {} : { ...this.setup.counts("coups"), bands: true };
      const sample = () => {
        asked.seed = this.setup.seed();
        return play({ ...session, ...this.setup.counts("sessions"), seed: asked.seed });
      };
      let reports;
      if (over) reports = await play({ recorded: unpack(over) });
      else if (method !== "exact") reports = await sample();
      else {
        reports = await play({ ...session, exact: true }).catch((error) =>
          TOO_LARGE.includes(faultOf(error).id ?? "") ? sample() : Promise.reject(error),
        );
      }
      return {
        asked: JSON.stringify(asked),
        columns: reports.map((report, i) => ({ name: names[i], ink: i ? "second" : "first", report })),
      };
    });
  }

  async #submit() {
    await this.#run();
    this.reveal(".results .part");
    if (this.#task.result?.asked === this.#settings) announce(text.lab.ready);
  }

  render() {
    const { result } = this.#task;
    const stale = result?.asked !== this.#settings;
    const show = (/** @type {number} */ coup) => {
      this.#upTo = coup;
      this.update();
    };
    return h(
      "div.split",
      {},
      this.#form(),
      result &&
        h(
          "div.results",
          { "data-stale": stale },
          stale && !this.#task.busy && h("p.fault", {}, text.lab.stale),
          result.columns[0].report.trace ? replay(result.columns, this.#upTo, show) : sessions(result.columns),
        ),
    );
  }

  #form() {
    const { system, over } = this.values;
    /** @type {Option[]} */
    const wagers = (this.rules?.wagers ?? []).map(({ name }) => [name, text.wagerName(name)]);
    wagers.push(...Object.entries(words.followers));
    const byPattern = system === OWN && this.setup.json("form").where === "pattern";
    const amount = { inputmode: "decimal" };
    const count = { inputmode: "numeric" };
    return form(
      "settings",
      () => this.#submit(),
      h(
        "div.fields",
        {},
        this.choice("system", words.system, [...Object.entries(words.names), [OWN, words.build]]),
        this.choice("wager", byPattern ? words.flatOn : words.wager, wagers),
      ),
      system === OWN ? systemForm(this, wagers) : h("p.aside", {}, words.about[system]),
      h(
        "div.fields",
        {},
        this.entry("bankroll", words.bankroll, amount),
        this.entry("unit", words.unit, amount),
        this.entry("target", words.target, { ...amount, placeholder: words.never }),
        this.entry("stop_loss", words.stopLoss, { ...amount, placeholder: words.never }),
        this.#overChoice(),
        !over && this.entry("coups", words.coups, count),
      ),
      folded(
        text.lab.more,
        h(
          "div.fields",
          {},
          this.choice("rules", text.lab.rules, rulesOptions(true)),
          this.decksChoice(),
          this.entry("max_bet", words.maxBet, { ...amount, placeholder: text.lab.asTheRules }),
          !over && [
            this.choice("method", words.method, Object.entries(words.methods)),
            this.entry("sessions", words.sessions, count),
            this.entry("seed", words.seed, { ...count, placeholder: words.random }),
          ],
        ),
      ),
      this.#task.meter() ?? h("div.row", {}, h("button.button.primary", {}, words.run), this.shareButton()),
      this.trouble(this.#task),
    );
  }

  /** The address carries the shoe itself, since whoever it is sent to has not saved it. */
  #overChoice() {
    const { over } = this.values;
    const saved = over && this.#shoes.find(({ coups }) => pack(coups) === over);
    /** @type {Option[]} */
    const options = [["", words.fresh], ...this.#shoes.map((shoe) => /** @type {Option} */ ([shoe.id, titleOf(shoe)]))];
    if (over && !saved) options.push(["sent", words.sent]);
    return choice(words.over, saved ? saved.id : over && "sent", options, (id) => {
      const shoe = this.#shoes.find((shoe) => shoe.id === id);
      this.set(shoe ? playOver(shoe) : { over: "" });
    });
  }
}
customElements.define("systems-bench", SystemsBench);

/** Flat betting gets the same unit and bankroll, and with a seed the same coups. @param {Ask} ask @param {object} plan @param {{system: string}} system */
async function besideFlat(ask, plan, system) {
  const report = await ask("sim", { ...plan, ...system });
  if (system.system === FLAT) return [report];
  const { unit, bankroll } = report.plan;
  return [report, await ask("sim", { ...plan, unit, bankroll, system: FLAT })];
}
