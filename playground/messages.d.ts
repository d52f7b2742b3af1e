// What the engine replies, and what the playground's parts tell each other.

import type { Choice, Frame, Mistake, Replay, Text, YutFrame } from "./types.js";

export type Reply<T> = { value: T; refusal?: undefined } | { value?: undefined; refusal: Refusal };
export interface Refusal {
  message: Text;
  advice?: Text | null;
  place?: Place | null;
}
export interface Place {
  line: number;
  column: number;
  before: string;
  marked: string;
  after: string;
}
export interface Listing {
  game: string;
  title: Text;
  example: string;
}
export interface Solved {
  replay: Replay;
  skipped_lines: number;
}
export interface Exhibit {
  mistake: Mistake;
  input: string;
  answer: number;
  printed: number;
  board: Replay["board"];
  start: Frame;
}
export interface Played {
  frames: YutFrame[];
  given_up: number[];
  reachable: number;
  choices: Choice[];
}

export type View = "replay" | "play" | "gallery";

/** All that the user has chosen. A link holds it. */
export interface State {
  game: string;
  /** As typed, so perhaps not valid. */
  input: string;
  /** What "my program printed", as typed. */
  printed: string;
  /** The mistakes of the game that is shown beside the true one. */
  mistakes: string[];
  view: View;
  /** The pieces that the user has moved in 17825. */
  pieces: number[];
}

/** `replacesInput` says that one press discards the whole input. */
export type Change = (changes: Partial<State>, replacesInput?: boolean) => void;
