import { get } from "../api.js";
import { h } from "../lib/dom.js";
import { heading, pageTabs, Screen } from "../screens/screen.js";
import { text } from "../text/index.js";
import { offered } from "./bench.js";
import "./best-play.js";
import "./odds/odds-bench.js";
import "./records/records-bench.js";
import "./scorecard/scorecard-bench.js";
import "./systems/systems-bench.js";

class LabScreen extends Screen {
  async load() {
    if (offered.length === 0) offered.splice(0, Infinity, ...(await get("/rules")).rules);
  }

  content() {
    const { pages } = text.lab;
    const page = Object.hasOwn(pages, this.attr("page")) ? this.attr("page") : "scorecard";
    return h(
      "main.page.lab",
      {},
      h("header", {}, heading(text.lab.heading), pageTabs("lab", text.lab.pagesLabel, pages, page)),
      h(`${page}-bench.bench`),
    );
  }
}
customElements.define("lab-screen", LabScreen);
