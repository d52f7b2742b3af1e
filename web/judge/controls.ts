// The rows above and below the editor.

import { button, fill, html, set } from "../common/dom";
import { text } from "../common/language";
import type { Text } from "../generated/types";
import { listGames } from "../generated/wasm/malpan";
import type { Choices } from "./draft";
import { NAMES } from "./language";
import { words } from "./wording";

export interface Actions {
  choose(changes: Partial<Choices>): void;
  open(files: File[]): void;
  example(): void;
  judge(): void;
  stop(): void;
}

/** What "Automatic" stands for at present. */
export interface Recognised {
  game?: string | null;
  language?: string;
}

function menu(
  name: "game" | "extension",
  label: Text,
  options: [string, Text | string][],
  { choose }: Actions,
) {
  const automatic = html("option", { value: "" });
  const others = options.map(([value, title]) => html("option", { value }, title));
  const select = html("select", { id: `choose-${name}` }, automatic, others);
  select.onchange = () => choose({ [name]: select.value });
  function show(value: string, recognised?: string | null) {
    fill(automatic, recognised ? words.recognised(recognised) : words.automatic);
    select.value = value;
  }
  return { element: html("label", html("span.hint", label), select), show };
}

/** In the page's language. For another language, make others. */
export function controls(actions: Actions) {
  const titled = listGames().map(({ game, title }): [string, Text] => {
    return [game, text(`${game} ${title.en}`, `${game} ${title.ko}`)];
  });
  const game = menu("game", words.problem, titled, actions);
  const language = menu("extension", words.language, Object.entries(NAMES), actions);
  const picker = html("input", { type: "file", id: "file", hidden: true });
  picker.onchange = () => {
    if (picker.files?.length) actions.open([...picker.files]);
    // Or opening the same file again would do nothing.
    picker.value = "";
  };
  const above = html(
    "div.row.source-tools",
    html(
      "div.row",
      button(() => picker.click(), { id: "open" }, words.open),
      picker,
      button(actions.example, { id: "example-program" }, words.example),
    ),
    html("div.row", game.element, language.element),
  );

  const judge = button(actions.judge, { id: "judge", class: "primary" }, words.judge);
  const stop = button(actions.stop, { id: "stop" }, words.stop);
  const hint = html("input", { type: "checkbox", id: "hint" });
  hint.onchange = () => actions.choose({ wantsHint: hint.checked });
  const below = html("div.row.go", judge, stop, html("label", hint, words.hintOnly));

  function show(choices: Choices, recognised: Recognised, isBusy: boolean, isUnderWay: boolean) {
    game.show(choices.game, recognised.game);
    language.show(choices.extension, recognised.language);
    hint.checked = choices.wantsHint;
    set(judge, { "aria-disabled": isUnderWay });
    set(stop, { "aria-disabled": !isBusy });
  }
  return { above, below, show };
}
