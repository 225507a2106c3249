// The page's side of a worker that runs the Go code.

import { backend } from "../backend.js";
import { text } from "../text/index.js";
import { publish } from "./bulletin.js";

/** @typedef {{status: number, body: string}} Reply */

/** @param {string} detail @returns {Reply} */
const failure = (detail) => ({ status: 500, body: JSON.stringify({ detail }) });

/** It is compiled once for all the workers. @type {Promise<WebAssembly.Module> | undefined} */
let compiling;

export function compiled() {
  if (compiling) return compiling;
  backend.starting = true;
  publish({ loaded: 0 });
  compiling = download().finally(() => publish({ loaded: undefined }));
  compiling.then(
    () => {
      backend.starting = false;
    },
    () => {
      compiling = undefined; // so that the next request tries again
    },
  );
  return compiling;
}

async function download() {
  const response = await fetch(new URL("../../engine.wasm", import.meta.url));
  if (!response.ok || !response.body) throw new Error(response.statusText);
  // The length of a compressed reply is not that of what it brings.
  const size = Number(document.querySelector("meta[name=engine-bytes]")?.getAttribute("content"));
  let [bytes, shown] = [0, 0];
  const counter = new TransformStream({
    transform(chunk, out) {
      bytes += chunk.length;
      if (bytes - shown > size / 100) {
        shown = bytes;
        publish({ loaded: bytes / size });
      }
      out.enqueue(chunk);
    },
  });
  // Not every host knows the type.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

/** Its worker starts with the first call, and again after it has ended. */
export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, {settle: (reply: Reply) => void, hear?: (...news: any[]) => void}>} */
  #calls = new Map();
  #lastID = 0;

  /**
   * Never rejects: a failure is a reply. `stop` is for a call that goes on until it is stopped.
   * @param {"request" | "follow" | "analyse"} kind @param {unknown[]} args @param {(...news: any[]) => void} [hear]
   * @param {AbortSignal} [stop]
   * @returns {Promise<Reply>}
   */
  async call(kind, args, hear, stop) {
    const module = await compiled().catch(() => {});
    if (!module || stop?.aborted) return failure(text.site.noEngine);
    this.#worker ??= this.#start(module);
    const id = ++this.#lastID;
    this.#worker.postMessage({ id, kind, args });
    stop?.addEventListener("abort", () => this.#calls.delete(id) && this.#worker?.postMessage({ id, kind: "stop" }));
    return new Promise((settle) => this.#calls.set(id, { settle, hear }));
  }

  /** @param {WebAssembly.Module} module */
  #start(module) {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.postMessage({ module, name: `baccarat ${backend.home}` });
    worker.onerror = (error) => this.end(error instanceof ErrorEvent ? text.site.stopped : text.site.noEngine);
    worker.onmessage = ({ data: { id, news, reply, trouble, ended } }) => {
      const call = this.#calls.get(id);
      if (ended) this.end();
      if (trouble !== undefined) publish({ trouble });
      if (news) call?.hear?.(...news);
      if (reply && this.#calls.delete(id)) call?.settle(reply);
    };
    return worker;
  }

  /** It is the one way to stop Go code that is at work, and to get back its memory. */
  end(why = text.site.stopped) {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { settle } of this.#calls.values()) settle(failure(why));
    this.#calls.clear();
  }
}
