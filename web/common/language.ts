import type { Text } from "../generated/types";
import { recall } from "./storage";

export const text = (en: string, ko: string): Text => ({ en, ko });

/** The language that the user last switched to comes before the page's own. */
export function settleLanguage(own: string) {
  const chosen = recall("localStorage", "language");
  document.documentElement.lang = chosen === "en" || chosen === "ko" ? chosen : own;
}

export const language = () => (document.documentElement.lang === "ko" ? "ko" : "en");

/** The no-break space keeps a cell such as (2, 3) on one line. */
export const read = (both: Text) => both[language()].replace(/(\(\d+,) /g, "$1\u00a0");
