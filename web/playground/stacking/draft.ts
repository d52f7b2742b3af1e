// A stacking input while it is being edited. The engine checks the text that comes of it.

import { keep, recall } from "../../common/storage";
import type { Cell, Colour, Direction } from "../../generated/types";
import { COLOURS, type StackingFrame } from "../../viewer/stacking/drawing";

const DIRECTION_NUMBERS = { right: 1, left: 2, up: 3, down: 4 };
const CLOCKWISE = { right: "down", down: "left", left: "up", up: "right" } as const;

export const isSame = (a: Cell, b: Cell) => a[0] === b[0] && a[1] === b[1];

/** The board before a run of resizings, and the text that the last of them gave. */
type Uncut = Pick<Draft, "colours" | "pieces"> & { result: string };

export class Draft {
  colours: Colour[][] = [];
  pieces: { cell: Cell; direction: Direction }[] = [];

  load(colours: Colour[][], { stacks, directions }: StackingFrame) {
    this.colours = structuredClone(colours);
    const cellOf = (piece: number) => stacks.find(({ pieces }) => pieces.includes(piece))!.cell;
    this.pieces = directions.map((direction, index) => ({ cell: cellOf(index + 1), direction }));
  }

  get size() {
    return this.colours.length;
  }

  cells = () => this.colours.flatMap((row, r) => row.map((_, c): Cell => [r + 1, c + 1]));
  /** The piece's index, or -1. */
  pieceAt = (cell: Cell) => this.pieces.findIndex((piece) => isSame(piece.cell, cell));
  paint = ([row, column]: Cell, colour: Colour) => (this.colours[row - 1][column - 1] = colour);
  turn = (index: number) => (this.pieces[index].direction = CLOCKWISE[this.pieces[index].direction]);

  /** A piece that is already there changes places with it. */
  move(index: number, cell: Cell) {
    const other = this.pieces[this.pieceAt(cell)];
    if (other) other.cell = this.pieces[index].cell;
    this.pieces[index].cell = cell;
  }

  remove = (index: number) => this.pieces.splice(index, 1);

  /** Making it smaller and then larger again brings back what was cut off. */
  resize(size: number, count: number) {
    const uncut = recall("sessionStorage", "uncut") as Uncut | null;
    const { colours, pieces } = uncut?.result === String(this) ? uncut : this;
    Object.assign(this, structuredClone({ colours, pieces }));
    this.#fit(size, count);
    keep("sessionStorage", "uncut", { colours, pieces, result: String(this) } satisfies Uncut);
  }

  /** New cells are white. New pieces, and those left outside, take the first free cells. */
  #fit(size: number, count: number) {
    const line = Array.from({ length: size }, (_, index) => index);
    this.colours = line.map((r) => line.map((c) => this.colours[r]?.[c] ?? "white"));
    this.pieces = this.pieces.slice(0, count);
    const free = this.cells().filter((cell) => this.pieceAt(cell) < 0);
    this.pieces = Array.from({ length: count }, (_, index) => {
      const piece = this.pieces[index];
      if (piece && Math.max(...piece.cell) <= size) return piece;
      return { cell: free.shift()!, direction: piece?.direction ?? "right" };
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
