// The state as the fields of a URL fragment. docs/playground.md describes them.

import { playDice, solve } from "./engine.js";

/** @import { Reply, State } from "./messages.js" */

const FORMAT = 1;

/**
 * @param {State} state with an input in the problem's own format
 * @param {Record<string, string>} move
 */
export function linkFields({ game, input, printed, mistakes, view, pieces }, move) {
  const fields = new URLSearchParams({ v: String(FORMAT), game });
  if (view !== "replay") fields.set("view", view);
  if (view === "play") fields.set("pieces", pieces.join(""));
  if (printed !== "") fields.set("printed", printed);
  for (const mistake of mistakes) fields.append("mistake", mistake);
  for (const [name, value] of Object.entries(move)) fields.set(name, value);
  // Last, so that a link that was cut short anywhere has no valid input.
  fields.set("input", input.trim().replaceAll(" ", ".").replaceAll("\n", "_"));
  return fields;
}

/**
 * @param {URLSearchParams} fields
 * @returns {Reply<State>}
 */
export function linkedState(fields) {
  /** @type {(en: string, ko: string) => Reply<State>} */
  const refuse = (en, ko) => ({ refusal: { message: { en, ko } } });
  const field = (/** @type {string} */ name) => fields.get(name) ?? "";
  if (Number(field("v")) > FORMAT) {
    return refuse("It was made by a newer version of this page.", "더 최신 버전에서 만든 링크입니다.");
  }
  const view = fields.get("view") ?? "replay";
  const isView = view === "replay" || view === "gallery" || view === "play";
  if (Number(field("v")) !== FORMAT || !fields.has("input") || !isView || !/^\d*$/.test(field("pieces"))) {
    return refuse("A part of it is missing or was changed.", "링크의 일부가 빠졌거나 바뀌었습니다.");
  }
  const [game, mistakes, pieces] = [
    field("game"),
    fields.getAll("mistake"),
    [...field("pieces")].map(Number),
  ];
  const solved = solve(game, field("input").replaceAll(".", " ").replaceAll("_", "\n"), mistakes);
  if (solved.refusal) return solved;
  const { input } = solved.value.replay;
  const refusal = (view === "play" || pieces.length > 0) && playDice(input, pieces).refusal;
  return refusal
    ? { refusal }
    : { value: { game, input, printed: field("printed"), mistakes, view, pieces } };
}
