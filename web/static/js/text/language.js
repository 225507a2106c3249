// Finds the reader's language, and loads its catalogue and no other.

import { recall, remember } from "../lib/storage.js";

/** @typedef {string | string[] | {[variant: string]: Entry}} Entry */

/** @param {string} name */
async function load(name) {
  const response = await fetch(new URL(`../../phrases/${name}.json`, import.meta.url));
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

/** A tag's language and script, whatever its country. @param {string} tag */
function writing(tag) {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    return "";
  }
}

/** @returns {Promise<{languages: Record<string, string>, locale: string, catalogue: Record<string, Entry>}>} */
async function start() {
  const languages = await load("languages");
  const chosen = [new URLSearchParams(location.search).get("lang") ?? "", recall("language", "")];
  // Offline, only a language that was loaded before is to be had.
  const wanted = [...chosen, ...navigator.languages, "en", recall("language.last", "")].map(writing);
  for (const locale of new Set(wanted.flatMap((one) => Object.keys(languages).filter((tag) => writing(tag) === one)))) {
    const catalogue = await load(locale).catch(() => {});
    if (!catalogue) continue;
    remember("language.last", locale);
    return { languages, locale, catalogue };
  }
  throw new Error("No language has loaded.");
}

/** `languages` has the name of each by its tag, and `locale` is the tag in use. */
export const { languages, locale, catalogue } = await start().catch((error) => {
  document.body.textContent = "The page did not load. Check your connection, then reload it.";
  throw error;
});

document.documentElement.lang = locale;

/** Starts the page again in another language, if that can be loaded. Seats outlast it. @param {string} tag */
export async function changeLanguage(tag) {
  await load(tag);
  const address = new URL(location.href);
  if (remember("language", tag)) address.searchParams.delete("lang");
  else address.searchParams.set("lang", tag);
  history.replaceState(history.state, "", address);
  location.reload();
}
