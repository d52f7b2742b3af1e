// The main area: the replay, the dice to play, or the gallery.

import { dicePlay } from "./dice-play.js";
import { html } from "./dom.js";
import { goToFields, moveFields } from "./fragment.js";
import { gallery } from "./gallery.js";
import { pressKey } from "./keys.js";
import { say } from "./language.js";
import { viewer } from "./viewer.js";

/** @import { Change, State } from "./messages.js" */
/** @import { Replay } from "./types.js" */

/**
 * @typedef {object} Shown
 * @property {Element} element
 * @property {(state: State) => void} [show]
 * @property {(event: KeyboardEvent) => void} [press]
 * @property {() => Record<string, string>} [move] as a link has it
 * @property {(fields: URLSearchParams) => boolean} [goTo]
 * @property {() => void} [close]
 */

/**
 * @param {State} state
 * @param {Replay | undefined} replay
 * @param {Change} change
 * @param {() => void} onMove
 * @returns {Shown}
 */
export function makeView({ view, game }, replay, change, onMove) {
  if (view === "gallery") return { element: gallery(game, change) };
  if (!replay) {
    return {
      element: html(
        "p",
        { class: "card" },
        say("The game appears here once the input is valid.", "입력이 올바르면 여기에 게임이 나타납니다."),
      ),
    };
  }
  if (view === "play" && replay.board.kind === "yut") return dicePlay(replay, replay.board, change);

  const { element, cursor } = viewer(replay);
  let isOpen = false;
  cursor.follow(() => isOpen && onMove());
  isOpen = true;
  return {
    element,
    press: (event) => pressKey(event, cursor),
    move: () => moveFields(cursor),
    goTo: (fields) => goToFields(cursor, fields),
    close() {
      isOpen = false;
      cursor.pause();
    },
  };
}
