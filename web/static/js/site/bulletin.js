// What the site says of itself, over any screen: how much has loaded, and that play is not being saved.

import { button } from "../lib/controls.js";
import { h, icon, redraw } from "../lib/dom.js";
import { percent } from "../lib/money.js";
import { text } from "../text/index.js";

const board = h("aside.bulletin", { "aria-label": text.app.name });
document.body.append(board);

/** @type {{loaded?: number, trouble?: string}} */
const news = {};

/** A part that is undefined or "" takes its line away. @param {typeof news} change */
export function publish(change) {
  const { loaded, trouble } = Object.assign(news, change);
  const words = text.site.loading(percent(loaded ?? 0, 0));
  const dismiss = button("round", icon("clear"), () => publish({ trouble: "" }), { "aria-label": text.site.dismiss });
  redraw(
    board,
    loaded !== undefined &&
      h("p.loading", {}, words, h("progress", { value: loaded, "aria-label": text.lab.progress })),
    trouble && h("p.trouble", { role: "alert" }, text.site.troubles[trouble], dismiss),
  );
}
