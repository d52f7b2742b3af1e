// The learner's variables at the cursor's move, and their source with the suspect lines marked.

import "./sheet.css";
import { button, fill, html } from "../common/dom";
import type { Row, Sheet } from "../generated/types";
import type { Cursor } from "../viewer/cursor";
import { words } from "./wording";

export function variables({ moves, first, frame }: Sheet, cursor: Cursor) {
  const [move, content] = [html("span.hint"), html("div.scrolls", { tabindex: 0 })];
  cursor.follow(() => {
    const rows: Row[] | undefined = moves[cursor.index - first];
    fill(move, cursor.moveName());
    fill(content, rows ? table(rows) : html("p.hint", words.notRecorded));
  });
  const toFirst =
    frame !== null &&
    frame <= cursor.last &&
    button(() => cursor.goTo(frame), { id: "to-lapse" }, words.toFirst);
  return html("section.variables.card", html("header", html("h2", words.variables), move, toFirst), content);
}

function table(rows: Row[]) {
  const isWrong = (row: Row) => row.actual !== row.expected;
  const drawn = (row: Row) =>
    html(
      isWrong(row) ? "tr.wrong" : "tr",
      html("th", { scope: "row" }, row.place),
      html("td", row.actual, isWrong(row) && html("b", " \u2260 ", words.differs)),
      html("td", row.expected),
    );
  const heads = [words.place, words.actual, words.expected].map((head) => html("th", { scope: "col" }, head));
  const wrongFirst = rows.toSorted((a, b) => Number(isWrong(b)) - Number(isWrong(a)));
  return html("table", html("thead", html("tr", heads)), html("tbody", wrongFirst.map(drawn)));
}

export function listing(text: string, marked: number[]) {
  const line = (code: string, index: number) =>
    html("li", marked.includes(index + 1) ? html("mark", code) : code);
  const list = html("ol", text.trimEnd().split("\n").map(line));
  const scroller = html("div.scrolls", { tabindex: 0 }, list);
  // It has no height until it is on the page.
  requestAnimationFrame(() => {
    const best = list.children[(marked[0] ?? 1) - 1] as HTMLElement;
    scroller.scrollTop = best.offsetTop - scroller.clientHeight / 2;
  });
  return html("section.source.card", html("h2", words.source), scroller);
}
