// What has come of a judging: a notice, a first finding, or a report with its game.

import { type Child, button, fill, html } from "../common/dom";
import type { Change, Judged, Text } from "../generated/types";
import { listGames } from "../generated/wasm/malpan";
import { reportedGame } from "../report/game";
import { reportCard } from "../report/report";
import type { Cursor } from "../viewer/cursor";
import { withCode } from "../viewer/mistake";
import { ODD_SPACES } from "./spaces";
import { words } from "./wording";

type Remedy = "retry" | "choose-game" | "install";

export type Result =
  | { kind: "notice"; title: Text; advice?: Text; code?: string; remedy?: Remedy }
  | { kind: "finding"; title: Text; text: string }
  | ({ kind: "report"; source: string; isHint: boolean } & Judged);

export interface Actions {
  judge(): void;
  showCause(): void;
  applyFix(fix: Change[]): void;
  replaceSpaces(): void;
  judgeAs(game: string): void;
}

export function resultPanel(actions: Actions) {
  const [element, game] = [html("div.result", { id: "result" }), html("div.game")];
  const outdated = html("p.card.outdated", { id: "outdated", role: "status" });
  const apply = button(() => fix() && actions.applyFix(fix()!), { id: "apply-fix", class: "primary" });
  let result: Result | undefined;
  let cursor: Cursor | undefined;
  const fix = () => (result?.kind === "report" ? (result.report.fix ?? result.report.partial_fix) : null);

  function show(next: Result | undefined, isBusy: boolean) {
    const [old, now] = [result, next].map((each) => (each?.kind === "report" ? each : undefined));
    // The learner may be stepping through the game when the fix is found.
    const opening = (judged?: Judged) => JSON.stringify([judged?.replay?.input, judged?.report.opens_at]);
    const move = (opening(old) === opening(now) && cursor?.toFields()) || new URLSearchParams();
    result = next;
    cursor?.pause();
    const shown = now?.replay && reportedGame(now.replay, now.report, move);
    cursor = shown?.cursor;
    fill(game, shown?.element);
    fill(element, outdated, (result || !isBusy) && card());
  }

  function controlsFor(remedy: Remedy): Child {
    if (remedy === "retry") return button(actions.judge, { id: "retry" }, words.retry);
    if (remedy === "install") return html("a", { href: "install.html" }, words.howToInstall);
    return listGames().map(({ game, title }) =>
      button(() => actions.judgeAs(game), { id: `judge-as-${game}` }, `${game} `, title),
    );
  }

  function card(): Child {
    switch (result?.kind) {
      case undefined:
        return html(
          "ol.card.steps",
          words.steps.map((step) => html("li", step)),
        );
      case "notice": {
        const { title, advice, code, remedy } = result;
        return html(
          "section.card.fault",
          { role: "alert" },
          html("p.cause", title),
          advice && html("p", withCode(advice)),
          code && html("pre", code),
          remedy && html("div.row", controlsFor(remedy)),
        );
      }
      case "finding":
        return html("section.card.report.finding", html("h2", result.title), html("pre", result.text));
      case "report": {
        const card = reportCard(result.report);
        const label = result.report.fix ? words.applyFix : words.applyChanges;
        [...card.querySelectorAll(".fix")].at(-1)?.after(html("div.row", fill(apply, label)));
        if (result.report.verdict === "compile-error" && result.source.match(ODD_SPACES)) {
          const replace = button(
            actions.replaceSpaces,
            { id: "replace-spaces", class: "primary" },
            words.replaceSpaces,
          );
          card.querySelector("header")!.after(html("div.row", html("p", words.oddSpaces), replace));
        }
        if (result.isHint && result.report.input !== null) {
          card.append(html("div.row", button(actions.showCause, { id: "show-cause" }, words.showCause)));
        }
        return card;
      }
    }
  }

  /** A fix fits only the text that it was found for. */
  function compare(source: string) {
    const isOutdated = result?.kind === "report" && result.source !== source;
    apply.hidden = isOutdated;
    fill(
      outdated,
      isOutdated && [html("span", words.outdated), button(actions.judge, { id: "again" }, words.again)],
    );
    outdated.hidden = !isOutdated;
  }
  return { element, game, outdated, show, compare, result: () => result, cursor: () => cursor };
}
