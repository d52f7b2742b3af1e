// The judge's report. It brings all its sentences along.

import "./report.css";
import { html } from "../common/dom";
import type { Block, DiffRow, Report } from "../generated/types";
import { mistakeName, withCode } from "../viewer/mistake";

/** The table of variables has them all. */
const MOST_DIFFERENCES = 3;

export function reportCard({ program, verdict, verdict_title, details, sections }: Report) {
  const heading = html("h2", html("bdi", program), ": ", html(`span.${verdict}`, verdict_title));
  const drawn = sections.map((blocks) => blocks.flatMap(drawBlock));
  const groups = drawn.map((blocks) => blocks.length > 0 && html("div.blocks", blocks));
  return html("section.report.card", html("header", heading, html("p.hint", details)), groups);
}

function diffRow({ number, sign, code }: DiffRow) {
  const text = `${`${number ?? ""}`.padStart(3)} ${sign} ${code}\n`;
  return html(sign === "+" ? "ins" : sign === "-" ? "del" : "span", text);
}

function drawBlock(block: Block): HTMLElement | HTMLElement[] {
  switch (block.kind) {
    case "paragraph":
    case "remark":
    case "truemove":
      return html("p", withCode(block.text));
    case "answers":
      return block.answers.map(([label, number]) => html("dl", html("dt", label), html("dd", number)));
    case "differences":
      return block.differences
        .slice(0, MOST_DIFFERENCES)
        .map(({ place, actual, expected }) =>
          html("p.difference", html("code", place), html("span", actual), html("span", expected)),
        );
    case "lines":
      return block.lines.map(({ number, code, remark }) =>
        html("p.difference", html("code", `${number} | ${code}`), html("span.hint", remark)),
      );
    case "fix":
      return html(
        "figure.fix",
        html("figcaption", block.text),
        html("pre", { tabindex: 0 }, block.rows.map(diffRow)),
      );
    case "afterwards":
      return html("div.blocks.afterwards", block.blocks.flatMap(drawBlock));
    case "fact":
      return html("dl", html("dt", block.label), html("dd", block.value));
    case "mistake":
      return html("dl", html("dt", block.label), html("dd", mistakeName(block.mistake)));
    case "input":
    case "quote":
      return html(
        `figure.${block.kind}`,
        html("figcaption", block.label),
        html("pre", { tabindex: 0 }, block.text),
      );
    case "comparison":
      // The viewer under the report shows the two games.
      return [];
  }
}
