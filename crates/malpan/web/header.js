// The bar at the top: the title, the language switch, and light or dark.

import { button, fill, html, icon, setAttributes } from "./dom.js";
import { language, say } from "./language.js";

const HALF_MOON = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18m0 2v14a7 7 0 0 1 0-14";

/**
 * @param {() => string} title
 * @param {() => void} onLanguage
 */
export function pageHeader(title, onLanguage) {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const heading = html("h1");
  const languageSwitch = button({ id: "language" }, () => {
    root.lang = language() === "ko" ? "en" : "ko";
    label();
    onLanguage();
  });
  const themeSwitch = button(
    { id: "theme", class: "square" },
    () => setDark(root.dataset.theme !== "dark"),
    icon(HALF_MOON),
  );

  /** @param {boolean} isDark */
  function setDark(isDark) {
    root.dataset.theme = isDark ? "dark" : "light";
    themeSwitch.setAttribute("aria-pressed", String(isDark));
  }

  function label() {
    document.title = `${title()} · malpan`;
    fill(heading, title());
    fill(setAttributes(languageSwitch, { lang: say("ko", "en") }), say("한국어", "English"));
    const dark = say("Dark colours", "어두운 화면");
    setAttributes(themeSwitch, { "aria-label": dark, title: dark });
  }

  system.addEventListener("change", () => setDark(system.matches));
  setDark(system.matches);
  label();
  const logo = html("span", { class: "logo", lang: "ko" }, "말판");
  return html("header", { class: "top" }, logo, heading, languageSwitch, themeSwitch);
}
