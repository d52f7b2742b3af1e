// The JSON of a replay, as `malpan_core::replay` writes it.

export type Lang = "en" | "ko";
export type Text = Record<Lang, string>;
export type Colour = "white" | "red" | "blue";
export type Direction = "right" | "left" | "up" | "down";
/** A row and a column, from 1. */
export type Cell = [number, number];

export interface Replay extends Run {
  game: string;
  title: Text;
  input: string;
  /** Of the whole replay, whichever turns were kept. */
  last_turn?: number;
  board: StackingBoard | YutBoard;
  mistaken: Mistaken | null;
}
export interface Run {
  answer: number;
  outcome: { kind: string; text: Text };
  frames: Frame[];
}
export interface Mistaken extends Run {
  mistakes: Mistake[];
  parts_at: number | null;
  parting: Text;
  shows_in_mistaken: boolean;
}
export interface Mistake {
  id: string;
  parameters: string[];
  rule: Text;
  behaviour: Text;
  look: Text;
}
export interface Frame {
  turn: number;
  piece: number | null;
  text: Text;
}

export interface StackingBoard {
  kind: "stacking";
  colours: Colour[][];
}
export interface StackingFrame extends Frame {
  go: Go | null;
  stacks: Stack[];
  directions: Direction[];
}
export interface Go {
  action: "moves" | "stuck" | "rides" | "only-turns";
  from: Cell;
  to: Cell;
  turned_by: "blue" | "edge" | null;
}
export interface Stack {
  cell: Cell;
  pieces: number[];
}

export interface YutBoard {
  kind: "yut";
  dice: number[];
  cells: YutCell[];
}
export interface YutCell {
  id: string;
  score: number;
  x: number;
  y: number;
  next: string | null;
  shortcut: string | null;
}
export interface YutFrame extends Frame {
  cells: string[];
  score: number;
  path: string[];
  choices: Choice[];
}
export interface Choice {
  piece: number;
  to: string | null;
  best_total: number | null;
  text: Text;
}

/** What a board is asked to draw. */
export interface Moment<F extends Frame = Frame> {
  frame: F;
  /** The frame before it, if the replay has that. */
  before?: F;
  /** The same moment of the other game, in a comparison. */
  other?: F;
  /** 1 after a step forwards, -1 after a step back, and 0 after a jump. */
  step: number;
}

/** A game's picture, and what is told under its sentence. */
export interface Scene<F extends Frame = Frame> {
  picture: Element;
  details: Element;
  draw(moment: Moment<F>): void;
}
