// Picks the ten dice.

import { button, fill, html, setAttributes } from "./dom.js";
import { say } from "./language.js";
import { dieFace } from "./yut-board.js";

/** @param {(input: string) => void} onInput */
export function diceEditor(onInput) {
  /** @type {number[]} */
  let dice = [];
  const tray = html("div", { class: "tray" });

  /** @param {number} index */
  function dieButton(index) {
    const set = (/** @type {number} */ steps) => onInput(`${dice.with(index, steps).join(" ")}\n`);
    const element = button({}, () => set((dice[index] % 5) + 1));
    element.addEventListener("keydown", (event) => {
      if (!/^[1-5]$/.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      set(Number(event.key));
      tray.querySelectorAll("button")[index + 1]?.focus();
    });
    return element;
  }

  const hint = say(
    "Press a die to change it, or type 1 to 5.",
    "주사위를 누르거나 1~5를 입력해 눈을 바꾸세요.",
  );
  return {
    element: html("div", { class: "editor" }, tray, html("p", { class: "hint" }, hint)),
    /** @param {number[]} shown */
    show(shown) {
      dice = shown;
      dice.forEach((steps, index) => {
        const element = tray.children[index] ?? tray.appendChild(dieButton(index));
        const label = say(`Die ${index + 1}: ${steps}`, `${index + 1}번째 주사위: ${steps}`);
        fill(setAttributes(element, { "aria-label": label }), dieFace(steps));
      });
    },
  };
}
