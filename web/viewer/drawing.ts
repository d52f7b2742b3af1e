// What the viewer needs from a game.

import type { Child } from "../common/dom";
import type { Frame, Text } from "../generated/types";

export interface Moment<F = Frame> {
  frame: F;
  before?: F;
  /** The same moment of the other game, in a comparison. */
  other?: F;
  /** The ids of the cells that the two games disagree about at this move. */
  disputed?: string[];
  /** 1 after a step forwards, -1 after a step back, and 0 after a jump. */
  step: number;
}

export interface Picture<F = Frame> {
  board: Element;
  /** What is told under the move's sentence. */
  details: Element;
  draw(moment: Moment<F>): void;
}

export interface Drawing<F = Frame> {
  millisecondsPerMove: number;
  /** Whether a turn has several moves. */
  hasLongTurns: boolean;
  /** Whether two games are the same until a rule is broken. Two best plays may differ all along. */
  hasOnePlay: boolean;
  fitsTwiceOnPhone: boolean;
  turnLabel: Text;
  moveName(turn: number, piece: number): Text;
  legend(): Child;
  picture(start: F): Picture<F>;
  thumbnail(start: F): Child;
}
