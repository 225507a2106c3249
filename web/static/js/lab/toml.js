// Writes what was typed in a form as TOML. The server reads it, and says what is wrong.

/** JSON's strings are TOML's too, but for one character. @param {string} typed */
export function quoted(typed) {
  return JSON.stringify(typed.toWellFormed()).replaceAll("\x7f", "\\u007f");
}

/** A number or a truth is written bare, and anything else as text. @param {string} typed */
export function value(typed) {
  return /^(-?(0|[1-9]\d{0,17})(\.\d+)?|true|false)$/.test(typed) ? typed : quoted(typed);
}

/** @param {string[]} values */
export function list(values) {
  return `[${values.join(", ")}]`;
}

/** Leaves out the keys that have no value. @param {[key: string, value: string | false][]} entries */
export function inlineTable(entries) {
  return `{ ${entries.flatMap(([key, value]) => (value ? `${key} = ${value}` : [])).join(", ")} }`;
}

/** @param {string} key @param {string[]} items */
export function rows(key, items) {
  return [`${key} = [`, ...items.map((item) => `  ${item},`), "]"].join("\n");
}
