// Puts a replay's parts together, for the saved page and the playground alike.

import "./board.css";
import "./viewer.css";
import { button, html, set } from "../common/dom";
import type { Mistaken, Replay } from "../generated/types";
import { controls } from "./controls";
import { Cursor } from "./cursor";
import { drawingOf } from "./games";
import { keyHelp } from "./keys";
import { explanation, mistakeName } from "./mistake";
import { moveList } from "./moves";
import { runPanel } from "./run-panel";
import { words } from "./wording";

/** A viewer in the page's language. For another language, make another. */
export function viewer(replay: Replay) {
  const { mistaken } = replay;
  const drawing = drawingOf(replay.board);
  const cursor = new Cursor(replay, drawing);
  const runs = mistaken ? [replay, mistaken] : [replay];
  const panels = runs.map((run) => runPanel(replay, run, cursor));
  const runSwitch = mistaken && !drawing.fitsTwiceOnPhone && oneAtATime(panels, mistaken);
  const steering = controls(cursor, replay.last_turn);
  const element = html(
    `div.viewer.${mistaken ? "pair" : "single"}${drawing.fitsTwiceOnPhone ? ".small" : ""}`,
    html("div.stage", mistaken && comparison(mistaken, cursor), runSwitch, panels, moveList(cursor, runs)),
    steering,
    html("div.help", html("p.legend", drawing.legend()), keyHelp(cursor)),
  );
  for (const type of ["click", "input"]) {
    steering.addEventListener(type, () => keepInSight(panels, steering));
  }
  element.querySelector("#to-parting")?.addEventListener("click", () => keepInSight(panels, steering));
  return { element, cursor };
}

/** A narrow screen has room for one large board, so it gets a switch between the two games. */
function oneAtATime(panels: HTMLElement[], { shows_in_mistaken }: Mistaken) {
  const buttons = [words.trueGame, words.mistakenGame].map((name, index) => button(() => show(index), name));
  function show(shown: number) {
    panels.forEach((panel, index) => panel.classList.toggle("aside", index !== shown));
    buttons.forEach((element, index) => set(element, { "aria-pressed": index === shown }));
  }
  show(Number(shows_in_mistaken));
  return html("div.run-switch", buttons);
}

/** The controls stay on the screen when the board and its sentence have been scrolled off it. */
function keepInSight(panels: HTMLElement[], steering: HTMLElement) {
  const parts = panels.flatMap((panel) => [...panel.querySelectorAll(".picture, .telling")]);
  const boxes = parts.map((part) => part.getBoundingClientRect()).filter(({ height }) => height > 0);
  const [top, bottom] = [
    Math.min(...boxes.map((box) => box.top)),
    Math.max(...boxes.map((box) => box.bottom)),
  ];
  const room = Math.min(steering.getBoundingClientRect().top, innerHeight - steering.offsetHeight);
  // What room is left goes to the line above the board.
  const above = Math.max(0, Math.min(innerHeight / 14, room - (bottom - top) - 2));
  if (top < -1 || bottom > steering.getBoundingClientRect().top) scrollBy(0, top - above);
}

function comparison({ parting, mistakes }: Mistaken, cursor: Cursor) {
  return html(
    "section.comparison.card",
    mistakes.map((mistake) => html("p.gist", mistakeName(mistake), html("br"), mistake.behaviour)),
    html("p.parting", parting),
    cursor.partsAt !== null && button(cursor.goToParting, { id: "to-parting" }, words.toParting),
    mistakes.map(explanation),
  );
}
