import { h } from "../lib/dom.js";
import { heading, Screen } from "../screens/screen.js";
import { text } from "../text/index.js";
import "./drawing-chart.js";
import "./game-lessons.js";
import "./graded-drill.js";

/** @type {Record<string, string>} */
const ELEMENTS = { games: "game-lessons", chart: "drawing-chart", drill: "graded-drill" };

class LearnScreen extends Screen {
  content() {
    const page = Object.hasOwn(ELEMENTS, this.attr("page")) ? this.attr("page") : "games";
    const links = Object.entries(text.learn.pages).map(([name, title]) =>
      h("a.tab", { href: `#learn/${name}`, "aria-current": name === page && "page" }, title),
    );
    return h(
      "main.page.learn",
      {},
      heading(text.learn.heading),
      h("nav.tabs", { "aria-label": text.learn.pagesLabel }, links),
      h(ELEMENTS[page]),
    );
  }
}
customElements.define("learn-screen", LearnScreen);
