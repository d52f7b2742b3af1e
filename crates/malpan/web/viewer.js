// Puts a replay's parts together, for the saved page and the playground alike.

import { comparison } from "./comparison.js";
import { controls } from "./controls.js";
import { Cursor } from "./cursor.js";
import { html } from "./dom.js";
import { keyHelp } from "./keys.js";
import { moveList } from "./moves.js";
import { runPanel } from "./run-panel.js";
import { colourKey } from "./stacking-board.js";
import { pathKey } from "./yut-board.js";

/** @import { Replay } from "./types.js" */

/** Two boards of more rows than this do not fit across a phone. */
const SMALL_BOARD = 6;

/**
 * A viewer in the page's language. For another language, make another.
 * @param {Replay} replay
 */
export function viewer(replay) {
  const { board, mistaken } = replay;
  const cursor = new Cursor(replay);
  const runs = mistaken ? [replay, mistaken] : [replay];
  const isSmall = board.kind === "stacking" && board.colours.length <= SMALL_BOARD;
  const element = html(
    "div",
    { class: `viewer ${mistaken ? "pair" : "single"}${isSmall ? " small" : ""}` },
    html(
      "div",
      { class: "stage" },
      mistaken && comparison(mistaken, cursor),
      ...runs.map((run) => runPanel(replay, run, cursor)),
      moveList(cursor, runs),
    ),
    controls(cursor),
    html("div", { class: "help" }, board.kind === "stacking" ? colourKey() : pathKey(), keyHelp(cursor)),
  );
  return { element, cursor };
}
