// Paints cells, and moves and turns pieces, by mouse, touch or keyboard.

import { BoardDraft, COLOURS } from "./board-draft.js";
import { button, fill, html, setAttributes, svg } from "./dom.js";
import { say } from "./language.js";
import { colourName, directionName, slab, swatch, tile } from "./stacking-board.js";

/** @import { Cell, Colour, StackingBoard, StackingFrame } from "./types.js" */

/** @type {Record<string, Cell | undefined>} */
const ARROW_STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {(input: string) => void} onInput */
export function boardEditor(onInput) {
  const draft = new BoardDraft();
  /** Without a brush, the pieces are handled. @type {Colour | null} */
  let brush = null;
  let picked = -1;
  /** The one cell that Tab stops on. @type {Cell} */
  let focused = [1, 1];
  /** @type {{ from: Cell, at: Cell, hasLeft: boolean } | null} */
  let stroke = null;

  const grid = html("div", {
    class: "cells",
    role: "group",
    "aria-label": say("Board", "체스판"),
    "aria-describedby": "editor-hint",
  });
  const hint = html("p", { id: "editor-hint", class: "hint" });
  const brushes = [null, ...COLOURS];
  const tools = brushes.map((colour) =>
    button(
      { id: `tool-${colour ?? "pieces"}` },
      () => choose(colour),
      colour && swatch(colour),
      colour ? colourName(colour) : say("pieces", "말"),
    ),
  );
  const resize = () => {
    draft.resize(Number(size.value), Number(count.value));
    picked = -1;
    commit();
  };
  const [size, count] = [numberMenu("size", 4, 12, resize), numberMenu("count", 4, 10, resize)];

  const commit = () => onInput(String(draft));
  const buttonAt = (/** @type {Cell} */ [row, column]) =>
    /** @type {HTMLElement} */ (grid.children[(row - 1) * draft.size + column - 1]);
  const onBoard = (/** @type {number[]} */ cell) =>
    /** @type {Cell} */ (cell.map((place) => Math.max(1, Math.min(place, draft.size))));

  /** @param {Colour | null} colour */
  function choose(colour) {
    [brush, picked] = [colour, -1];
    draw();
  }

  function draw() {
    if (grid.children.length !== draft.size ** 2)
      fill(grid, ...draft.cells().map(() => html("button", { type: "button" })));
    grid.style.setProperty("--size", String(draft.size));
    grid.classList.toggle("painting", brush !== null);
    focused = onBoard(focused);
    const carried = stroke?.hasLeft && !brush ? stroke.at : null;
    for (const cell of draft.cells()) {
      // While a piece is dragged, its two cells show what dropping it would do.
      const source =
        stroke && carried
          ? { [String(carried)]: stroke.from, [String(stroke.from)]: carried }[String(cell)]
          : null;
      const index = draft.pieceAt(source ?? cell);
      drawCell(buttonAt(cell), draft, cell, index);
      setAttributes(buttonAt(cell), {
        tabindex: String(cell) === String(focused) ? 0 : -1,
        "aria-pressed": index >= 0 && String(index === picked),
      });
    }
    tools.forEach((tool, index) => tool.setAttribute("aria-pressed", String(brushes[index] === brush)));
    fill(
      hint,
      brush
        ? say(
            "Press a cell to paint it, or drag across many.",
            "칸을 누르거나, 여러 칸 위로 끌어서 칠하세요.",
          )
        : say(
            "Drag a piece, or pick it and then a cell. Pick it again to turn it.",
            "말을 끌거나, 말을 고른 뒤 칸을 누르세요. 고른 말을 다시 누르면 방향이 바뀝니다.",
          ),
    );
  }

  /** @param {Cell} cell */
  function press(cell) {
    const index = draft.pieceAt(cell);
    focused = cell;
    if (brush) draft.paint(cell, brush);
    else if (index < 0 && picked >= 0) draft.move(picked, cell);
    else if (index >= 0 && index === picked) draft.turn(index);
    else picked = index;
    draw();
    commit();
  }

  /** @param {PointerEvent} event */
  function cellUnder({ clientX, clientY }) {
    const { left, top, width, height } = grid.getBoundingClientRect();
    return onBoard(
      [(clientY - top) / height, (clientX - left) / width].map((share) => Math.ceil(share * draft.size)),
    );
  }

  grid.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    grid.setPointerCapture(event.pointerId);
    stroke = { from: cellUnder(event), at: cellUnder(event), hasLeft: false };
  });
  grid.addEventListener("pointermove", (event) => {
    const cell = cellUnder(event);
    if (!stroke || !event.isPrimary || String(cell) === String(stroke.at)) return;
    if (brush) for (const passed of cellsBetween(stroke.at, cell)) draft.paint(passed, brush);
    else picked = draft.pieceAt(stroke.from);
    stroke = brush || picked >= 0 ? { from: stroke.from, at: cell, hasLeft: true } : null;
    draw();
  });
  grid.addEventListener("pointerup", (event) => {
    if (!stroke || !event.isPrimary) return;
    const { at, hasLeft } = stroke;
    stroke = null;
    if (!hasLeft) return press(at);
    if (picked >= 0) draft.move(picked, at);
    draw();
    commit();
  });
  grid.addEventListener("pointercancel", () => {
    stroke = null;
    draw();
    commit();
  });
  grid.addEventListener(
    "touchmove",
    (event) => {
      // A quick drag would count as a flick, and the next tap would only stop it.
      if (stroke?.hasLeft && event.cancelable) event.preventDefault();
    },
    { passive: false },
  );
  grid.addEventListener("click", (event) => {
    // A click with no count came from a key or a screen reader, and not from the pointer above.
    const cell = draft.cells().find((cell) => buttonAt(cell) === event.target);
    if (cell && event.detail === 0) press(cell);
  });
  grid.addEventListener("keydown", (event) => {
    const step = ARROW_STEPS[event.key];
    if (event.key === "Escape") choose(brush);
    if (!step || event.altKey) return;
    event.preventDefault();
    focused = onBoard([focused[0] + step[0], focused[1] + step[1]]);
    draw();
    buttonAt(focused).focus();
  });

  return {
    element: html(
      "div",
      { class: "editor" },
      html(
        "div",
        { class: "row" },
        html("label", {}, say("Size N", "크기 N"), size),
        html("label", {}, say("Pieces K", "말 개수 K"), count),
      ),
      html(
        "div",
        { class: "row tools", role: "group", "aria-label": say("What to change", "바꿀 대상") },
        ...tools,
      ),
      grid,
      hint,
    ),
    /**
     * @param {StackingBoard} board
     * @param {StackingFrame} start
     */
    show(board, start) {
      const before = String(draft);
      draft.load(board, start);
      if (String(draft) !== before) picked = -1;
      [size.value, count.value] = [String(draft.size), String(draft.pieces.length)];
      draw();
    },
  };
}

