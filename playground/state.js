// What follows from a change: a new game drops the old one's mistakes, and so on.

import { spelling } from "./comparison.js";
import { listGames } from "./engine.js";
import { suspectsOf } from "./suspects.js";

/** @import { Listing, State } from "./messages.js" */

const FIRST_GAME = "17837";
export const DICE_GAME = "17825";

/** The last board and the last dice, so that a look at another game loses neither. @type {Map<boolean, string>} */
const lastInputs = new Map();

/** @param {string} game */
export function listingOf(game) {
  return /** @type {Listing} */ (listGames().find((listing) => listing.game === game));
}

/** @returns {State} */
export function freshState(game = FIRST_GAME) {
  const input = lastInputs.get(game === DICE_GAME) ?? listingOf(game).example;
  return { game, input, printed: "", mistakes: [], view: "replay", pieces: [] };
}

/**
 * @param {State} state
 * @param {Partial<State>} changes
 * @returns {State}
 */
export function changed(state, changes) {
  const next = { ...state, ...changes };
  if (next.game !== state.game) {
    lastInputs.set(state.game === DICE_GAME, state.input);
    return { ...freshState(next.game), view: state.view === "gallery" ? "gallery" : "replay" };
  }
  const isNewInput = next.input !== state.input;
  if (isNewInput) next.pieces = [];
  if (isNewInput && next.view === "gallery") next.view = "replay";
  if (!changes.mistakes && (next.printed !== state.printed || (isNewInput && next.printed !== ""))) {
    next.mistakes = suspectsOf(next)[0]?.map(spelling) ?? [];
  }
  return next;
}
