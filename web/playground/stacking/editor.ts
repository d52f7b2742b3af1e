// Paints cells, and moves and turns pieces, by mouse, touch or keyboard.

import { DECORATION, button, fill, html, labelled, set, svg } from "../../common/dom";
import { read } from "../../common/language";
import type { Cell, Colour, Replay } from "../../generated/types";
import { pieceShape, swatch, tile } from "../../viewer/stacking/board";
import { COLOURS, type StackingFrame } from "../../viewer/stacking/drawing";
import { Draft, isSame } from "./draft";
import { followPointer } from "./pointer";
import { words } from "./wording";

const ARROW_STEPS: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
/** Without a brush, the pieces are handled. */
const BRUSHES = [null, ...COLOURS];
const FEWEST_PIECES = 4;

export function boardEditor(onInput: (input: string) => void) {
  const draft = new Draft();
  let brush: Colour | null = null;
  let picked = -1;
  /** The one cell that Tab stops on. */
  let focused: Cell = [1, 1];
  let drag: { from: Cell; at: Cell } | null = null;
  /** The input as the page has it, which the draft may be ahead of. */
  let [replay, committed]: [Replay?, string?] = [];

  const grid = html("div.cells", {
    role: "group",
    "aria-label": words.board,
    "aria-describedby": "editor-hint",
  });
  const hint = html("p.hint", { id: "editor-hint" });
  const tools = BRUSHES.map((colour) => {
    const name = colour ?? "pieces";
    return button(() => choose(colour), { id: `tool-${name}` }, colour && swatch(colour), words[name]);
  });
  const [size, count] = [numberMenu("size", 4, 12, resize), numberMenu("count", FEWEST_PIECES, 10, resize)];

  const remove = button(removePicked, { id: "remove" });

  const buttonAt = ([row, column]: Cell) => grid.children[(row - 1) * draft.size + column - 1] as HTMLElement;
  const onBoard = (cell: Cell) => cell.map((place) => Math.max(1, Math.min(place, draft.size))) as Cell;

  /** Picking a piece changes nothing, so it must not start the replay again. */
  function commit() {
    drag = null;
    draw();
    if (String(draft) !== committed) onInput(String(draft));
  }

  function removePicked() {
    if (picked < 0 || draft.pieces.length <= FEWEST_PIECES) return;
    draft.remove(picked);
    picked = -1;
    commit();
    buttonAt(focused).focus();
  }

  function resize() {
    draft.resize(Number(size.value), Number(count.value));
    picked = -1;
    commit();
  }

  function choose(colour: Colour | null) {
    [brush, picked] = [colour, -1];
    draw();
  }

  /** While a piece is dragged, its two cells show what dropping it would do. */
  function pieceShownAt(cell: Cell) {
    if (!drag || brush) return draft.pieceAt(cell);
    return draft.pieceAt(isSame(cell, drag.at) ? drag.from : isSame(cell, drag.from) ? drag.at : cell);
  }

  function draw() {
    const cells = draft.cells();
    if (grid.children.length !== cells.length) fill(grid, cells.map(cellButton));
    set(grid, { "--size": draft.size }).classList.toggle("painting", brush !== null);
    focused = onBoard(focused);
    for (const cell of cells) {
      const index = pieceShownAt(cell);
      const pressed = index < 0 ? null : index === picked;
      set(buttonAt(cell), { tabindex: isSame(cell, focused) ? 0 : -1, "aria-pressed": pressed });
      drawCell(buttonAt(cell), draft, cell, index);
    }
    tools.forEach((tool, index) => set(tool, { "aria-pressed": BRUSHES[index] === brush }));
    const isFewest = draft.pieces.length <= FEWEST_PIECES;
    fill(hint, brush ? words.paintHint : picked < 0 ? words.pieceHint : words.pickedHint);
    fill(remove, isFewest ? words.fewestPieces(FEWEST_PIECES) : words.remove(picked + 1));
    set(remove, { hidden: picked < 0, "aria-disabled": isFewest });
  }

  function cellButton(cell: Cell) {
    const element = html("button", { type: "button" });
    // A click with no count came from a key or a screen reader. The pointer is handled below.
    element.onclick = ({ detail }) => void (detail === 0 && press(cell));
    return element;
  }

  function press(cell: Cell) {
    const index = draft.pieceAt(cell);
    focused = cell;
    if (brush) draft.paint(cell, brush);
    else if (index < 0 && picked >= 0) draft.move(picked, cell);
    else if (index >= 0 && index === picked) draft.turn(index);
    else picked = index;
    commit();
  }

  followPointer(grid, {
    size: () => draft.size,
    mayDrag(from, isFinger) {
      const index = draft.pieceAt(from);
      return brush !== null || (index >= 0 && (!isFinger || index === picked));
    },
    press,
    drag(from, previous, at) {
      if (!brush) [picked, drag] = [draft.pieceAt(from), { from, at: at ?? from }];
      else if (at) for (const passed of cellsBetween(previous ?? at, at)) draft.paint(passed, brush);
      draw();
    },
    drop(from, at) {
      if (!brush) draft.move(picked, at ?? from);
      commit();
    },
    cancel() {
      drag = null;
      show(replay!);
    },
  });
  grid.onkeydown = (event) => {
    const step = ARROW_STEPS[event.key];
    if (event.key === "Escape") choose(brush);
    if (event.key === "Delete" || event.key === "Backspace") removePicked();
    if (!step || event.altKey) return;
    event.preventDefault();
    focused = [focused[0] + step[0], focused[1] + step[1]];
    draw();
    buttonAt(focused).focus();
  };

  function show(shown: Replay) {
    const [{ board, frames }, before] = [shown, String(draft)];
    if (board.kind === "stacking") draft.load(board.colours, frames[0] as StackingFrame);
    [replay, committed] = [shown, String(draft)];
    if (committed !== before) picked = -1;
    [size.value, count.value] = [String(draft.size), String(draft.pieces.length)];
    draw();
  }

  const sizes = html("div.row", html("label", words.size, size), html("label", words.count, count));
  const toolRow = html("div.row.tools", { role: "group", "aria-label": words.tools }, tools);
  return { element: html("div.editor", sizes, toolRow, grid, hint, remove), show };
}

function drawCell(element: HTMLElement, draft: Draft, [row, column]: Cell, pieceIndex: number) {
  const colour = draft.colours[row - 1][column - 1];
  const direction = draft.pieces[pieceIndex]?.direction;
  const facts = [words[colour], ...(direction ? [words.piece(pieceIndex + 1), words[direction]] : [])];
  const label = `(${row}, ${column}) ${facts.map(read).join(", ")}`;
  if (element.title === label) return;
  const piece = direction && pieceShape(pieceIndex + 1).place([1, 1], direction);
  fill(
    set(element, labelled(label)),
    svg("svg.board", { viewBox: "0 0 100 100" }, DECORATION, tile(colour), piece),
  );
}

/** A quick pointer skips cells, which are painted all the same. */
function cellsBetween(from: Cell, to: Cell) {
  const steps = Math.max(1, Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  const along = (axis: number, step: number) =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  return Array.from({ length: steps + 1 }, (_, step): Cell => [along(0, step), along(1, step)]);
}

function numberMenu(id: string, least: number, most: number, onchange: () => void) {
  const options = Array.from({ length: most - least + 1 }, (_, index) => html("option", least + index));
  return html("select", { id, onchange }, options);
}
