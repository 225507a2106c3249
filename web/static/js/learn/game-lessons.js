import { button, switcher } from "../lib/controls.js";
import { Component, h } from "../lib/dom.js";
import { withTerms } from "../lib/terms.js";
import { spread } from "../pieces/spread.js";
import { go } from "../router.js";
import { text } from "../text/index.js";
import { pictures } from "./pictures.js";

const { lessons } = text.learn;

/** How each game is played, a screen at a time. */
class GameLessons extends Component {
  /** The browser's history has the place, for a reload. @type {string} */
  #game = history.state?.game ?? "mini";
  /** @type {number} */
  #step = history.state?.step ?? 0;

  /** @param {string} game @param {number} step */
  #show(game, step) {
    [this.#game, this.#step] = [game, step];
    history.replaceState({ game, step }, "");
    this.update();
  }

  render() {
    const [game, step] = [this.#game, this.#step];
    const [{ title, body, captions }, picture] = [lessons[game][step], pictures[game][step]];
    const games = Object.fromEntries(Object.keys(lessons).map((name) => [name, text.rulesName(name)]));
    const last = step === lessons[game].length - 1;
    const spreads = picture.map((cards, i) => spread(cards.split(" "), captions[i]));
    const forward = () => (last ? go("#learn/drill") : this.#show(game, step + 1));
    return [
      switcher(text.learn.game, games, game, (chosen) => this.#show(chosen, 0)),
      h(
        "div.lesson",
        { "data-felt": game },
        h("div.cloth", { "data-count": picture.length }, spreads),
        h(
          "div.teaching",
          {},
          h(
            "div",
            { "aria-live": "polite" },
            h("p.eyebrow", {}, text.learn.step(step + 1, lessons[game].length)),
            h("h2", {}, title),
            h("p", {}, withTerms(body)),
          ),
          h(
            "div.row",
            {},
            button("button", text.learn.back, step > 0 && (() => this.#show(game, step - 1))),
            button("button.primary", last ? text.learn.toDrill : text.learn.next, forward),
          ),
        ),
      ),
    ];
  }
}
customElements.define("game-lessons", GameLessons);
