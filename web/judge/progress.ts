// What the judge is doing. It changes up to thousands of times a second, so it is drawn once a frame.

import { fill, html, set } from "../common/dom";
import type { Text } from "../generated/types";
import { words } from "./wording";

export interface Progress {
  stage: Text;
  share?: number | null;
  detail?: Text;
}

export function progressPanel() {
  const [stage, detail] = [html("p.stage-name", { role: "status" }), html("p.hint", { id: "so-far" })];
  const bar = html("progress", { max: 1 });
  const element = html("section.progress.card", { hidden: true }, stage, bar, detail);
  let [latest, frame]: [Progress | undefined, number] = [undefined, 0];

  function draw() {
    if (!latest) return;
    // A screen reader would repeat a text that is put there again.
    const name = html("span", latest.stage);
    if (stage.textContent !== name.textContent) fill(stage, name);
    set(bar, { value: latest.share, "aria-label": words.progress });
    fill(detail, latest.detail);
  }

  function show(progress: Progress | undefined) {
    const isFirst = !latest;
    latest = progress;
    element.hidden = !progress;
    cancelAnimationFrame(frame);
    if (isFirst) draw();
    else frame = requestAnimationFrame(draw);
  }
  return { element, show, translate: draw };
}
