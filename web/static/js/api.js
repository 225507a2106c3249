import { backend } from "./backend.js";
import { toHex } from "./fair/sha256.js";
import { sleep } from "./lib/motion.js";
import { sentence } from "./lib/say.js";
import { text } from "./text/index.js";

/** @import { Phrase } from "./types.js" */

const RETRY_DELAYS = [300, 1000, 3000];
const TIMEOUT = 10_000;

const unreachable = () => (backend.alone ? text.site.noEngine : text.app.unreachable);

/** A request that the server turned down. */
export class Refusal extends Error {
  /** @param {{detail?: string, say?: Phrase, choices?: {name: string, say: Phrase, layout: object}[]}} problem */
  constructor({ detail = unreachable(), say, choices }) {
    // What the server says to a program about tokens means nothing in a browser.
    const stranger = say?.id === "request.no-guest";
    super(stranger ? text.app.stranger : sentence(say, detail));
    this.say = stranger ? undefined : say;
    this.choices = choices;
  }
}

/** @param {string} path @returns {Promise<any>} */
export async function get(path) {
  return JSON.parse(await getText(path));
}

/** The JSON as it came. @param {string} path */
export function getText(path) {
  return request(path, {});
}

/** Reports whether the server itself, and not a proxy in its place, says that it has no such thing. @param {string} path */
export async function isGone(path) {
  const response = await backend.fetch(path, { method: "HEAD", signal: AbortSignal.timeout(TIMEOUT) }).catch(() => {});
  return response?.status === 404 && Boolean(response.headers.get("Content-Type")?.includes("problem+json"));
}

/**
 * Every try carries the same key, so the server acts once.
 * @param {string} path
 * @param {object} body
 * @returns {Promise<any>}
 */
export async function post(path, body, method = "POST") {
  const key = toHex(crypto.getRandomValues(new Uint8Array(16)));
  const headers = { "Content-Type": "application/json", "Idempotency-Key": key };
  return JSON.parse(await request(path, { method, headers, body: JSON.stringify(body) }));
}

/**
 * Runs an analysis. It is not tried again, since it may be costly.
 * @param {string} name @param {object} request @param {AbortSignal} signal
 * @param {(part: number) => void} [progress]
 * @returns {Promise<any>}
 */
export async function analyse(name, request, signal, progress) {
  const options = { method: "POST", headers: { Accept: "text/event-stream" }, body: JSON.stringify(request), signal };
  const response = await backend.fetch(`/${name}`, options).catch(() => undefined);
  if (response?.headers.get("Content-Type")?.includes("problem+json")) throw new Refusal(await response.json());
  const reader = response?.body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let unread = ""; reader; ) {
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (value === undefined) break;
    unread += value;
    if (!value.endsWith("\n")) continue; // a long result comes in many parts
    const events = unread.split("\n\n");
    unread = events.pop() ?? "";
    for (const event of events) {
      const [, kind, data] = event.match(/^event: (\w+)\ndata: (.*)/s) ?? [];
      if (kind === "result") return JSON.parse(data);
      if (kind === "problem") throw new Refusal(JSON.parse(data));
      if (kind === "progress") progress?.(JSON.parse(data).done / JSON.parse(data).total);
    }
  }
  throw new Error(unreachable());
}

/** Throws an error whose message is a sentence for the reader. @param {string} path @param {RequestInit} options */
async function request(path, options) {
  const attempt = () =>
    backend.fetch(path, { ...options, signal: AbortSignal.timeout(TIMEOUT) }).catch(() => undefined);
  let response = await attempt();
  for (const delay of RETRY_DELAYS) {
    if (response && response.status < 502) break;
    await sleep(delay);
    response = await attempt();
  }
  // A proxy in the way answers with a page of its own.
  const json = response?.headers.get("Content-Type")?.includes("json") && (await response.text().catch(() => ""));
  if (!json) throw new Error(unreachable());
  if (!response?.ok) throw new Refusal(JSON.parse(json));
  return json;
}
