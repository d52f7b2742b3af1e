// The learner's program and choices, which the browser keeps.

import { keep, recall } from "../common/storage";
import { listingOf } from "../playground/state";
import { isJudgedHere } from "./language";

const FORMAT = 1;

export interface Choices {
  /** The file that was opened, until something else takes its place. */
  fileName: string;
  /** These two are empty if they are to be recognised. */
  game: string;
  extension: string;
  wantsHint: boolean;
}

/** This tab's own, or else the last that any tab had. */
export function recallDraft(): { editor: unknown; choices: Choices } {
  const drafts = (["sessionStorage", "localStorage"] as const).map((store) =>
    Object(recall(store, "program")),
  );
  const { editor, fileName, game, extension, wantsHint } =
    drafts.find(({ format }) => format === FORMAT) ?? {};
  const choices = {
    fileName: String(fileName ?? ""),
    game: listingOf(game) ? game : "",
    extension: isJudgedHere(extension) ? extension : "",
    wantsHint: wantsHint === true,
  };
  return { editor, choices };
}

export function keepDraft(editor: { doc: string; history?: unknown }, choices: Choices) {
  // A long history must not take the room that the program itself needs.
  const kept = JSON.stringify(editor).length < 1 << 20 ? editor : { doc: editor.doc };
  for (const store of ["sessionStorage", "localStorage"] as const) {
    keep(store, "program", { format: FORMAT, editor: kept, ...choices });
  }
}
