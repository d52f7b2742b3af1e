// The input, as text and in an editor, with its answer or what is wrong with it.

import { button, fill, html, set } from "../common/dom";
import type { Refusal, Reply, Solved } from "../generated/types";
import { randomInput } from "../generated/wasm/malpan";
import { EXTRAS } from "./games";
import { lineNumbers } from "./line-numbers";
import { type Change, exampleOf } from "./state";
import { typedIn } from "./undo";
import { words } from "./wording";

export function inputPanel(game: string, change: Change) {
  const example = exampleOf(game);
  const box = html(
    "textarea",
    { id: "input", rows: Math.max(2, example.trim().split("\n").length), placeholder: words.paste },
    { spellcheck: "false", autocapitalize: "off", wrap: "off", "aria-describedby": "verdict" },
  );
  const numbers = lineNumbers(box);
  box.oninput = (event) => change({ input: box.value }, typedIn(event));
  const verdict = html("div", { id: "verdict", role: "status" });
  const editor = EXTRAS[game]?.editor((input) => change({ input }));
  const editorBox = html("div");
  const heading = html(
    "div.row",
    html("h2", html("label", { for: "input" }, words.input)),
    button(() => change({ input: example }), { id: "example" }, words.example),
    button(
      () => change({ input: randomInput(game, Math.random() * 2 ** 32) }),
      { id: "random" },
      words.random,
    ),
  );

  function show(input: string, solved: Reply<Solved>) {
    if (box.value !== input) box.value = input;
    set(box, { "aria-invalid": "refusal" in solved });
    numbers.show("refusal" in solved ? solved.refusal.place?.line : undefined);
    // Editing the last good input would overwrite the text that is being fixed.
    editorBox.inert = "refusal" in solved;
    if ("refusal" in solved) return void fill(verdict, fault(solved.refusal));

    const { replay, skipped_lines } = solved.value;
    const note = skipped_lines > 0 && html("p.hint", words.skipped(skipped_lines));
    fill(verdict, html("p.answer", words.answer, " ", html("b", replay.answer)), note);
    editor?.show(replay);
    if (!editorBox.firstChild) fill(editorBox, editor?.element);
  }
  return { element: html("section.card.panel", heading, numbers.element, verdict, editorBox), show };
}

function fault({ message, advice, place }: Refusal) {
  return html(
    "div.fault",
    html("p.cause", message),
    place && html("p.hint", words.place(place.line, place.column)),
    place && html("pre", place.before, html("mark", place.marked || " "), place.after),
    advice && html("p", advice),
  );
}
