// A frame of 17780 or 17837: the stacks on the board and in words, and the marks of the go.

import { fill, html, svg } from "./dom.js";
import { say } from "./language.js";
import { ANGLES, ARROWS, centre, grid, slab } from "./stacking-board.js";

/** @import { Cell, Scene, Stack, StackingBoard, StackingFrame } from "./types.js" */

/**
 * @param {StackingBoard} board
 * @param {StackingFrame} start
 * @returns {Scene<StackingFrame>}
 */
export function stackingScene({ colours }, start) {
  const picture = grid(colours);
  const [under, over] = [svg("g"), svg("g")];
  const slabs = start.directions.map((_, index) => slab(index + 1));
  picture.append(under, ...slabs.map(({ element }) => element), over);
  picture.setAttribute("role", "img");
  picture.setAttribute(
    "aria-label",
    say("The board. Its stacks are listed below.", "체스판. 말의 위치는 아래 목록에 있습니다."),
  );
  const details = html("ul", {
    class: "stacks",
    "aria-label": say("Stacks, bottom first", "쌓인 말 (아래부터)"),
  });

  return {
    picture,
    details,
    draw({ frame, before, other, step }) {
      picture.classList.toggle("stepping", step !== 0);
      for (const { cell, pieces } of frame.stacks) {
        pieces.forEach((piece, level) => {
          slabs[piece - 1].place(cell, frame.directions[piece - 1], level, pieces.length);
          slabs[piece - 1].element.classList.toggle("goes", piece === frame.piece);
        });
      }
      const shared = other?.stacks.map((stack) => stackWords(stack, other));
      const differing = frame.stacks.filter((stack) => shared?.includes(stackWords(stack, frame)) === false);
      fill(under, ...trail(frame));
      fill(over, ...differing.map(({ cell }) => differenceMark(cell)), ...bumps(frame, before));
      fill(
        details,
        ...frame.stacks.map((stack) => {
          const differs = differing.includes(stack);
          return html("li", { class: differs && "differs" }, differs && "≠ ", stackWords(stack, frame));
        }),
      );
    },
  };
}

/**
 * @param {Stack} stack
 * @param {StackingFrame} frame
 */
function stackWords({ cell, pieces }, { directions }) {
  return `(${cell.join(", ")}) ${pieces.map((piece) => piece + ARROWS[directions[piece - 1]]).join(" ")}`;
}

/**
 * A frame round the cell where the go ended, and an arrow from where it began.
 * @param {StackingFrame} frame
 */
function trail({ go }) {
  if (go?.action !== "moves") return [];
  const [[x, y], [toX, toY]] = [centre(go.from), centre(go.to)];
  const landing = svg("rect", { class: "landing", x: toX - 48, y: toY - 48, width: 96, height: 96, rx: 9 });

  const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  return [
    landing,
    svg("path", {
      class: "trail",
      d: "M0 0h44m-13-13l13 13-13 13",
      transform: `translate(${x} ${y}) rotate(${angle})`,
    }),
  ];
}

/**
 * A bar on each side of the cell where the piece met an obstacle.
 * @param {StackingFrame} frame
 * @param {StackingFrame} [before]
 */
function bumps({ go, piece }, before) {
  if (!go?.turned_by || !piece || !before) return [];
  const faced = ANGLES[before.directions[piece - 1]];
  return (go.action === "stuck" ? [faced, faced + 180] : [faced]).map((angle) =>
    svg("rect", {
      class: "bump",
      x: 45,
      y: -30,
      width: 10,
      height: 60,
      rx: 5,
      transform: `translate(${centre(go.from)}) rotate(${angle})`,
    }),
  );
}

/** @param {Cell} cell */
function differenceMark(cell) {
  return svg(
    "g",
    { class: "difference", transform: `translate(${centre(cell)}) translate(44 -44)` },
    svg("circle", { r: 14 }),
    svg("path", { d: "M-7-3.500H7M-7 3.500H7M4-9L-4 9" }),
  );
}
