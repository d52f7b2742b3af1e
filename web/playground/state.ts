// All that the user has chosen, and what follows from a change to it.

import type { Listing } from "../generated/types";
import { listExhibits, listGames, playDice, solve } from "../generated/wasm/malpan";
import type { Cursor } from "../viewer/cursor";

export const TABS = ["replay", "play", "gallery"] as const;

export interface State {
  game: string;
  /** As typed, so perhaps not valid. The same goes for `printed`. */
  input: string;
  printed: string;
  /** The mistakes of the game that is shown beside the true one. Null while they are being looked for. */
  mistakes: string[] | null;
  tab: (typeof TABS)[number];
  /** The pieces that the user has moved in "Play it yourself". */
  pieces: number[];
}

/** A state for each game that has been opened, the one on the screen first. */
export type Work = [State, ...State[]];

/** `typedIn` names the field, if the change is one more key in it. */
export type Change = (changes: Partial<State>, typedIn?: string) => void;

/** What a tab shows. */
export interface View {
  element: Element;
  cursor?: Cursor;
  show?(state: State): void;
  press?(event: KeyboardEvent): void;
}

/** Each key press looks up every kept version's game, so the engine is asked only once. */
let listings: Listing[] | undefined;
export const listingOf = (game: string) =>
  (listings ??= listGames()).find((listing) => listing.game === game);

export const exampleOf = (game: string) => listingOf(game)!.example;

export function freshState(game: string): State {
  return { game, input: exampleOf(game), printed: "", mistakes: [], tab: "replay", pieces: [] };
}

export const showing = (work: State[], state: State): Work => [
  state,
  ...work.filter(({ game }) => game !== state.game),
];

export function changed(work: Work, changes: Partial<State>): Work {
  const { game = work[0].game } = changes;
  return showing(work, game === work[0].game ? edited(work[0], changes) : opened(work, game));
}

function edited(state: State, changes: Partial<State>): State {
  const next = { ...state, ...changes };
  const isNewInput = next.input !== state.input;
  if (isNewInput && next.pieces.length > 0) next.pieces = stillPlayable(state, next.input);
  if (isNewInput && next.tab === "gallery") next.tab = "replay";
  if (!changes.mistakes && (next.printed !== state.printed || (isNewInput && next.printed !== ""))) {
    next.mistakes = next.printed === "" ? [] : null;
  }
  return next;
}

/** A change of one die keeps the moves that the rules still allow. */
function stillPlayable({ input, pieces }: State, next: string) {
  // While a die is being typed again, the input is not valid.
  const isValid = (text: string) => "value" in playDice(text, []);
  if (!isValid(next)) return pieces;
  const [old, dice] = [input, next].map((text) => text.trim().split(/\s+/));
  const isAlike = !isValid(input) || dice.filter((die, index) => die !== old[index]).length <= 1;
  const refused = pieces.findIndex((_, index) => "refusal" in playDice(next, pieces.slice(0, index + 1)));
  return pieces.slice(0, !isAlike ? 0 : refused < 0 ? undefined : refused);
}

function opened(work: Work, game: string): State {
  const [left] = work;
  const own = work.find((state) => state.game === game) ?? freshState(game);
  // Games with the same example share their input, and the text may have been pasted under the wrong game.
  const isValid = (game: string) => "value" in solve(game, left.input, []);
  const isForeign = !isValid(left.game) && isValid(game);
  // A known mistake's input is not the user's, so it takes the place of none in another game.
  const isExhibit = (state: State) => listExhibits(state.game).some(({ input }) => input === state.input);
  const isShared = (state: State) =>
    state === own || (exampleOf(state.game) === exampleOf(game) && !isExhibit(state));
  const { input } = isForeign ? left : (work.find(isShared) ?? own);
  const isSame = input === own.input;
  const state = isSame ? own : { ...freshState(game), input };
  const tab = left.tab === "gallery" ? "gallery" : state.tab === "gallery" ? "replay" : state.tab;
  return { ...state, tab };
}
