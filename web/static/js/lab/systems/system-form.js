// A form that writes a system file.

import { button } from "../../lib/controls.js";
import { h, icon } from "../../lib/dom.js";
import { download } from "../../lib/files.js";
import { decimalComma } from "../../lib/typed.js";
import { text } from "../../text/index.js";
import { choice, entry, folded } from "../fields.js";
import { inlineTable, list, quoted, rows, value } from "../toml.js";

/** @import { Bench } from "../bench.js" */
/** @import { Option } from "../fields.js" */
/** @typedef {{stakes: string, win: string, loss: string, end: string, where: string, bet: {after: string, on: string}[]}} System */

const words = text.lab.build;
const STEPS = ["restart", "0", "1", "2", "3", "-1", "-2", "-3"];
const MOST_ENTRIES = 50;

/** @type {System} */
export const EXAMPLE = {
  stakes: "1 3 2 4",
  win: "1",
  loss: "restart",
  end: "restart",
  where: "always",
  bet: [
    { after: "BB", on: "player" },
    { after: "PP", on: "banker" },
  ],
};

/** @param {System} system */
export function systemFile({ stakes, win, loss, end, where, bet }) {
  const entries = bet.map(({ after, on }) =>
    inlineTable([
      ["after", Boolean(after.trim()) && quoted(after)],
      ["on", quoted(on)],
    ]),
  );
  // A dash parts stakes as in 1-3-2-6, but not at the start of one. Where 1,5 could be one stake or two, it
  // stays whole, and is refused.
  const parting = decimalComma ? /(?:[\s;]|,(?!\d))+|(?<=\d)-/ : /[\s,;，、]+|(?<=\d)-/;
  const units = stakes.split(parting).filter(Boolean);
  const lines = [
    `stakes = ${list(units.map(value))}`,
    `win = ${value(win)}`,
    `loss = ${value(loss)}`,
    `end = ${quoted(end)}`,
  ];
  return `${[...lines, ...(where === "pattern" ? [rows("bet", entries)] : [])].join("\n")}\n`;
}

/** @param {Bench} bench It has the system as its setting `form`. @param {Option[]} wagers */
export function systemForm(bench, wagers) {
  /** @type {System} */
  const system = bench.setup.json("form");
  const save = () => bench.set({ form: JSON.stringify(system) });
  /** @param {object} target @param {string} key */
  const into = (target, key) => (/** @type {string} */ typed) => {
    Reflect.set(target, key, typed);
    save();
  };
  /** @param {string} key */
  const faultAt = (key) => bench.place(({ file, field }) => file && field?.startsWith(key))?.cause;
  /** @type {Option[]} */
  const steps = STEPS.map((step) => [
    step,
    step === "restart" ? words.restart : words.step(Math.sign(Number(step)), Math.abs(Number(step))),
  ]);
  const entries = system.bet.map((each, i) => {
    const remove = () => {
      system.bet.splice(i, 1);
      save();
    };
    return h(
      "div.pattern",
      { role: "group", "aria-label": words.rule(i + 1) },
      entry(
        words.after,
        each.after,
        into(each, "after"),
        { placeholder: words.anything },
        faultAt(`bet[${i + 1}].after`),
      ),
      choice(words.on, each.on, wagers, into(each, "on"), faultAt(`bet[${i + 1}].on`)),
      button("round", icon("clear"), system.bet.length > 1 && remove, { "aria-label": words.removeRule(i + 1) }),
    );
  });
  const add = () => {
    system.bet.push({ after: "", on: wagers[0][0] });
    save();
  };
  const file = systemFile(system);
  return h(
    "fieldset.line",
    {},
    h("legend", {}, words.heading),
    entry(words.stakes, system.stakes, into(system, "stakes"), {}, faultAt("stakes")),
    h(
      "div.fields",
      {},
      choice(words.win, system.win, steps, into(system, "win")),
      choice(words.loss, system.loss, steps, into(system, "loss")),
      choice(words.end, system.end, Object.entries(words.ends), into(system, "end")),
      choice(words.where, system.where, Object.entries(words.wheres), into(system, "where")),
    ),
    system.where === "pattern" && [
      h("p.aside", {}, words.aboutPatterns),
      entries,
      h("div.row", {}, button("button", [icon("plus"), words.addRule], system.bet.length < MOST_ENTRIES && add)),
    ],
    folded(words.file, h("pre.source", {}, file)),
    h(
      "div.row",
      {},
      button("button", words.download, () => download("my-system.toml", file, "application/toml")),
    ),
  );
}
