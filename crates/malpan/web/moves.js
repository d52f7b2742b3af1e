// The list of moves. Only the rows in view exist, so 10,000 moves cost no more than 20.

import { fill, html, setAttributes } from "./dom.js";
import { read, say } from "./language.js";

/** @import { Cursor } from "./cursor.js" */
/** @import { Run } from "./types.js" */

const SPARE_ROWS = 3;

/**
 * @param {Cursor} cursor
 * @param {Run[]} runs a column each
 */
export function moveList(cursor, runs) {
  const title = say("Moves", "이동 목록");
  const sheet = html("div", { class: "sheet" });
  sheet.style.setProperty("--rows", String(cursor.frames.length));
  const list = html("div", { class: "moves", role: "listbox", tabindex: 0, "aria-label": title }, sheet);
  /** @type {Map<number, HTMLElement>} */
  const rows = new Map();
  const rowHeight = () => sheet.offsetHeight / cursor.frames.length;

  /** @param {number} index */
  function makeRow(index) {
    const { turn } = cursor.frames[index];
    const opensTurn = turn !== cursor.frames[index - 1]?.turn;
    const sentences = runs.map(({ frames }) => (frames[index] ? read(frames[index].text) : "—"));
    const row = html(
      "div",
      {
        id: `move-${index}`,
        class: opensTurn ? "opens-turn" : null,
        role: "option",
        "aria-posinset": index + 1,
        "aria-setsize": cursor.frames.length,
      },
      html("b", {}, String(turn), index === cursor.partsAt && html("span", { class: "differs" }, "≠")),
      ...sentences.map((sentence) => html("span", { class: "said", title: sentence }, sentence)),
    );
    row.style.setProperty("--row", String(index));
    row.addEventListener("click", () => cursor.goTo(index));
    return row;
  }

  function drawRows() {
    const height = rowHeight();
    if (height === 0) return;
    const first = Math.max(0, Math.floor(list.scrollTop / height) - SPARE_ROWS);
    const last = Math.min(cursor.last, Math.ceil((list.scrollTop + list.clientHeight) / height) + SPARE_ROWS);
    for (const [index, row] of rows) {
      if (index >= first && index <= last) continue;
      row.remove();
      rows.delete(index);
    }
    for (let index = last; index >= first; index--) {
      const row = rows.get(index) ?? sheet.insertBefore(makeRow(index), rows.get(index + 1) ?? null);
      rows.set(index, setAttributes(row, { "aria-selected": String(index === cursor.index) }));
    }
    setAttributes(list, { "aria-activedescendant": rows.get(cursor.index)?.id });
  }

  function showCurrent() {
    const height = rowHeight();
    const top = cursor.index * height;
    list.scrollTop = Math.max(top + 2 * height - list.clientHeight, Math.min(list.scrollTop, top - height));
    drawRows();
  }

  list.addEventListener("scroll", drawRows);
  new ResizeObserver(showCurrent).observe(list);
  cursor.follow(showCurrent);
  return fill(html("section", { class: "move-list card" }), html("h2", {}, title), list);
}
