// The numbers beside a text box, since errors cite them.

import { DECORATION, fill, html } from "../common/dom";

/** No input has nearly so many lines. */
const MOST = 999;

export function lineNumbers(box: HTMLTextAreaElement) {
  const column = html("div");
  const gutter = html("div.gutter", DECORATION, column);
  box.onscroll = () => (column.style.translate = `0 ${-box.scrollTop}px`);

  function show(faulty?: number) {
    const lines = box.value.split("\n", MOST);
    fill(
      column,
      lines.map((_, index) => html(index + 1 === faulty ? "b" : "span", index + 1)),
    );
  }
  return { element: html("div.numbered", box, gutter), show };
}
