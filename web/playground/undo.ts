// The page's one Undo: its buttons and its keys.

import { button, html, icon, labelled, set } from "../common/dom";
import type { Part, Way } from "./part";
import { words } from "./wording";

const ARROWS = {
  undo: "M9 4L3 10l6 6v-5h6a3.5 3.5 0 0 1 0 7h-3v2h3a5.5 5.5 0 0 0 0-11H9z",
  redo: "M15 4l6 6-6 6v-5H9a3.5 3.5 0 0 0 0 7h3v2H9A5.5 5.5 0 0 1 9 9h6z",
};

export function undoControls(shown: () => Part) {
  const travel = (way: Way) => shown().travel(way);
  const [undo, redo] = (["undo", "redo"] as const).map((way) =>
    button(() => travel(way), { id: way, class: "square" }, icon(ARROWS[way])),
  );

  // A field's own undo knows nothing of the text that the page has put there, and would garble it.
  addEventListener("keydown", (event) => {
    const { code, key, ctrlKey, metaKey, altKey, shiftKey } = event;
    // While Korean input is on, only `code` names the letter.
    const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
    if (!(ctrlKey || metaKey) || altKey || !(letter === "Z" || (letter === "Y" && ctrlKey))) return;
    event.preventDefault();
    travel(letter === "Z" && !shiftKey ? "undo" : "redo");
  });
  addEventListener("beforeinput", (event) => {
    if (!event.inputType.startsWith("history") || event.defaultPrevented) return;
    event.preventDefault();
    travel(event.inputType === "historyUndo" ? "undo" : "redo");
  });

  function update() {
    set(undo, { ...labelled(words.undo), "aria-disabled": !shown().canTravel("undo") });
    set(redo, { ...labelled(words.redo), "aria-disabled": !shown().canTravel("redo") });
  }
  return { element: html("div.undo", undo, redo), update };
}

/** The field's name for `Change`, unless the text came at once, as a pasted one does. */
export function typedIn(event: Event) {
  const { inputType = "", data } = event as InputEvent;
  const isKey = /^(insert(LineBreak|Composition)|deleteContent)/.test(inputType) || data?.length === 1;
  return isKey ? (event.target as Element).id : undefined;
}
