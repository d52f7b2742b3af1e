// The parts of a stacking board, in SVG. A cell is 100 units wide.

import { html, svg } from "./dom.js";
import { say } from "./language.js";

/** @import { Cell, Colour, Direction } from "./types.js" */

/** @type {Record<Direction, number>} */
export const ANGLES = { right: 0, down: 90, left: 180, up: 270 };
export const ARROWS = { right: "→", down: "↓", left: "←", up: "↑" };
const PIECE_HEIGHT = 46;
/** By the stack's height. The cell's colour stays in view, and a tall stack sticks out rather than shrink. */
const SCALES = [0.95, 0.84, 0.67, 0.55];

/** @param {Direction} direction */
export function directionName(direction) {
  return say(direction, { right: "오른쪽", down: "아래쪽", left: "왼쪽", up: "위쪽" }[direction]);
}

/** @param {Colour} colour */
export function colourName(colour) {
  return say(colour, { white: "흰색", red: "빨간색", blue: "파란색" }[colour]);
}

/** @param {Cell} cell */
export function centre([row, column]) {
  return [column * 100 - 50, row * 100 - 50];
}

/**
 * Red has two arrows in a corner and blue is hatched, so neither needs its colour.
 * @param {Colour} colour
 * @param {Cell} cell
 */
export function tile(colour, cell) {
  return svg(
    "g",
    { class: `tile ${colour}`, transform: `translate(${centre(cell)})` },
    svg("rect", { x: -48, y: -48, width: 96, height: 96, rx: 9 }),
    colour === "red" && svg("path", { d: "M-37-26v-15m-5 5l5-5 5 5M-25-41v15m-5-5l5 5 5-5" }),
    colour === "blue" &&
      svg("path", { d: "M-40-10l30-30M-40 16l56-56M-39 39l78-78M-16 40l56-56M10 40l30-30" }),
  );
}

/**
 * The cells, with the rows and columns numbered.
 * @param {Colour[][]} colours
 */
export function grid(colours) {
  const size = colours.length;
  const fontSize = 12 + 2 * size;
  const margin = fontSize * 1.6;
  const numbers = colours.flatMap((_, index) => [
    svg("text", { x: index * 100 + 50, y: -margin / 2 }, String(index + 1)),
    svg("text", { x: -margin / 2, y: index * 100 + 50 }, String(index + 1)),
  ]);
  const side = size * 100 + margin + 6;
  return svg(
    "svg",
    { class: "board stacking", viewBox: `${-margin} ${-margin} ${side} ${side}` },
    svg("g", { class: "axes", "font-size": fontSize, "aria-hidden": "true" }, ...numbers),
    ...colours.flatMap((row, r) => row.map((colour, c) => tile(colour, [r + 1, c + 1]))),
  );
}

/** @param {number} number */
export function slab(number) {
  const arrow = svg("path", { class: "arrow", d: "M-13-4.500h11V-13L14 0-2 13V4.500h-11z" });
  const element = svg(
    "g",
    { class: `piece piece-${number}`, "data-piece": number },
    svg("rect", { x: -43, y: -22, width: 86, height: 44, rx: 13 }),
    svg("text", { x: -18, "font-size": number < 10 ? 38 : 32 }, String(number)),
    svg("g", { transform: "translate(21)" }, arrow),
  );
  return {
    element,
    /**
     * @param {Cell} cell
     * @param {Direction} direction
     * @param {number} level from 0 at the bottom
     * @param {number} height of the whole stack
     */
    place(cell, direction, level = 0, height = 1) {
      const scale = SCALES[Math.min(height, SCALES.length) - 1];
      const [x, y] = centre(cell);
      const lift = (level - (height - 1) / 2) * PIECE_HEIGHT * scale;
      element.style.transform = `translate(${x}px, ${y - lift}px) scale(${scale})`;
      arrow.style.transform = `rotate(${ANGLES[direction]}deg)`;
    },
  };
}

/** @param {Colour} colour */
export function swatch(colour) {
  return svg(
    "svg",
    { class: "swatch", viewBox: colour === "red" ? "2 2 40 40" : "0 0 100 100", "aria-hidden": "true" },
    tile(colour, [1, 1]),
  );
}

export function colourKey() {
  return html(
    "p",
    { class: "colour-key" },
    html("span", {}, swatch("white"), say("white", "흰색")),
    html("span", {}, swatch("red"), say("red: lands upside down", "빨간색: 순서가 뒤집힘")),
    html("span", {}, swatch("blue"), say("blue: turns back", "파란색: 돌아섬")),
  );
}
