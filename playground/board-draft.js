// A stacking input while it is being edited. The engine checks the text that comes of it.

/** @import { Cell, Colour, Direction, StackingBoard, StackingFrame } from "./types.js" */

/** In the order of their numbers in an input. @type {Colour[]} */
export const COLOURS = ["white", "red", "blue"];
const DIRECTION_NUMBERS = { right: 1, left: 2, up: 3, down: 4 };
/** @type {Record<Direction, Direction>} */
const CLOCKWISE = { right: "down", down: "left", left: "up", up: "right" };

export class BoardDraft {
  /** @type {Colour[][]} */
  colours = [];
  /** @type {{ cell: Cell, direction: Direction }[]} */
  pieces = [];

  /**
   * @param {StackingBoard} board
   * @param {StackingFrame} start
   */
  load({ colours }, { stacks, directions }) {
    this.colours = colours.map((row) => [...row]);
    this.pieces = [];
    for (const {
      cell,
      pieces: [piece],
    } of stacks)
      this.pieces[piece - 1] = { cell, direction: directions[piece - 1] };
  }

  get size() {
    return this.colours.length;
  }

  /** Row by row. @returns {Cell[]} */
  cells() {
    return this.colours.flatMap((row, r) => row.map((_, c) => /** @type {Cell} */ ([r + 1, c + 1])));
  }

  /**
   * The piece's index, or -1.
   * @param {Cell} cell
   */
  pieceAt(cell) {
    return this.pieces.findIndex((piece) => String(piece.cell) === String(cell));
  }

  /**
   * @param {Cell} cell
   * @param {Colour} colour
   */
  paint([row, column], colour) {
    this.colours[row - 1][column - 1] = colour;
  }

  /** @param {number} index */
  turn(index) {
    this.pieces[index].direction = CLOCKWISE[this.pieces[index].direction];
  }

  /**
   * A piece that is already there changes places with it.
   * @param {number} index
   * @param {Cell} cell
   */
  move(index, cell) {
    const other = this.pieces[this.pieceAt(cell)];
    if (other) other.cell = this.pieces[index].cell;
    this.pieces[index].cell = cell;
  }

  /**
   * New cells are white. New pieces, and those left outside, take the first free cells.
   * @param {number} size
   * @param {number} count
   */
  resize(size, count) {
    const { colours } = this;
    this.colours = Array.from({ length: size }, (_, r) =>
      Array.from({ length: size }, (_, c) => colours[r]?.[c] ?? "white"),
    );
    this.pieces = this.pieces.slice(0, count);
    const free = this.cells().filter((cell) => this.pieceAt(cell) < 0);
    this.pieces = Array.from({ length: count }, (_, index) => {
      const piece = this.pieces[index];
      if (piece && Math.max(...piece.cell) <= size) return piece;
      return { cell: free.splice(0, 1)[0], direction: piece?.direction ?? "right" };
    });
  }

  toString() {
    const lines = [
      [this.size, this.pieces.length],
      ...this.colours.map((row) => row.map((colour) => COLOURS.indexOf(colour))),
      ...this.pieces.map(({ cell, direction }) => [...cell, DIRECTION_NUMBERS[direction]]),
    ];
    return lines.map((numbers) => `${numbers.join(" ")}\n`).join("");
  }
}
