import { h } from "./dom.js";

const KEPT_FOR = 60_000;

/** Hands the reader a file. @param {string} name @param {BlobPart} content @param {string} type */
export function download(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR);
}

/** A button that asks for a file. @param {string} label @param {(file: File) => unknown} take */
export function fileButton(label, take, classes = "button") {
  /** @param {Event & {target: HTMLInputElement}} event */
  const onchange = ({ target }) => {
    const file = target.files?.[0];
    target.value = ""; // so that the same file can be chosen again
    if (file) take(file);
  };
  return h(`label.${classes}.file`, {}, label, h("input", { type: "file", onchange }));
}

/** @param {Blob} file @returns {Promise<string>} */
export function asBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*,/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
