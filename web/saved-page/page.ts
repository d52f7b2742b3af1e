// Unpacks the data that the command put into the page, and shows it.

import "../common/base.css";
import "./class.css";
import { fill, html } from "../common/dom";
import { cancelFragment, readFragment, writeFragment } from "../common/fragment";
import { pageHeader } from "../common/header";
import { settleLanguage } from "../common/language";
import { words } from "../common/wording";
import type { Replay, Report } from "../generated/types";
import { reportedGame } from "../report/game";
import { reportCard } from "../report/report";
import { listing } from "../report/sheet";
import type { Cursor } from "../viewer/cursor";
import { pressKey } from "../viewer/keys";
import { type Rules, ruleCards } from "./rules";

type Game = { report: Report | null; replay: Replay | null };

/** A class's index has no data, since its markup is in the page already. */
function unpack(): Promise<Game | Rules | null> {
  const packed = Uint8Array.from(atob(document.getElementById("data")!.textContent), (byte) =>
    byte.charCodeAt(0),
  );
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

function showRules(rules: Rules) {
  const main = html("main");
  const draw = () => fill(main, ruleCards(rules));
  document.body.append(pageHeader([rules.game, " ", rules.title], draw), draw());
}

function showGame({ report, replay }: Game) {
  const main = html("main");
  let cursor: Cursor | undefined;

  function draw() {
    const move = cursor?.toFields() ?? readFragment();
    cursor?.pause();
    fill(main, report && reportCard(report));
    const source = report?.sheet && listing(report.sheet.source, report.lines);
    if (!replay) return void (source && main.append(html("div.sheet", source)));
    const shown = reportedGame(replay, report, move, source);
    main.append(
      shown.element,
      html("details.input.card", html("summary", words.input), html("pre", replay.input)),
    );
    cursor = shown.cursor;
    cursor.follow(() => writeFragment(shown.cursor.toFields()));
  }

  draw();
  // The address is left alone until the first move.
  cancelFragment();
  const title = replay ? [replay.game, " ", replay.title] : [report?.game, " ", words.report];
  document.body.append(pageHeader(title, draw), main);
  addEventListener("keydown", (event) => cursor && pressKey(event, cursor));
  addEventListener("hashchange", () => cursor?.goToFields(readFragment()));
}

settleLanguage(document.documentElement.lang);
try {
  const data = await unpack();
  if (!data) document.body.prepend(pageHeader(words.classReport, () => {}));
  else if ("lessons" in data) showRules(data);
  else showGame(data);
} catch {
  fill(document.body, html("main", html("p.card", { role: "alert" }, words.damagedPage)));
}
