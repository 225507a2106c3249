// Runs the Go code of internal/site/engine, and passes messages between it and the page.

import { Shelf } from "./shelf.js";

/** @type {any} */
const scope = self;

/** @type {(engine: Record<string, (...args: unknown[]) => void>) => void} */
let started;
const starting = new Promise((resolve) => {
  started = resolve;
});
/** What ends each call that goes on until it is stopped. @type {Map<number, (value?: unknown) => void>} */
const stops = new Map();

/** @param {WebAssembly.Module} module @param {string} name That of this site's storage. */
async function run(module, name) {
  await import(new URL("../../wasm_exec.js", import.meta.url).href);
  const shelf = new Shelf(name, async () => (await starting).rest());
  scope.host = { shelf, started, troubled: (/** @type {string} */ trouble) => scope.postMessage({ trouble }) };
  const go = new scope.Go();
  await go.run(await WebAssembly.instantiate(module, go.importObject));
}

/** @param {MessageEvent} message */
scope.onmessage = async ({ data: { module, name, id, kind, args } }) => {
  if (module) return run(module, name).finally(() => scope.postMessage({ ended: true }));
  const engine = await starting;
  const hear = (/** @type {unknown[]} */ ...news) => scope.postMessage({ id, news });
  /** @param {number} status @param {string} body */
  const answer = (status, body) => scope.postMessage({ id, reply: { status, body } });
  if (kind === "request") engine.request(...args, answer);
  if (kind === "analyse") engine.analyse(...args, hear, answer);
  if (kind === "follow") engine.follow(...args, hear, new Promise((stop) => stops.set(id, stop)));
  if (kind === "stop") {
    stops.get(id)?.();
    stops.delete(id);
  }
};
