// A form that writes a wager as a rules file. It knows the file's words, and nothing of what they come to.

import { button } from "../../lib/controls.js";
import { h, icon } from "../../lib/dom.js";
import { plainOrAsTyped } from "../../lib/typed.js";
import { text } from "../../text/index.js";
import { choice, entry } from "../fields.js";
import { inlineTable, list, quoted, rows, value } from "../toml.js";

/** @import { Bench } from "../bench.js" */
/** For the fact `holds`, the values are those of {@link HOLDS}, in turn. @typedef {{fact: string, values: string[]}} Condition */
/** @typedef {{odds: string, when: Condition[]}} Line */
/** @typedef {{name: string, commission: string, lines: Line[]}} Design */

const words = text.lab.design;
const TOTALS = [..."0123456789"];
const TRUTHS = ["true", "false"];
const PAIRS = ["none", "unsuited", "suited"];
/** @type {Record<string, string[]>} */
const FACTS = {
  winner: ["player", "banker", "tie"],
  margin: TOTALS,
  natural: TRUTHS,
  player_total: TOTALS,
  banker_total: TOTALS,
  player_start: TOTALS,
  banker_start: TOTALS,
  player_cards: ["2", "3"],
  banker_cards: ["2", "3"],
  cards: ["4", "5", "6"],
  player_pair: PAIRS,
  banker_pair: PAIRS,
  twin_pairs: TRUTHS,
};
const PLACES = ["player", "banker"].flatMap((hand) => ["", "-start", "-1", "-2", "-3"].map((part) => hand + part));
/** @type {[key: "count" | "of" | "in" | "same", values: string[]][]} */
const HOLDS = [
  ["count", [..."0123456"]],
  ["of", ["red", "black", "spades", "hearts", "diamonds", "clubs", ..."A23456789TJQK"]],
  ["in", PLACES],
  ["same", ["rank", "value", "suit", "color"]],
];
const MOST_LINES = 50;
const MOST_CONDITIONS = 20;

/** @type {Design} */
export const EXAMPLE = {
  name: "close-call",
  commission: "",
  lines: [
    {
      odds: "5:1",
      when: [
        { fact: "winner", values: ["player", "banker"] },
        { fact: "margin", values: ["1"] },
      ],
    },
  ],
};

/** @param {Design} design @param {string} rules The name of those that it extends. */
export function rulesFile({ name, commission, lines }, rules) {
  const key = /^[\w-]+$/.test(name) ? name : quoted(name);
  const charge = commission.trim() && `commission = ${quoted(plainOrAsTyped(commission))}\n`;
  return `extends = ${quoted(rules)}\n\n[wagers.${key}]\n${charge}${rows("pays", lines.map(payLine))}\n`;
}

/** @param {Line} line */
function payLine({ odds, when }) {
  /** @param {string[]} values */
  const some = (values) => (values.length === 1 ? value(values[0]) : list(values.map(value)));
  /** @param {Condition} condition */
  const cards = ({ values }) =>
    inlineTable(HOLDS.map(([key], i) => [key, Boolean(values[i]) && (key === "count" ? value : quoted)(values[i])]));
  const holds = when.filter(({ fact }) => fact === "holds").map(cards);
  const facts = when.filter(({ fact }) => Object.hasOwn(FACTS, fact));
  return inlineTable([
    ...facts.map(({ fact, values }) => /** @type {[string, string]} */ ([fact, some(values)])),
    ["holds", holds.length > 0 && list(holds)],
    ["odds", quoted(plainOrAsTyped(odds))],
  ]);
}

