// Every known mistake of a game, with the smallest input that we have for it.

import { DECORATION, button, html } from "../common/dom";
import { keepForBack } from "../common/fragment";
import { listExhibits } from "../generated/wasm/malpan";
import { drawingOf } from "../viewer/games";
import { mistakeName, spelling } from "../viewer/mistake";
import type { Change } from "./state";
import { words } from "./wording";

export function gallery(game: string, change: Change) {
  const cards = listExhibits(game).map(({ mistake, input, answer, printed, board, start }) => {
    const card = button(
      () => {
        keepForBack();
        change({ input, mistakes: [spelling(mistake)], printed: "", tab: "replay" });
      },
      { class: "card" },
      mistakeName(mistake),
      html("span.behaviour", mistake.behaviour),
      html("span.thumbnail", DECORATION, drawingOf(board).thumbnail(start)),
      html("b", words.exhibit(answer, printed)),
    );
    return html("li", card);
  });
  return html("ul.gallery", cards);
}
