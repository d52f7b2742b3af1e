// One game at the cursor: its board, the move's sentence, and how the game turns out.

import { moveName } from "./controls.js";
import { fill, html } from "./dom.js";
import { read, say } from "./language.js";
import { stackingScene } from "./stacking-scene.js";
import { yutScene } from "./yut-scene.js";

/** @import { Cursor } from "./cursor.js" */
/** @import { Replay, Run, Scene, StackingFrame, YutFrame } from "./types.js" */

/**
 * @param {Replay} replay
 * @param {Run} run the replay itself, or its mistaken game
 * @param {Cursor} cursor
 */
export function runPanel(replay, run, cursor) {
  const { board, mistaken } = replay;
  const rival = run === mistaken ? replay : mistaken;
  /** @type {Scene} */
  const scene =
    board.kind === "yut"
      ? yutScene(board, /** @type {YutFrame} */ (run.frames[0]))
      : stackingScene(board, /** @type {StackingFrame} */ (run.frames[0]));
  const place = html("p", { class: "place" });
  const sentence = html("p", { class: "sentence" });
  const outcome = html("p", { class: "outcome" }, read(run.outcome.text));
  const last = run.frames.length - 1;

  // In 17825 the two lines may differ all along. Only one of them breaks the other's rules here.
  const showsParting = board.kind === "stacking" || mistaken?.shows_in_mistaken === (run === mistaken);

  let drawn = -1;
  cursor.follow((step) => {
    sentence.setAttribute("aria-live", cursor.isPlaying ? "off" : "polite");
    if (drawn === cursor.index) return;
    drawn = cursor.index;
    const index = Math.min(cursor.index, last);
    const isOver = cursor.index > last;
    const frame = run.frames[index];
    scene.draw({
      frame,
      before: run.frames[index - 1],
      other: isOver ? undefined : rival?.frames[index],
      step: isOver ? 0 : step,
    });
    const name = moveName(cursor, index);
    fill(
      place,
      isOver ? say(`Stopped at: ${name}`, `${name}에서 멈춤`) : name,
      cursor.index === cursor.partsAt &&
        showsParting &&
        html("span", { class: "differs" }, say(" ≠\u00a0they part here", " ≠\u00a0여기서 갈라짐")),
    );
    fill(sentence, read(isOver ? run.outcome.text : frame.text));
    outcome.classList.toggle("reached", index === last);
  });

  const name =
    run === mistaken ? say("✗ Mistaken game", "✗ 실수한 게임") : say("✓ True game", "✓ 올바른 게임");
  const label = run === mistaken ? say("Prints ", "출력 ") : say("Answer ", "정답 ");
  const answer = html("span", { class: "answer" }, label, html("b", {}, String(run.answer)));
  return html(
    "section",
    { class: `run card ${run === mistaken ? "mistaken" : "true"}` },
    html("h2", {}, mistaken && html("span", {}, name), answer),
    html("div", { class: "picture" }, scene.picture),
    html("div", { class: "telling" }, place, sentence),
    html("div", { class: "details" }, scene.details),
    outcome,
  );
}