/**
 * @param {HTMLElement} element
 * @param {BoardDraft} draft
 * @param {Cell} cell
 * @param {number} index of the piece on it, or -1
 */
function drawCell(element, draft, [row, column], index) {
  const colour = draft.colours[row - 1][column - 1];
  const direction = draft.pieces[index]?.direction;
  const piece = direction
    ? say(
        `, piece ${index + 1}, ${directionName(direction)}`,
        `, 말 ${index + 1},  ${directionName(direction)}`,
      )
    : "";
  const label = `(${row}, ${column}) ${colourName(colour)}${piece}`;
  if (element.getAttribute("aria-label") === label) return;
  const picture = svg(
    "svg",
    { class: "board", viewBox: "0 0 100 100", "aria-hidden": "true" },
    tile(colour, [1, 1]),
  );
  if (direction) {
    const { element: drawn, place } = slab(index + 1);
    place([1, 1], direction);
    picture.append(drawn);
  }
  fill(setAttributes(element, { "aria-label": label, title: label }), picture);
}

/**
 * A quick pointer skips cells, which are painted all the same.
 * @param {Cell} from
 * @param {Cell} to
 */
function cellsBetween(from, to) {
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  const at = (/** @type {number} */ step) =>
    from.map((place, axis) => Math.round(place + ((to[axis] - place) * step) / steps));
  return Array.from({ length: steps + 1 }, (_, step) => /** @type {Cell} */ (at(step)));
}

/**
 * @param {string} id
 * @param {number} least
 * @param {number} most
 * @param {() => void} onChange
 */
function numberMenu(id, least, most, onChange) {
  const menu = html(
    "select",
    { id },
    ...Array.from({ length: most - least + 1 }, (_, index) => html("option", {}, String(least + index))),
  );
  menu.addEventListener("change", onChange);
  return menu;
}
