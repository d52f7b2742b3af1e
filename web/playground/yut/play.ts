// 17825, played by the user, with the points that each choice cost.

import { button, fill, html, isShortcut, set } from "../../common/dom";
import type { Board, Played, Replay } from "../../generated/types";
import { playDice } from "../../generated/wasm/malpan";
import { type YutFrame, yutBoard } from "../../viewer/yut/board";
import { diceAndScore, pieceBadge } from "../../viewer/yut/drawing";
import type { Change, State, View } from "../state";
import { words } from "./wording";

export function dicePlay(replay: Replay, change: Change): View {
  const { dice, cells } = replay.board as Extract<Board, { kind: "yut" }>;
  const board = yutBoard(cells, replay.frames[0] as YutFrame);
  let pieces: number[] = [];
  /** The piece that a press on each cell means: the one on it, or else the one that would end there. */
  let pieceFor = (_cell: string) => 0;

  function choose(piece: number) {
    if ("value" in playDice(replay.input, [...pieces, piece])) change({ pieces: [...pieces, piece] });
    // Beside the choices it can be shown without hiding them.
    if (innerWidth > innerHeight) board.element.scrollIntoView({ block: "nearest" });
  }

  const buttons = board.tokens.map((token, index) => {
    token.onclick = () => choose(index + 1);
    return button(() => choose(index + 1), { id: `choose-${index + 1}` });
  });
  board.stations.forEach((station, index) => (station.onclick = () => choose(pieceFor(cells[index].id))));
  const takeBack = button(() => change({ pieces: pieces.slice(0, -1) }), { id: "take-back" }, words.takeBack);
  const restart = button(() => change({ pieces: [] }), { id: "restart" }, words.restart);
  const [diceRow, prompt, log] = [html("div.dice-row"), html("h2"), html("ol.log")];
  const standing = html("p.outcome.reached", { role: "status" });

  function show(state: State) {
    const reply = playDice(replay.input, state.pieces);
    if ("refusal" in reply) return;
    const { choices, given_up } = reply.value;
    const frames = reply.value.frames as YutFrame[];
    const step = state.pieces.length === pieces.length + 1 ? 1 : 0;
    pieces = state.pieces;
    const [frame, die] = [frames[pieces.length], pieces.length + 1];
    pieceFor = (cell) =>
      (cell !== "finish" && frame.cells.indexOf(cell) + 1) ||
      (choices.find(({ to }) => to === cell)?.piece ?? 0);
    board.draw({ frame, step }, choices);
    fill(diceRow, diceAndScore(dice, die, frame.score));
    fill(prompt, die <= dice.length ? words.whichPiece(die, dice[die - 1]) : words.noDiceLeft);
    buttons.forEach((element, index) => {
      const choice = choices[index];
      const name = [words.piece(index + 1), ": ", board.label(frame.cells[index])];
      // An allowed choice's own sentence would give its worth away.
      const label = choice?.to ? [name, " → ", board.label(choice.to)] : (choice?.text ?? name);
      fill(set(element, { "aria-disabled": !choice?.to }), pieceBadge(index + 1), label);
    });
    for (const each of [takeBack, restart]) set(each, { "aria-disabled": pieces.length === 0 });
    fill(standing, standingSentences(reply.value, replay.answer));
    fill(log, given_up.map((points, index) => logEntry(frames[index + 1], points)).reverse());
  }

  const panel = [prompt, html("div.pick", buttons), standing, html("div.row", takeBack, restart), log];
  return {
    element: html("div.play", html("div.card", diceRow, board.element), html("div.card.panel", panel)),
    show,
    press: (event) => isShortcut(event) && /^\d$/.test(event.key) && choose(Number(event.key)),
  };
}

function standingSentences({ given_up, reachable, choices }: Played, best: number) {
  const points = given_up.at(-1);
  if (points === undefined) return words.challenge(best);
  const cost = points === 0 ? words.lostNothing : words.lost(points);
  const prospect = reachable === best ? words.canReachBest(best) : words.canReach(reachable, best);
  return [cost, " ", choices.length > 0 ? prospect : words.scored(reachable, best)];
}

function logEntry({ turn, text, choices }: YutFrame, pointsLost: number) {
  if (pointsLost === 0) return html("li", html("b", "✓"), html("span", `${turn}. `, text));
  const best = choices.reduce((a, b) => ((b.best_total ?? 0) > (a.best_total ?? 0) ? b : a));
  const better = html("span.hint", words.better, ": ", best.text);
  return html("li.costly", html("b", `−${pointsLost}`), html("span", `${turn}. `, text, better));
}
