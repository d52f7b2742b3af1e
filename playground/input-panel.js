// The input, as text and in an editor, with its answer or what is wrong with it.

import { boardEditor } from "./board-editor.js";
import { diceEditor } from "./dice-editor.js";
import { button, fill, html } from "./dom.js";
import { randomInput } from "./engine.js";
import { read, say } from "./language.js";
import { DICE_GAME } from "./state.js";

/** @import { Change, Listing, Refusal, Reply, Solved, State } from "./messages.js" */
/** @import { StackingFrame } from "./types.js" */

/**
 * @param {Listing} listing
 * @param {Change} change
 */
export function inputPanel({ game, example }, change) {
  const setInput = (/** @type {string} */ input) => change({ input });
  const text = html("textarea", {
    id: "input",
    rows: game === DICE_GAME ? 2 : 9,
    spellcheck: "false",
    autocapitalize: "off",
    "aria-describedby": "verdict",
    placeholder: say("Paste an input here", "입력을 여기에 붙여 넣으세요"),
  });
  text.addEventListener("input", () => setInput(text.value));
  const verdict = html("div", { id: "verdict", role: "status" });
  const [board, dice] = [boardEditor(setInput), diceEditor(setInput)];
  const editor = html("div");

  return {
    element: html(
      "section",
      { class: "card panel" },
      html(
        "div",
        { class: "row" },
        html("h2", {}, html("label", { for: "input" }, say("Input", "입력"))),
        button({ id: "example" }, () => change({ input: example }, true), say("Example", "예시")),
        button({ id: "random" }, () => change({ input: randomInput(game) }, true), say("Random", "무작위")),
      ),
      text,
      verdict,
      editor,
    ),
    /**
     * @param {State} state
     * @param {Reply<Solved>} solved
     */
    show({ input }, { value, refusal }) {
      if (text.value !== input) text.value = input;
      text.setAttribute("aria-invalid", String(!value));
      // Editing the last good input would overwrite the text that is being mended.
      editor.inert = !value;
      if (!value) return void fill(verdict, fault(refusal));

      const { replay, skipped_lines: skipped } = value;
      const note = say(
        `Title or comment lines skipped: ${skipped}`,
        `제목이나 주석 ${skipped}줄을 건너뛰었습니다.`,
      );
      fill(
        verdict,
        html("p", { class: "answer" }, say("Answer ", "정답 "), html("b", {}, String(replay.answer))),
        skipped > 0 && html("p", { class: "hint" }, note),
      );
      if (replay.board.kind === "yut") dice.show(replay.board.dice);
      else board.show(replay.board, /** @type {StackingFrame} */ (replay.frames[0]));

      if (!editor.firstChild) editor.append((replay.board.kind === "yut" ? dice : board).element);
    },
  };
}

/** @param {string} advice the command's, which may name a flag that a page does not have */
function adviceHere(advice) {
  return advice.includes("--batch") ? say("Paste one input only.", "입력은 하나만 붙여 넣으세요.") : advice;
}

/** @param {Refusal} refusal */
function fault({ message, advice, place }) {
  return html(
    "div",
    { class: "fault" },
    html("p", { class: "cause" }, read(message)),
    place &&
      html(
        "p",
        { class: "hint" },
        say(`line ${place.line}, column ${place.column}`, `${place.line}번째 줄, ${place.column}번째 글자`),
      ),
    place && html("pre", {}, place.before, html("mark", {}, place.marked || " "), place.after),
    advice && html("p", {}, adviceHere(read(advice))),
  );
}
