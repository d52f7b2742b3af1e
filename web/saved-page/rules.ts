// A game's rules, each with the board before and after a move that shows it.

import "./rules.css";
import { html } from "../common/dom";
import { words } from "../common/wording";
import type { Board, Frame, Text } from "../generated/types";
import { drawingOf } from "../viewer/games";
import { withCode } from "../viewer/mistake";

type Lesson = { title: Text; text: Text; picture: [Board, [Frame, Frame]] | null };
export type Rules = { game: string; title: Text; lessons: Lesson[] };

export function ruleCards({ game, lessons }: Rules) {
  const address = `https://www.acmicpc.net/problem/${game}`;
  const board = lessons.find(({ picture }) => picture)?.picture?.[0];
  return [
    html("p.legend", html("a", { href: address }, address), board && drawingOf(board).legend()),
    lessons.map(({ title, text, picture }) =>
      html("section.lesson.card", html("h2", title), html("p", withCode(text)), picture && move(...picture)),
    ),
  ];
}

function move(board: Board, [before, after]: [Frame, Frame]) {
  const [first, second] = [before, after].map((frame) => drawingOf(board).picture(frame));
  // The earlier frame is there for its state, so the marks of its own move go.
  first.draw({ frame: { ...before, piece: null, go: null, path: [], choices: [] } as Frame, step: 0 });
  second.draw({ frame: after, before, step: 0 });
  return html(
    "div.move",
    html("figure", html("figcaption", words.before), first.board),
    html("figure", html("figcaption", words.after), second.board),
    html("div", html("p", after.text), second.details),
  );
}
