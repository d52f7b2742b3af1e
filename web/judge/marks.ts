// Lines of the editor that a report points to. A mark follows its line while the learner edits.

import { StateEffect, StateField, type Text as Document } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Report } from "../generated/types";

export const setMarks = StateEffect.define<number[]>();

const MARK = Decoration.line({ class: "suspect" });

function marksIn(document: Document, lines: number[]) {
  const present = lines.filter((line) => line >= 1 && line <= document.lines);
  return Decoration.set(
    present.map((line) => MARK.range(document.line(line).from)),
    true,
  );
}

export const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(old, { effects, changes, newDoc }) {
    const lines = effects.findLast((effect) => effect.is(setMarks))?.value;
    return lines ? marksIn(newDoc, lines) : old.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** The report's own lines, or else the first that the compiler names. */
export function linesOf({ lines, verdict, message }: Report) {
  const [, inC, inPython] =
    /^main\.\w+:(\d+):\d+: .*error|File "main\.py", line (\d+)/m.exec(message ?? "") ?? [];
  return verdict === "compile-error" ? [Number(inC ?? inPython ?? 0)] : lines;
}
