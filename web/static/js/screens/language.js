import { button, showDialog } from "../lib/controls.js";
import { h, icon } from "../lib/dom.js";
import { text } from "../text/index.js";
import { changeLanguage, languages, locale } from "../text/language.js";

/** @param {string} tag */
const change = (tag) => changeLanguage(tag).catch(() => Promise.reject(new Error(text.language.failed)));

function chooseLanguage() {
  showDialog(text.language.title, (close) => {
    const options = Object.entries(languages).map(([tag, name]) =>
      button("option", name, tag === locale ? close : () => change(tag), { lang: tag, "aria-pressed": tag === locale }),
    );
    return h("div.stack", {}, h("div.languages", {}, options), h("p.aside", {}, text.language.byModel));
  });
}

/** Its globe is for a reader who cannot read the page. @param {boolean} named */
export function languageButton(named) {
  const props = { "aria-label": text.app.labelled(text.language.title) + languages[locale], "aria-haspopup": "dialog" };
  return button(
    named ? "link.language" : "round.language",
    [icon("globe"), named && languages[locale]],
    chooseLanguage,
    props,
  );
}
