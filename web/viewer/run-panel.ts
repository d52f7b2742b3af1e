// One game at the cursor: its board, the move's sentence, and how the game turns out.

import { fill, html, set } from "../common/dom";
import type { Replay, Run } from "../generated/types";
import type { Cursor } from "./cursor";
import { words } from "./wording";

/** `run` is the replay itself, or its mistaken game. */
export function runPanel(replay: Replay, run: Run, cursor: Cursor) {
  const { mistaken } = replay;
  const isMistaken = run === mistaken;
  const rival = isMistaken ? replay : mistaken;
  const last = run.frames.length - 1;
  const picture = cursor.drawing.picture(run.frames[0]);
  const [place, sentence, outcome] = [
    html("p.place"),
    html("p.sentence"),
    html("p.outcome", run.outcome.text),
  ];
  const showsParting = cursor.drawing.hasOnePlay || mistaken?.shows_in_mistaken === isMistaken;

  // A game that loops, or that ends too late, goes on after the last move that is shown.
  const overLabel = ["loops", "ends-late", "undecided"].includes(run.outcome.kind)
    ? words.goesOnAfter
    : words.lastMove;

  // Where the games part only by stopping, their boards are the same.
  const stopSign = html("p.stop-sign", { hidden: true });
  const stopsAt = Math.min(last, (rival?.frames.length ?? 0) - 1);
  const partsByStopping = cursor.drawing.hasOnePlay && stopsAt === cursor.partsAt;

  // The mistaken game cannot show a move that the mistake forbids, so the true one says what would happen.
  const instead =
    mistaken &&
    !isMistaken &&
    !mistaken.shows_in_mistaken &&
    html("p.stop-sign.instead", words.withTheMistake, ": ", mistaken.mistakes[0]?.behaviour);

  let drawn = -1;
  cursor.follow((step) => {
    set(sentence, { "aria-live": cursor.isPlaying ? "off" : "polite" });
    if (drawn === cursor.index) return;
    drawn = cursor.index;
    const index = Math.min(cursor.index, last);
    const isOver = cursor.index > last;
    const [frame, before] = [run.frames[index], run.frames[index - 1]];
    const other = rival?.frames[index];
    const disputed = cursor.index === cursor.partsAt ? mistaken?.disputed : [];
    picture.draw({ frame, before, disputed, ...(isOver ? { step: 0 } : { step, other }) });
    const parting =
      showsParting && cursor.index === cursor.partsAt && html("span.differs", " ", words.partsHere);
    fill(place, isOver && [overLabel, ": "], cursor.moveName(index), parting);
    fill(sentence, isOver ? run.outcome.text : frame.text);
    if (instead) instead.hidden = cursor.index !== cursor.partsAt;
    stopSign.hidden = !partsByStopping || cursor.index !== stopsAt;
    fill(stopSign, index < last ? words.goesOn : words.stopsHere(run.answer));
    outcome.classList.toggle("reached", index === last);
  });

  const name = mistaken && html("span", isMistaken ? words.mistakenGame : words.trueGame);
  return html(
    isMistaken ? "section.run.card.mistaken" : "section.run.card",
    html(
      "h2",
      name,
      html("span.answer", isMistaken ? words.prints : words.answer, " ", html("b", run.answer)),
    ),
    html("div.picture", stopSign, picture.board),
    html("div.telling", place, sentence),
    html("div.details", instead, picture.details),
    outcome,
  );
}
