// The yutnori board and its dice, in SVG.

import { fill, html, svg } from "./dom.js";
import { say } from "./language.js";

/** @import { Choice, Moment, YutBoard, YutCell, YutFrame } from "./types.js" */

const RADIUS = 22;
const STEP_MS = 130;
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8]];

/** @param {YutCell} cell */
const spot = ({ x, y }) => [x * 8, y * 62];
/** @param {YutCell} cell */
const isTerminus = ({ id }) => id === "start" || id === "finish";

/** @param {number} steps */
export function dieFace(steps) {
  const pips = PIPS[steps - 1].map((at) =>
    svg("circle", { cx: 9 + (at % 3) * 7, cy: 9 + Math.floor(at / 3) * 7, r: 2.8 }),
  );
  return svg(
    "svg",
    { class: "die", viewBox: "0 0 32 32", role: "img", "aria-label": String(steps) },
    svg("rect", { x: 1, y: 1, width: 30, height: 30, rx: 7 }),
    ...pips,
  );
}

/** @param {number} piece */
export function pieceBadge(piece) {
  return html("span", { class: `badge piece-${piece}`, "aria-hidden": "true" }, String(piece));
}

/**
 * @param {YutBoard} board
 * @param {number} pieceCount
 */
export function yutBoard({ cells }, pieceCount) {
  const byId = new Map(cells.map((cell) => [cell.id, cell]));
  const named = (/** @type {string} */ id) => /** @type {YutCell} */ (byId.get(id));
  const roads = cells.flatMap((cell) => [
    cell.next && road(cell, named(cell.next), "road"),
    cell.shortcut && road(cell, named(cell.shortcut), "road shortcut"),
  ]);
  const stations = cells.map(station);
  const [route, offers] = [svg("polyline", { class: "route" }), svg("g")];
  const tokens = Array.from({ length: pieceCount }, (_, index) =>
    svg(
      "g",
      { class: `piece piece-${index + 1}`, "data-piece": index + 1 },
      svg("circle", { r: 15 }),
      svg("text", { "font-size": 21 }, String(index + 1)),
    ),
  );
  const element = svg(
    "svg",
    { class: "board yut", viewBox: "-50 -30 740 632", role: "img" },
    route,
    ...roads,
    ...stations,
    offers,
    ...tokens,
  );

  /**
   * A piece stands at its cell's shoulder, so that the score stays in view.
   * @param {string} id
   * @param {number} place among the pieces there
   */
  function standing(id, place) {
    const [x, y] = spot(named(id));
    const [right, up] = isTerminus(named(id)) ? [62, 0] : [28, 21];
    return `translate(${x + right + place * 32}px, ${y - up}px)`;
  }

  return {
    element,
    /**
     * @param {Moment<YutFrame>} moment
     * @param {Choice[]} choices whose last cells get a dashed ring
     */
    draw({ frame, step }, choices) {
      route.setAttribute("points", frame.path.map((id) => spot(named(id))).join(" "));
      cells.forEach((cell, index) => {
        const piece = isTerminus(cell) ? 0 : frame.cells.indexOf(cell.id) + 1;
        stations[index].setAttribute(
          "class",
          `station${cell.shortcut ? " blue" : ""}${piece ? ` taken piece-${piece}` : ""}`,
        );
      });
      tokens.forEach((token, index) => {
        const id = frame.cells[index];
        const goes = index + 1 === frame.piece;
        token.style.transform = standing(
          id,
          frame.cells.slice(0, index).filter((other) => other === id).length,
        );
        token.classList.toggle("goes", goes);
        for (const animation of token.getAnimations()) animation.cancel();
        if (goes && step > 0 && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
          const stops = [
            ...frame.path.slice(0, -1).map((passed) => standing(passed, 0)),
            token.style.transform,
          ];
          token.animate({ transform: stops }, { duration: STEP_MS * stops.length, easing: "ease-in-out" });
        }
      });
      const ends = new Set(choices.flatMap(({ to }) => to ?? []));
      fill(offers, ...[...ends].map((id) => outline(named(id), named(id).shortcut ? 10 : 6, "offer")));
      const places = frame.cells.map((id, index) => `${index + 1}: ${cellLabel(named(id))}`).join(", ");
      element.setAttribute(
        "aria-label",
        say(`The board. The pieces are on ${places}.`, `게임판. 말의 위치는 ${places}입니다.`),
      );
    },
  };
}

export function pathKey() {
  /** @type {(shape: Element, meaning: string) => Element} */
  const entry = (shape, meaning) =>
    html(
      "span",
      {},
      svg("svg", { class: "swatch", viewBox: "0 0 100 100", "aria-hidden": "true" }, shape),
      meaning,
    );
  return html(
    "p",
    { class: "colour-key" },
    entry(svg("path", { class: "route", d: "M0 50h100" }), say("this move", "이번 이동")),
    entry(
      svg("circle", { class: "offer", cx: 50, cy: 50, r: 38 }),
      say("where another piece would end", "다른 말이 멈출 칸"),
    ),
  );
}

/** @param {YutCell} cell */
export function cellLabel({ id, score }) {
  return { start: say("Start", "시작"), finish: say("Finish", "도착") }[id] ?? String(score);
}

/**
 * @param {YutCell} cell
 * @param {number} gap
 * @param {string} [kind]
 */
function outline(cell, gap, kind) {
  const [x, y] = spot(cell);
  const [across, down] = [(isTerminus(cell) ? 41 : RADIUS) + gap, RADIUS + gap];
  return svg("rect", {
    class: kind,
    x: x - across,
    y: y - down,
    width: 2 * across,
    height: 2 * down,
    rx: down,
  });
}

/**
 * A blue cell has a second ring, so that it needs no colour.
 * @param {YutCell} cell
 */
function station(cell) {
  const [x, y] = spot(cell);
  return svg(
    "g",
    {},
    cell.shortcut && outline(cell, 4.5, "ring"),
    outline(cell, 0),
    svg("text", { x, y }, cellLabel(cell)),
  );
}

/**
 * @param {YutCell} from
 * @param {YutCell} to
 * @param {string} kind
 */
function road(from, to, kind) {
  const [[x, y], [toX, toY]] = [spot(from), spot(to)];
  const end = Math.hypot(toX - x, toY - y) - RADIUS - (to.shortcut ? 7 : 3);
  const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  return svg("path", {
    class: kind,
    d: `M0 0H${end}m-7-6l7 6-7 6`,
    transform: `translate(${x} ${y}) rotate(${angle})`,
  });
}
