// Every word of the page is in this folder. To translate it, copy the English files and export the copy here.

export { locale, text } from "./en.js";
