// The yutnori board and its pieces, in SVG.

import "./board.css";
import { fill, set, svg } from "../../common/dom";
import { read } from "../../common/language";
import type { Choice, Frame, YutCell, YutScene } from "../../generated/types";
import type { Moment } from "../drawing";
import { words } from "./wording";

export type YutFrame = Extract<Frame, YutScene>;

const RADIUS = 22;
const STEP_MS = 130;

const spot = ({ x, y }: YutCell) => [x * 8, y * 62];
const isTerminus = (id: string) => id === "start" || id === "finish";

export function yutBoard(cells: YutCell[], start: YutFrame) {
  const byId = Object.fromEntries(cells.map((cell) => [cell.id, cell]));
  const label = (id: string) => (isTerminus(id) ? read(words[id]) : String(byId[id].score));
  const roads = cells.map((cell) => [
    cell.next && road(cell, byId[cell.next], "road"),
    cell.shortcut && road(cell, byId[cell.shortcut], "road.shortcut"),
  ]);
  const stations = cells.map((cell) => station(cell, label(cell.id)));
  const [route, offers, disputes] = [svg("polyline.route"), svg("g"), svg("g")];
  const tokens = start.cells.map((_, index) =>
    svg(`g.piece.piece-${index + 1}`, svg("circle", { r: 15 }), svg("text", { "font-size": 21 }, index + 1)),
  );
  const element = svg(
    "svg.board.yut",
    { viewBox: "-50 -30 740 632" },
    route,
    roads,
    stations,
    offers,
    disputes,
    tokens,
  );

  /** A piece stands beside its cell, so that the score stays in view. */
  function standing(id: string, piecesBefore = 0) {
    const [x, y] = spot(byId[id]);
    const [right, up] = isTerminus(id) ? [62, 0] : [28, 21];
    return `translate(${x + right + piecesBefore * 32}px, ${y - up}px)`;
  }

  /** The cells where the choices would stop get a dashed ring. */
  function draw({ frame, disputed, step }: Moment<YutFrame>, choices: Choice[]) {
    set(route, { points: frame.path.map((id) => spot(byId[id])).join(" ") });
    cells.forEach(({ id, shortcut }, index) => {
      const piece = isTerminus(id) ? 0 : frame.cells.indexOf(id) + 1;
      set(stations[index], {
        class: `station${shortcut ? " blue" : ""}${piece ? ` taken piece-${piece}` : ""}`,
      });
    });
    tokens.forEach((token, index) => {
      const id = frame.cells[index];
      token.style.transform = standing(
        id,
        frame.cells.slice(0, index).filter((other) => other === id).length,
      );
      const isMoving = token.classList.toggle("moving", index + 1 === frame.piece);
      for (const animation of token.getAnimations()) animation.cancel();
      if (!isMoving || step <= 0 || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
      const stops = [...frame.path.slice(0, -1).map((passed) => standing(passed)), token.style.transform];
      token.animate({ transform: stops }, { duration: STEP_MS * stops.length, easing: "ease-in-out" });
    });
    const ends = cells.filter(({ id }) => choices.some(({ to }) => to === id));
    const rings = ends.map((cell) => svg("rect.offer", outline(cell, cell.shortcut ? 10 : 6)));
    fill(offers, rings);
    fill(
      disputes,
      disputed?.map((id) => disputeMark(byId[id])),
    );
    const places = frame.cells.map((id, index) => `${index + 1}: ${label(id)}`).join(", ");
    set(element, { role: "img", "aria-label": words.board(places) });
  }
  return { element, tokens, stations, label, draw };
}

function outline(cell: YutCell, gap: number) {
  const [x, y] = spot(cell);
  const [across, down] = [(isTerminus(cell.id) ? 41 : RADIUS) + gap, RADIUS + gap];
  return { x: x - across, y: y - down, width: 2 * across, height: 2 * down, rx: down };
}

/** A blue cell has a second ring, so that it needs no colour. */
function station(cell: YutCell, label: string) {
  const [x, y] = spot(cell);
  const ring = cell.shortcut && svg("rect.ring", outline(cell, 4.5));
  return svg("g", ring, svg("rect", outline(cell, 0)), svg("text", { x, y }, label));
}

function disputeMark(cell: YutCell) {
  const ring = outline(cell, cell.shortcut ? 11 : 7);
  const badge = svg(
    "g",
    { transform: `translate(${ring.x} ${ring.y + ring.height - 6})` },
    svg("circle", { r: 13 }),
    svg("text", "≠"),
  );
  return svg("g.disputed", svg("rect", ring), badge);
}

function road(from: YutCell, to: YutCell, classes: string) {
  const [[x, y], [toX, toY]] = [spot(from), spot(to)];
  const end = Math.hypot(toX - x, toY - y) - RADIUS - (to.shortcut ? 7 : 3);
  const transform = `translate(${x} ${y}) rotate(${(Math.atan2(toY - y, toX - x) * 180) / Math.PI})`;
  return svg(`path.${classes}`, { d: `M0 0H${end}m-7-6l7 6-7 6`, transform });
}
