// The saved page: unpacks the data that `page.rs` put into it, and shows it.

import { fill, html } from "./dom.js";
import { cancelFragment, goToFields, moveFields, readFragment, writeFragment } from "./fragment.js";
import { pageHeader } from "./header.js";
import { pressKey } from "./keys.js";
import { read, say } from "./language.js";
import { viewer } from "./viewer.js";

/** @import { Replay } from "./types.js" */

/** @returns {Promise<{ report: string[], replay: Replay }>} */
function unpack() {
  const packed = Uint8Array.from(atob(document.getElementById("data")?.textContent ?? ""), (byte) =>
    byte.charCodeAt(0),
  );
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

/** @param {string[]} paragraphs */
function reportCard(paragraphs) {
  // A paragraph of several lines is an input or an output, whose columns should line up.
  const isListing = (/** @type {string} */ text) => text.trimEnd().includes("\n");
  const sentences = paragraphs.filter((text) => !isListing(text)).map((text) => html("p", {}, text));
  return html(
    "section",
    { class: "report card" },
    html("div", { class: "verdict", tabindex: 0 }, html("h2", {}, say("Report", "채점 결과")), ...sentences),
    ...paragraphs.filter(isListing).map(listing),
  );
}

/** @param {string} text whose first line may be a label, which is not to be copied with the rest */
function listing(text) {
  const label = text.match(/^.*:\n/)?.[0] ?? "";
  return html(
    "figure",
    {},
    label !== "" && html("figcaption", {}, label.trimEnd()),
    html("pre", { tabindex: 0 }, text.slice(label.length)),
  );
}

async function showPage() {
  const { report, replay } = await unpack();
  const main = html("main");
  let shown = viewer(replay);

  function show() {
    const { element, cursor } = shown;
    const input = html(
      "details",
      { class: "input card" },
      html("summary", {}, say("Input", "입력")),
      html("pre", {}, replay.input),
    );
    fill(main, report.length > 0 && reportCard(report), element, input);
    cursor.follow(() => writeFragment(moveFields(cursor)));
  }

  function translate() {
    const { cursor } = shown;
    cursor.pause();
    shown = viewer(replay);
    shown.cursor.goTo(cursor.index);
    show();
  }

  goToFields(shown.cursor, readFragment());
  show();
  // The address is left alone until the first move.
  cancelFragment();
  document.body.append(
    pageHeader(() => `${replay.game} ${read(replay.title)}`, translate),
    main,
  );
  addEventListener("keydown", (event) => pressKey(event, shown.cursor));
  addEventListener("hashchange", () => goToFields(shown.cursor, readFragment()));
}

showPage().catch(() => {
  const message = say(
    "This replay cannot be opened. Either the file is damaged, or the browser is older than 2023.",
    "이 재생을 열 수 없습니다. 파일이 손상되었거나, 브라우저가 2023년 이전 버전입니다.",
  );
  fill(document.body, html("main", {}, html("p", { class: "card", role: "alert" }, message)));
});
