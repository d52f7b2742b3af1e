// The page's language, which the root element's `lang` holds.

/** @import { Lang, Text } from "./types.js" */

/** @returns {Lang} */
export function language() {
  return document.documentElement.lang === "ko" ? "ko" : "en";
}

/**
 * @param {string} en
 * @param {string} ko
 */
export function say(en, ko) {
  return read({ en, ko });
}

/** @param {Text} text */
export function read(text) {
  // A cell such as (2, 3) stays on one line.
  return text[language()].replace(/(\(\d+,) /g, "$1\u00a0");
}
