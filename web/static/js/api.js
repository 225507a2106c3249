import { toHex } from "./fair/sha256.js";
import { sleep } from "./lib/motion.js";
import { text } from "./text/index.js";

export const API = "/api/v1";

const RETRY_DELAYS = [300, 1000, 3000];
const TIMEOUT = 10_000;

/** @param {string} path @returns {Promise<any>} */
export function get(path) {
  return request(path, {});
}

/**
 * Every try carries the same key, so the server acts once.
 * @param {string} path
 * @param {object} body
 * @returns {Promise<any>}
 */
export function post(path, body, method = "POST") {
  const key = toHex(crypto.getRandomValues(new Uint8Array(16)));
  const headers = { "Content-Type": "application/json", "Idempotency-Key": key };
  return request(path, { method, headers, body: JSON.stringify(body) });
}

/** Throws an error whose message is a sentence for the reader. @param {string} path @param {RequestInit} options */
async function request(path, options) {
  const attempt = () => fetch(API + path, { ...options, signal: AbortSignal.timeout(TIMEOUT) }).catch(() => undefined);
  let response = await attempt();
  for (const delay of RETRY_DELAYS) {
    if (response && response.status < 502) break;
    await sleep(delay);
    response = await attempt();
  }
  const body = await response?.json().catch(() => undefined);
  if (!response?.ok || !body) throw new Error(body?.detail ?? text.app.unreachable);
  return body;
}
