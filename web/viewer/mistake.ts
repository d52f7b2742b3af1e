// A mistake's name and its explanation.

import { html } from "../common/dom";
import { read } from "../common/language";
import type { Mistake, Text } from "../generated/types";
import { words } from "./wording";

/** As on the command line. */
export const spelling = ({ id, parameters }: Mistake) => [id, ...parameters].join(":");

/** An id is English, so in Korean the title comes first. */
export function mistakeName(mistake: Mistake) {
  const parts = [html("code", spelling(mistake)), " ", mistake.title];
  return html("span.mistake-name", document.documentElement.lang === "ko" ? parts.toReversed() : parts);
}

/** Our sentences put code between backticks. */
export function withCode(sentence: Text) {
  const parts = read(sentence).split("`");
  return parts.map((part, index) => (index % 2 ? html("code", part) : part));
}

export function explanation(mistake: Mistake) {
  const { behaviour, rule, look } = mistake;
  const entry = (label: Text, sentence: Text) => [html("dt", label), html("dd", withCode(sentence))];
  const entries = [entry(words.mistake, behaviour), entry(words.trueRule, rule), entry(words.check, look)];
  return html("div.explanation", html("h2", mistakeName(mistake)), html("dl", entries));
}
