// Keeps the site for use offline, and changes to a new version when that disturbs nothing.

import { get } from "../api.js";
import { backend } from "../backend.js";
import { currentTable } from "../router.js";
import { locale } from "../text/language.js";
import { compiled } from "./engine.js";

const LOOK_EVERY = 60 * 60_000;
/** And not as the lobby opens: a change while the old keeper fetches for it can stall for minutes. */
const CHANGE_EVERY = 2000;

/** Only in the lobby is nothing half done, unless the reader is typing or choosing. */
function isIdle() {
  const busy = document.querySelector("dialog") || document.activeElement?.matches("input");
  return !currentTable() && location.hash.length <= 1 && !busy;
}

/** In any window, or in none: a seat outlasts them. */
async function isInMidCoup() {
  const { player } = await get("/session");
  const views = await Promise.all(
    (player?.tables ?? []).map((/** @type {{id: string}} */ { id }) => get(`/tables/${id}`)),
  );
  return views.some(({ phase }) => phase === "playing");
}

/** @param {ServiceWorkerContainer} keepers */
async function keepCurrent(keepers) {
  await compiled().catch(() => {}); // so that the keeper takes the browser's copy of it, and not a second
  let [keeper, outdated] = [keepers.controller, false];
  const registration = await keepers.register(`${backend.home}service-worker.js`);
  for (const each of [registration.installing, registration.waiting, registration.active])
    each?.postMessage({ language: locale });
  const change = async () => {
    if (!(outdated || registration.waiting) || !isIdle() || (await isInMidCoup()) || !isIdle()) return;
    if (registration.waiting) registration.waiting.postMessage("take over");
    else location.reload();
  };
  const tryChange = () => change().catch(() => {}); // and again soon
  keepers.oncontrollerchange = () => {
    outdated ||= Boolean(keeper);
    keeper = keepers.controller;
    tryChange();
  };
  keeper?.postMessage(import.meta.url);
  setInterval(tryChange, CHANGE_EVERY);
  setInterval(() => registration.update().catch(() => {}), LOOK_EVERY);
}

// Plain HTTP and some private windows have no service workers. The site then works, but not offline.
if (navigator.serviceWorker) keepCurrent(navigator.serviceWorker).catch(() => {});
