// What is said beside two games: where they part, and the mistakes.

import { button, html } from "./dom.js";
import { read, say } from "./language.js";

/** @import { Cursor } from "./cursor.js" */
/** @import { Mistake, Mistaken, Text } from "./types.js" */

/**
 * As on the command line.
 * @param {Mistake} mistake
 */
export function spelling({ id, parameters }) {
  return [id, ...parameters].join(":");
}

/**
 * @param {Mistaken} mistaken
 * @param {Cursor} cursor
 */
export function comparison({ parting, mistakes }, cursor) {
  return html(
    "section",
    { class: "comparison card" },
    ...mistakes.map((mistake) =>
      html("p", { class: "gist" }, html("code", {}, spelling(mistake)), " ", read(mistake.behaviour)),
    ),
    html("p", { class: "parting" }, read(parting)),
    cursor.partsAt !== null &&
      button(
        { id: "to-parting" },
        () => cursor.goToParting(),
        say("≠ Go to where they part", "≠ 갈라지는 곳으로"),
      ),
    ...mistakes.map(explanation),
  );
}

/** @param {Mistake} mistake */
function explanation(mistake) {
  return html(
    "div",
    { class: "explanation" },
    html("h2", {}, html("code", {}, spelling(mistake))),
    html(
      "dl",
      {},
      html("dt", {}, say("Mistake", "실수")),
      definition(mistake.behaviour),
      html("dt", {}, say("True rule", "올바른 규칙")),
      definition(mistake.rule),
      html("dt", {}, say("Check", "확인할 곳")),
      definition(mistake.look),
    ),
  );
}

/** @param {Text} text in which code stands between backticks */
function definition(text) {
  const parts = read(text).split("`");
  return html("dd", {}, ...parts.map((part, index) => (index % 2 ? html("code", {}, part) : part)));
}
