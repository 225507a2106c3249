import { h } from "../lib/dom.js";
import { heading, pageTabs, Screen } from "../screens/screen.js";
import { text } from "../text/index.js";
import "./drawing-chart.js";
import "./game-lessons.js";
import "./graded-drill.js";

/** @type {Record<string, string>} */
const ELEMENTS = { games: "game-lessons", chart: "drawing-chart", drill: "graded-drill" };

class LearnScreen extends Screen {
  content() {
    const page = Object.hasOwn(ELEMENTS, this.attr("page")) ? this.attr("page") : "games";
    return h(
      "main.page.learn",
      {},
      heading(text.learn.heading),
      pageTabs("learn", text.learn.pagesLabel, text.learn.pages, page),
      h(ELEMENTS[page]),
    );
  }
}
customElements.define("learn-screen", LearnScreen);
