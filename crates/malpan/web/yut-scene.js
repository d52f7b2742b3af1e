// A frame of 17825: the dice and the running score, the board, and the choices at this die.

import { fill, html } from "./dom.js";
import { read, say } from "./language.js";
import { dieFace, pieceBadge, yutBoard } from "./yut-board.js";

/** @import { Scene, YutBoard, YutFrame } from "./types.js" */

/**
 * @param {number[]} dice
 * @param {number} turn the current die, from 1
 * @param {number} score
 */
export function diceRow(dice, turn, score) {
  const faces = dice.map((steps, index) =>
    html(
      "li",
      { class: index + 1 < turn && "used", "aria-current": index + 1 === turn && "step" },
      dieFace(steps),
    ),
  );
  return html(
    "div",
    { class: "dice-row" },
    html("ol", { "aria-label": say("Dice", "주사위") }, ...faces),
    html("p", { class: "score" }, say("Score ", "점수 "), html("b", {}, String(score))),
  );
}

/**
 * @param {YutBoard} board
 * @param {YutFrame} start
 * @returns {Scene<YutFrame>}
 */
export function yutScene(board, start) {
  const drawing = yutBoard(board, start.cells.length);
  const dice = html("div");
  const details = html("ul", {
    class: "choices",
    "aria-label": say("The choices at this die", "이 주사위로 할 수 있는 선택"),
  });
  return {
    picture: html("div", {}, dice, drawing.element),
    details,
    draw(moment) {
      const { turn, score, choices, piece: chosen } = moment.frame;
      const taken = choices.find(({ piece }) => piece === chosen);
      drawing.draw(
        moment,
        choices.filter(({ to }) => to !== taken?.to),
      );
      fill(dice, diceRow(board.dice, turn, score));
      fill(
        details,
        ...choices.map(({ piece, to, text }) =>
          html(
            "li",
            { class: piece === chosen ? "chosen" : to === null && "refused" },
            pieceBadge(piece),
            html(
              "span",
              {},
              read(text),
              piece === chosen && html("b", {}, say(" ✓\u00a0chosen", " ✓\u00a0선택")),
            ),
          ),
        ),
      );
    },
  };
}
