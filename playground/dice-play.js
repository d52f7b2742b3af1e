// 17825, played by the user, with the points that each choice gave up.

import { button, fill, html } from "./dom.js";
import { playDice } from "./engine.js";
import { read, say } from "./language.js";
import { cellLabel, pieceBadge, yutBoard } from "./yut-board.js";
import { diceRow } from "./yut-scene.js";

/** @import { Change, Played, State } from "./messages.js" */
/** @import { Replay, YutBoard, YutFrame } from "./types.js" */

/**
 * @param {Replay} replay
 * @param {YutBoard} board
 * @param {Change} change
 */
export function dicePlay({ input, answer, frames }, board, change) {
  const pieceCount = /** @type {YutFrame} */ (frames[0]).cells.length;
  const drawing = yutBoard(board, pieceCount);
  const labels = new Map(board.cells.map((cell) => [cell.id, cellLabel(cell)]));
  /** @type {number[]} */
  let pieces = [];

  /** @param {number} piece */
  function choose(piece) {
    const next = [...pieces, piece];
    if (playDice(input, next).value) change({ pieces: next });
  }

  const buttons = Array.from({ length: pieceCount }, (_, index) =>
    button({ id: `choose-${index + 1}` }, () => choose(index + 1)),
  );
  drawing.element
    .querySelectorAll(".piece")
    .forEach((token, index) => token.addEventListener("click", () => choose(index + 1)));
  const undo = button(
    { id: "undo" },
    () => change({ pieces: pieces.slice(0, -1) }),
    say("Take back", "무르기"),
  );
  const restart = button({ id: "restart" }, () => change({ pieces: [] }), say("Start again", "처음부터"));
  const [dice, prompt, log] = [html("div"), html("h2"), html("ol", { class: "log" })];
  const standing = html("p", { class: "outcome reached", role: "status" });

  return {
    element: html(
      "div",
      { class: "play" },
      html("div", { class: "card" }, dice, drawing.element),
      html(
        "div",
        { class: "card panel" },
        prompt,
        html("div", { class: "pick" }, ...buttons),
        standing,
        html("div", { class: "row" }, undo, restart),
        log,
      ),
    ),
    /** @param {State} state */
    show(state) {
      const played = playDice(input, state.pieces).value;
      if (!played) return;
      const step = state.pieces.length === pieces.length + 1 ? 1 : 0;
      pieces = state.pieces;
      const [frame, die] = [played.frames[pieces.length], pieces.length + 1];
      const steps = board.dice[die - 1];
      drawing.draw({ frame, step }, played.choices);
      fill(dice, diceRow(board.dice, die, frame.score));
      fill(
        prompt,
        steps
          ? say(
              `Die ${die} shows ${steps}. Which piece moves?`,
              `${die}번째 주사위의 눈은 ${steps}입니다. 어느 말을 옮길까요?`,
            )
          : say("All the dice are used.", "주사위를 모두 썼습니다."),
      );
      buttons.forEach((element, index) => {
        const [choice, from] = [played.choices[index], labels.get(frame.cells[index])];
        const name = say(`Piece ${index + 1}: ${from}`, `${index + 1}번 말: ${from}`);
        // An allowed choice's own sentence would give its worth away.
        fill(
          element,
          pieceBadge(index + 1),
          !choice ? name : choice.to ? `${name} → ${labels.get(choice.to)}` : read(choice.text),
        );
        element.setAttribute("aria-disabled", String(!choice?.to));
      });
      for (const each of [undo, restart]) each.setAttribute("aria-disabled", String(pieces.length === 0));
      fill(standing, standingText(played, answer));
      fill(
        log,
        ...played.given_up.map((points, index) => logEntry(played.frames[index + 1], points)).reverse(),
      );
    },
    /** @param {KeyboardEvent} event */
    press(event) {
      const isTyping = /** @type {Element} */ (event.target).matches("input, textarea, select");
      if (isTyping || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      if (/^\d$/.test(event.key)) choose(Number(event.key));
    },
  };
}

/**
 * @param {Played} played
 * @param {number} best
 */
function standingText({ given_up, reachable, choices }, best) {
  const points = given_up.at(-1);
  if (points === undefined)
    return say(
      `Can you reach the best total, ${best}? The keys 1 to 4 choose a piece too.`,
      `최고 점수 ${best}점에 도전해 보세요. 1~4 키로도 말을 고를 수 있습니다.`,
    );
  const move =
    points === 0
      ? say("That move gave up nothing.", "이번 수로 놓친 점수는 없습니다.")
      : say(
          `That move gave up ${points} ${points === 1 ? "point" : "points"}.`,
          `이번 수로 ${points}점을 놓쳤습니다.`,
        );
  const prospect =
    reachable === best
      ? say(`You can still reach the best score, ${best}.`, `아직 최고 점수 ${best}점을 낼 수 있습니다.`)
      : say(
          `You can still reach ${reachable} of the best ${best}.`,
          `최고 ${best}점 중 ${reachable}점까지 낼 수 있습니다.`,
        );
  const total =
    choices.length > 0
      ? prospect
      : say(`You scored ${reachable} of the best ${best}.`, `최고 ${best}점 중 ${reachable}점을 냈습니다.`);
  return `${move} ${total}`;
}

/**
 * @param {YutFrame} frame
 * @param {number} points given up
 */
function logEntry({ turn, text, choices }, points) {
  const best = choices.reduce((a, b) => ((b.best_total ?? 0) > (a.best_total ?? 0) ? b : a));
  return html(
    "li",
    { class: points > 0 && "costly" },
    html("b", {}, points > 0 ? `−${points}` : "✓"),
    html(
      "span",
      {},
      `${turn}. ${read(text)}`,
      points > 0 && html("span", { class: "hint" }, say("Better: ", "더 좋은 수: "), read(best.text)),
    ),
  );
}