/** @param {Bench} bench It has the design as its setting `form`. */
export function wagerForm(bench) {
  /** @type {Design} */
  const design = bench.setup.json("form");
  /** @type {Edit} */
  const edit = (change, typing) => (typed) => {
    change(typed);
    bench.set({ form: JSON.stringify(design) }, typing);
  };
  /** @param {RegExp} key */
  const faultAt = (key) => bench.place(({ file, field = "" }) => file && key.test(field))?.cause;
  /** @param {"name" | "commission"} key */
  const typedInto = (key) => edit((typed) => Object.assign(design, { [key]: typed }), true);
  const lines = design.lines.map((line, i) => {
    const remove = design.lines.length > 1 && edit(() => design.lines.splice(i, 1));
    const [inOdds, elsewhere] = ["\\.odds$", "($|\\.(?!odds))"].map((rest) =>
      faultAt(new RegExp(`\\.pays\\[${i + 1}\\]${rest}`)),
    );
    return h(
      "fieldset.line",
      {},
      h("legend", {}, words.line(i + 1)),
      line.when.map((_, j) => condition(line, j, edit)),
      elsewhere && h("p.fault", { role: "alert" }, elsewhere),
      line.when.length < MOST_CONDITIONS && newCondition(line, edit),
      h(
        "div.row",
        {},
        entry(
          words.pays,
          line.odds,
          edit((odds) => Object.assign(line, { odds }), true),
          { placeholder: words.oddsHint },
          inOdds,
        ),
        remove && button("button", words.removeLine, () => remove("")),
      ),
    );
  });
  const addLine = edit(() => design.lines.push({ odds: "1:1", when: [{ fact: "winner", values: ["tie"] }] }));
  return [
    h(
      "div.fields",
      {},
      entry(words.name, design.name, typedInto("name"), {}, faultAt(/^wagers(\.[^.]*)?$/)),
      entry(
        words.commission,
        design.commission,
        typedInto("commission"),
        { placeholder: "0%" },
        faultAt(/\.commission$/),
      ),
    ),
    lines,
    h("div.row", {}, button("button", [icon("plus"), words.addLine], lines.length < MOST_LINES && (() => addLine("")))),
  ];
}

/** Makes a handler that changes the design. @typedef {(change: (typed: string) => unknown, typing?: boolean) => (typed: string) => void} Edit */

/** @param {Line} line @param {Edit} edit */
function newCondition({ when }, edit) {
  const unused = [...Object.keys(FACTS).filter((fact) => !when.some((used) => used.fact === fact)), "holds"];
  const add = edit((fact) => when.push({ fact, values: fact === "holds" ? ["2", "red"] : [FACTS[fact][0]] }));
  /** @type {import("../fields.js").Option[]} */
  const options = unused.map((fact) => [fact, words.facts[fact]]);
  return choice(words.addCondition, "", [["", words.choose], ...options], add);
}

/** @param {Line} line @param {number} index @param {Edit} edit */
function condition({ when }, index, edit) {
  const { fact, values } = when[index];
  if (!Object.hasOwn(words.facts, fact)) return undefined;
  /** @param {string} option */
  const titled = (option) => words.values[option] ?? option;
  /** The last value stays, since a fact needs one. @param {string} option */
  const toggle = (option) => {
    const wanted = (/** @type {string} */ each) => values.includes(each) !== (each === option);
    const chosen = FACTS[fact] === TRUTHS ? [option] : FACTS[fact].filter(wanted);
    if (chosen.length > 0) when[index].values = chosen;
  };
  const controls =
    fact === "holds"
      ? HOLDS.map(([key, options], i) => {
          const set = edit((typed) => {
            when[index].values = HOLDS.map((_, j) => (j === i ? typed : (values[j] ?? "")));
          });
          /** @type {import("../fields.js").Option[]} */
          const all = options.map((option) => [option, titled(option)]);
          return choice(words.holds[key][0], values[i] ?? "", [["", words.holds[key][1]], ...all], set);
        })
      : FACTS[fact].map((option) =>
          button("option", titled(option), () => edit(toggle)(option), { "aria-pressed": values.includes(option) }),
        );
  const remove = () => edit(() => when.splice(index, 1))("");
  return h(
    "div.condition",
    { role: "group", "aria-label": words.facts[fact] },
    h("span", {}, words.facts[fact]),
    button("round", icon("clear"), remove, { "aria-label": words.removeCondition(words.facts[fact]) }),
    h(fact === "holds" ? "div.fields" : "div.options", {}, controls),
  );
}
