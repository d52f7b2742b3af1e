// The buttons and the timeline.

import { button, fill, html, icon, setAttributes } from "./dom.js";
import { say } from "./language.js";

/** @import { Cursor } from "./cursor.js" */

const ICONS = {
  first: "M5 5h3v14H5zM19 5v14L9 12z",
  "previous-turn": "M11 5l2 2-5 5 5 5-2 2-7-7zM19 5l2 2-5 5 5 5-2 2-7-7z",
  previous: "M14 5l2 2-5 5 5 5-2 2-7-7z",
  play: "M7 4v16l13-8z",
  pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  next: "M10 5L8 7l5 5-5 5 2 2 7-7z",
  "next-turn": "M5 5L3 7l5 5-5 5 2 2 7-7zM13 5l-2 2 5 5-5 5 2 2 7-7z",
  last: "M16 5h3v14h-3zM5 5v14l10-7z",
};
const SPEEDS = [0.5, 1, 2, 4, 16];

/** @param {Cursor} cursor */
export function controls(cursor) {
  return html(
    "div",
    { class: "controls card" },
    transport(cursor),
    timeline(cursor),
    turnField(cursor),
    speedMenu(cursor),
  );
}

/** @param {Cursor} cursor */
function transport(cursor) {
  /** @type {(name: keyof typeof ICONS, label: string, press: () => void) => HTMLElement} */
  const control = (name, label, press) =>
    button({ id: name, class: "square", "aria-label": label, title: label }, press, icon(ICONS[name]));
  const hasTurns = cursor.kind === "stacking";
  const back = [
    control("first", say("Start", "처음으로"), () => cursor.goTo(0)),
    ...(hasTurns
      ? [control("previous-turn", say("Previous turn", "이전 턴"), () => cursor.previousTurn())]
      : []),
    control("previous", say("Previous move", "이전 수"), () => cursor.step(-1)),
  ];
  const onward = [
    control("next", say("Next move", "다음 수"), () => cursor.step(1)),
    ...(hasTurns ? [control("next-turn", say("Next turn", "다음 턴"), () => cursor.nextTurn())] : []),
    control("last", say("End", "끝으로"), () => cursor.goTo(cursor.last)),
  ];
  const play = button({ id: "play", class: "square primary" }, () => cursor.playOrPause(), icon(ICONS.play));
  cursor.follow(() => {
    const label = cursor.isPlaying ? say("Pause", "멈춤") : say("Play", "재생");
    setAttributes(play, { "aria-label": label, title: label });
    // The icon stays the same element, or a click that spans a move would be lost.
    play.querySelector("path")?.setAttribute("d", cursor.isPlaying ? ICONS.pause : ICONS.play);
    // Not `disabled`, which would drop the keyboard's focus at either end.
    for (const each of back) each.setAttribute("aria-disabled", String(cursor.index === 0));
    for (const each of onward) each.setAttribute("aria-disabled", String(cursor.index === cursor.last));
  });
  return html("div", { class: "transport" }, ...back, play, ...onward);
}

/** @param {Cursor} cursor */
function timeline(cursor) {
  const slider = html("input", {
    id: "timeline",
    type: "range",
    min: 0,
    max: cursor.last,
    "aria-label": say("Timeline", "진행 막대"),
  });
  slider.addEventListener("input", () => cursor.goTo(slider.valueAsNumber));
  cursor.follow(() => {
    slider.value = String(cursor.index);
    slider.setAttribute("aria-valuetext", moveName(cursor, cursor.index));
  });
  const element = html("div", { class: "timeline" }, slider);
  if (cursor.partsAt !== null) {
    const mark = html("span", { class: "parting-mark", "aria-hidden": "true" }, "≠");
    mark.style.setProperty("--share", String(cursor.partsAt / Math.max(cursor.last, 1)));
    element.append(mark);
  }
  return element;
}

/** @param {Cursor} cursor */
function turnField(cursor) {
  const [min, max] = [cursor.frames[0].turn, cursor.frames[cursor.last].turn];
  const field = html("input", { id: "turn", type: "number", min, max });
  const show = () => (field.value = String(cursor.frame.turn));
  field.addEventListener("focus", () => cursor.pause());
  field.addEventListener("change", () =>
    field.value === "" ? show() : cursor.goToTurn(field.valueAsNumber),
  );
  cursor.follow(show);
  const name = cursor.kind === "yut" ? say("Die", "주사위") : say("Turn", "턴");
  return html("label", { class: "turn-field" }, name, field, `/ ${cursor.lastTurn}`);
}

/** @param {Cursor} cursor */
function speedMenu(cursor) {
  const options = SPEEDS.map((speed) =>
    html("option", { value: speed, selected: speed === cursor.speed }, `${speed}×`),
  );
  const menu = fill(html("select", { id: "speed", "aria-label": say("Speed", "재생 속도") }), ...options);
  menu.addEventListener("change", () => (cursor.speed = Number(menu.value)));
  return menu;
}

/**
 * @param {Cursor} cursor
 * @param {number} index
 */
export function moveName({ frames, kind }, index) {
  const { turn, piece } = frames[index];
  if (piece === null) return say("Start", "시작");
  if (kind === "yut") return say(`Die ${turn}`, `${turn}번째 주사위`);
  return say(`Turn ${turn}, piece ${piece}`, `${turn}번째 턴, ${piece}번 말`);
}
