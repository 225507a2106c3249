// Who is at this browser. The server knows them by a cookie that the page cannot read.

import { get, post } from "./api.js";
import { money } from "./lib/money.js";
import { notify } from "./lib/notices.js";
import { text } from "./text/index.js";

/** @import { Player } from "./types.js" */

/**
 * `address` is where friends reach the server, if they can.
 * @type {{address: string, player?: Player}}
 */
export const session = { address: "" };

/** It hears "change" after each refresh. */
export const sessionNews = new EventTarget();

export async function refreshSession() {
  const fresh = await get("/session");
  tellOfChanges(session.player, fresh.player);
  Object.assign(session, { player: undefined }, fresh);
  sessionNews.dispatchEvent(new Event("change"));
  // Whoever left the "s" out of the address would be a stranger here, with a token that travels in the clear.
  const secure = `https://${location.hostname}`;
  if (location.protocol === "http:" && session.address.replace(/:\d+$/, "").toLowerCase() === secure) {
    location.replace(session.address + location.pathname + location.search + location.hash);
    throw new Error(text.app.moved(session.address));
  }
}

/** Tells of what happened to the wallet with nothing pressed. @param {Player | undefined} before @param {Player | undefined} now */
function tellOfChanges(before, now) {
  if (before && !now) notify(text.app.stranger);
  for (const { id, rules, leaving } of before?.tables ?? []) {
    if (leaving && now && !now.tables.some((sitting) => sitting.id === id)) {
      notify(text.funds.cashedOut(text.rulesName(rules), money(now.balance)));
    }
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
