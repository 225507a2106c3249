// The back end of the static site: the server's routes, answered by workers in this browser.

import { backend } from "../backend.js";
import { compiled, Engine } from "./engine.js";

/** @import { Reply } from "./engine.js" */

const PING = 15_000;
/** An analysis that is no longer wanted gets this long to end, which is cheaper than starting its worker again. */
const GRACE = 500;
/** WebAssembly never gives memory back, so a worker of the Lab that has rested this long is ended. */
const REST = 60_000;

/** It runs one analysis at a time, apart from the page and the tables. */
class Lane {
  #engine = new Engine();
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  #timer = 0;

  /** @param {unknown[]} args @param {(part: number) => void} progress @param {AbortSignal} signal */
  call(args, progress, signal) {
    const reply = this.#last.then(async () => {
      if (signal.aborted) return undefined;
      const end = (/** @type {number} */ delay) => {
        clearTimeout(this.#timer);
        this.#timer = setTimeout(() => this.#engine.end(), delay);
      };
      const stop = () => end(GRACE);
      clearTimeout(this.#timer);
      await compiled().catch(() => {}); // the call says why
      if (signal.aborted) return undefined;
      signal.addEventListener("abort", stop);
      const reply = await this.#engine.call("analyse", args, progress);
      signal.removeEventListener("abort", stop);
      end(REST);
      return reply;
    });
    this.#last = reply;
    return reply;
  }
}

const tables = new Engine();
const [short, long] = [new Lane(), new Lane()];

/** A scorecard takes the tables' worker a few milliseconds, and must wait for nothing. @param {string} name @param {string} body @param {(part: number) => void} progress @param {AbortSignal} signal */
function analyse(name, body, progress, signal) {
  if (name.startsWith("scorecard")) return tables.call("analyse", [name, body]);
  return (name === "odds" || name === "solve" ? short : long).call([name, body], progress, signal);
}

/** @param {string} name @param {string} body @param {AbortSignal} signal */
function eventsOfAnalysis(name, body, signal) {
  const events = new ReadableStream({
    async start(out) {
      /** @param {string} event @param {string} data */
      const send = (event, data) => signal.aborted || out.enqueue(`event: ${event}\ndata: ${data}\n\n`);
      signal.addEventListener("abort", () => out.error(signal.reason));
      if (signal.aborted) return out.error(signal.reason);
      const reply = await analyse(name, body, (done) => send("progress", JSON.stringify({ done, total: 1 })), signal);
      if (reply) send(reply.status === 200 ? "result" : "problem", reply.body);
    },
  });
  return new Response(events.pipeThrough(new TextEncoderStream()));
}

/** @param {Reply} reply */
function responseOf({ status, body }) {
  const headers = { "Content-Type": status === 200 ? "application/json" : "application/problem+json" };
  return new Response(body, { status, headers });
}

backend.alone = true;
backend.home = location.pathname.replace(/index\.html$/, "");

backend.fetch = async (path, { method = "GET", body = "", headers, signal }) => {
  if (path === "/rules") return offers();
  if (signal && new Headers(headers).get("Accept") === "text/event-stream")
    return eventsOfAnalysis(path.slice(1), String(body), signal);
  return responseOf(await tables.call("request", [method.replace("HEAD", "GET"), path, body]));
};

/** @type {string | undefined} */
let offered;

/** It is read once, since the host may have another version by the next time. */
async function offers() {
  if (!offered) {
    const file = await fetch(new URL("../../rules.json", import.meta.url));
    if (!file.ok) return file;
    offered = await file.text();
  }
  return responseOf({ status: 200, body: offered });
}

backend.follow = (table, after) => {
  const [source, stop] = [new EventTarget(), new AbortController()];
  /** @param {string} name @param {string} [data] */
  const send = (name, data) => stop.signal.aborted || source.dispatchEvent(new MessageEvent(name, { data }));
  const pings = setInterval(() => send("ping"), PING);
  tables.call("follow", [table, after], send, stop.signal).then(() => send("error"));
  const close = () => {
    clearInterval(pings);
    stop.abort();
  };
  return Object.assign(source, { close });
};

compiled().catch(() => {}); // the first request says why
