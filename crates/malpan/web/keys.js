// The keyboard, and the line that explains it.

import { html } from "./dom.js";
import { say } from "./language.js";

/** @import { Cursor } from "./cursor.js" */

/**
 * @param {KeyboardEvent} event
 * @param {Cursor} cursor
 */
export function pressKey(event, cursor) {
  const target = /** @type {Element} */ (event.target);
  const isTyping = target.matches("textarea, select, input:not([type=range])");
  if (isTyping || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const inList = target.matches("[role=listbox]");
  // `code` names the key itself, so D works while Korean input is on.
  const key = event.code === "KeyD" ? "d" : event.key;

  if (key === "ArrowRight" && event.shiftKey) cursor.nextTurn();
  else if (key === "ArrowLeft" && event.shiftKey) cursor.previousTurn();
  else if (key === "ArrowRight" || (inList && key === "ArrowDown")) cursor.step(1);
  else if (key === "ArrowLeft" || (inList && key === "ArrowUp")) cursor.step(-1);
  else if (key === "Home") cursor.goTo(0);
  else if (key === "End") cursor.goTo(cursor.last);
  else if (key === "d") cursor.goToParting();
  else if (key === " " && !target.matches("button, summary")) cursor.playOrPause();
  else return;
  event.preventDefault();
}

/** @param {Cursor} cursor */
export function keyHelp(cursor) {
  /** @type {(keys: string[], meaning: string) => Element} */
  const entry = (keys, meaning) => html("span", {}, ...keys.map((key) => html("kbd", {}, key)), meaning);
  return html(
    "p",
    { class: "keys" },
    entry(["←", "→"], say("move", "한 수")),
    cursor.kind === "stacking" && entry(["Shift ←", "Shift →"], say("turn", "한 턴")),
    entry(["Home", "End"], say("start, end", "처음, 끝")),
    entry(["Space"], say("play, pause", "재생, 멈춤")),
    cursor.partsAt !== null && entry(["D"], say("where they part", "갈라지는 곳")),
  );
}
