// The bar at the top: the title, the language switch, and light or dark.

import { type Child, button, fill, html, icon, labelled, set } from "./dom";
import { language } from "./language";
import { keep, recall } from "./storage";
import { words } from "./wording";

const HALF_MOON = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18m0 2v14a7 7 0 0 1 0-14";
const root = document.documentElement;
const otherLanguage = () => (language() === "ko" ? "en" : "ko");

export function pageHeader(title: Child, onLanguage: () => void) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const heading = html("h1");
  const languageSwitch = button(switchLanguage, { id: "language" });
  const themeSwitch = button(switchTheme, icon(HALF_MOON));

  function switchTheme() {
    const isDark = root.dataset.theme !== "dark";
    // Switching back to the system's colours means following the system again.
    keep("localStorage", "dark", isDark === system.matches ? null : isDark);
    setDark(isDark);
  }

  const settleTheme = () => setDark(Boolean(recall("localStorage", "dark") ?? system.matches));

  function setDark(isDark: boolean) {
    root.dataset.theme = isDark ? "dark" : "light";
    set(themeSwitch, { id: "theme", class: "square", "aria-pressed": isDark });
  }

  function switchLanguage() {
    root.lang = otherLanguage();
    keep("localStorage", "language", root.lang);
    label();
    onLanguage();
  }

  function label() {
    document.title = `${fill(heading, title).textContent} · malpan`;
    fill(set(languageSwitch, { lang: otherLanguage() }), words.otherLanguage);
    set(themeSwitch, labelled(words.darkColours));
  }

  system.addEventListener("change", settleTheme);
  settleTheme();
  label();
  return html(
    "header.top",
    html("span.logo", { lang: "ko" }, words.logo),
    heading,
    languageSwitch,
    themeSwitch,
  );
}
