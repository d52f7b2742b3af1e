// The state as the fields of a link. docs/playground.md describes them.

import type { Text } from "../generated/types";
import { playDice, solve } from "../generated/wasm/malpan";
import { type State, TABS } from "./state";
import { words } from "./wording";

const FORMAT = 1;

/** The input must be in the problem's own format. */
export function linkFields({ game, input, printed, mistakes, tab, pieces }: State, move?: URLSearchParams) {
  const fields = new URLSearchParams({ v: String(FORMAT), game });
  if (tab !== "replay") fields.set("view", tab);
  if (tab === "play") fields.set("pieces", pieces.join(""));
  if (printed !== "") fields.set("printed", printed);
  for (const mistake of mistakes ?? []) fields.append("mistake", mistake);
  move?.forEach((value, name) => fields.set(name, value));
  // Last, so that a link that was cut short anywhere has no valid input.
  fields.set("input", input.trim().replaceAll(" ", ".").replaceAll("\n", "_"));
  return fields;
}

export function readLink(fields: URLSearchParams): { linked?: State; fault?: Text } {
  const field = (name: string) => fields.get(name) ?? "";
  const tab = TABS.find((name) => name === (fields.get("view") ?? "replay"));
  if (Number(field("v")) > FORMAT) return { fault: words.newerLink };
  if (Number(field("v")) !== FORMAT || !fields.has("input") || !tab || !/^\d*$/.test(field("pieces"))) {
    return { fault: words.changedLink };
  }
  const [game, mistakes, pieces] = [
    field("game"),
    fields.getAll("mistake"),
    [...field("pieces")].map(Number),
  ];
  const solved = solve(game, field("input").replaceAll(".", " ").replaceAll("_", "\n"), mistakes);
  if ("refusal" in solved) return { fault: solved.refusal.message };
  const { input } = solved.value.replay;
  const played = (tab === "play" || pieces.length > 0) && playDice(input, pieces);
  if (played && "refusal" in played) return { fault: played.refusal.message };
  return { linked: { game, input, printed: field("printed"), mistakes, tab, pieces } };
}
