// Who is at this browser. The server knows them by a cookie that the page cannot read.

import { get, post } from "./api.js";
import { text } from "./text/index.js";

/**
 * `address` is where friends reach the server, if they can.
 * @type {{address: string, player?: import("./types.js").Player}}
 */
export const session = { address: "" };

export async function refreshSession() {
  Object.assign(session, { player: undefined }, await get("/session"));
  // Whoever left the "s" out of the address would be a stranger here, with a token that travels in the clear.
  const secure = `https://${location.hostname}`;
  if (location.protocol === "http:" && session.address.replace(/:\d+$/, "").toLowerCase() === secure) {
    location.replace(session.address + location.pathname + location.search + location.hash);
    throw new Error(text.app.moved(session.address));
  }
}

/** @type {Promise<void> | undefined} */
let introducing;

/**
 * Makes a guest of a newcomer, once however often it is asked, or renames a guest.
 * @param {string} typed
 * @param {string} [nameless] The name of a newcomer who typed none.
 */
export function introduce(typed, nameless = text.app.guest) {
  introducing ??= giveName(typed.trim(), nameless).finally(() => {
    introducing = undefined;
  });
  return introducing;
}

/** @param {string} name @param {string} nameless */
async function giveName(name, nameless) {
  // Another tab may have made a guest since this one loaded, and a second guest would replace it.
  await refreshSession();
  if (!session.player) await post("/players", { name: name || nameless });
  else if (name && name !== session.player.name) await post("/me", { name }, "PATCH");
  else return;
  await refreshSession();
  if (!session.player) throw new Error(text.app.noCookie);
}

export async function refill() {
  await post("/me/refill", {});
  await refreshSession();
}
