// Every known mistake of a game, with the smallest input that we have for it.

import { spelling } from "./comparison.js";
import { button, html } from "./dom.js";
import { listExhibits } from "./engine.js";
import { read, say } from "./language.js";
import { stackingScene } from "./stacking-scene.js";
import { dieFace } from "./yut-board.js";

/** @import { Change, Exhibit } from "./messages.js" */
/** @import { StackingFrame } from "./types.js" */

/**
 * @param {string} game
 * @param {Change} change
 */
export function gallery(game, change) {
  const cards = listExhibits(game).map((exhibit) => {
    const { mistake, input, answer, printed } = exhibit;
    const open = () => change({ input, mistakes: [spelling(mistake)], printed: "", view: "replay" }, true);
    return html(
      "li",
      {},
      button(
        { class: "card" },
        open,
        html("code", {}, spelling(mistake)),
        html("span", { class: "behaviour" }, read(mistake.behaviour)),
        html("span", { class: "thumbnail", "aria-hidden": "true" }, ...thumbnail(exhibit)),
        html(
          "b",
          {},
          say(`Answer ${answer}, but it prints ${printed}`, `정답 ${answer}, 이 실수로는 ${printed}`),
        ),
      ),
    );
  });
  return html("ul", { class: "gallery" }, ...cards);
}

/** @param {Exhibit} exhibit */
function thumbnail({ board, start }) {
  if (board.kind === "yut") return board.dice.map(dieFace);
  const frame = /** @type {StackingFrame} */ (start);
  const scene = stackingScene(board, frame);
  scene.draw({ frame, step: 0 });
  return [scene.picture];
}
