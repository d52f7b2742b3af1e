// The game that a report is about, with the program's variables beside it.

import { type Child, html } from "../common/dom";
import type { Replay, Report } from "../generated/types";
import { viewer } from "../viewer/viewer";
import { variables } from "./sheet";

/** It opens at `move` if the game has that move, and otherwise where the report points. */
export function reportedGame(replay: Replay, report: Report | null, move: URLSearchParams, source?: Child) {
  const { element, cursor } = viewer(replay);
  const { sheet, opens_at } = report ?? {};
  if (!cursor.goToFields(move)) {
    if (sheet && sheet.frame !== null) cursor.goTo(sheet.frame);
    if (opens_at) cursor.goToFields(new URLSearchParams({ turn: `${opens_at[0]}`, piece: `${opens_at[1]}` }));
  }
  const table = sheet && sheet.moves.length > 0 && variables(sheet, cursor);
  const aside = (table || source) && html("div.sheet", source);
  if (table && aside) dock(table, aside, element.querySelector(".controls")!);
  return { element: aside ? html("div.beside", element, aside) : element, cursor };
}

/** With no room beside the board, the variables stay on the screen together with the controls. */
function dock(table: HTMLElement, beside: Element, controls: Element) {
  const narrow = matchMedia("(width < 60rem) and (height >= 30rem)");
  const place = () => (narrow.matches ? controls : beside).prepend(table);
  narrow.onchange = place;
  place();
}
