import "./lab/lab-screen.js";
import "./learn/learn-screen.js";
import "./screens/history-screen.js";
import "./screens/lobby-screen.js";
import "./table/table-screen.js";
import { h } from "./lib/dom.js";
import { report } from "./lib/notices.js";
import { guardDoubleTaps } from "./lib/taps.js";
import { currentTable, go } from "./router.js";

function showScreen() {
  const [section, page] = location.hash.slice(1).split(/[/?]/);
  const table = currentTable();
  let screen = table ? h("table-screen", { table }) : h("lobby-screen");
  if (section === "history") screen = h("history-screen");
  if (section === "learn") screen = h("learn-screen", { page });
  if (section === "lab") screen = h("lab-screen", { page });
  document.querySelector("dialog")?.close();
  document.getElementById("screen")?.replaceChildren(screen);
  scrollTo(0, 0);
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a:not([download], [target])");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(link.href);
}

/** Gradients and patterns work only from the same document, so the drawings are brought into it. */
async function loadSprites() {
  const source = await (await fetch(new URL("../art/sprites.svg", import.meta.url))).text();
  document.body.append(new DOMParser().parseFromString(source, "image/svg+xml").documentElement);
}

guardDoubleTaps();
addEventListener("click", followLink);
addEventListener("popstate", showScreen);
loadSprites().catch(report);
showScreen();
