// The part that judges a program. It joins the editor, the judge and the result.

import "./judge.css";
import EXAMPLE from "../../examples/stacks.py";
import { fill, html } from "../common/dom";
import type { Earlier, Order } from "../generated/types";
import { gameMentioned } from "../generated/wasm/malpan";
import { Judge } from "../host/judge";
import type { FromWorker } from "../host/messages";
import type { Part } from "../playground/part";
import { pressKey } from "../viewer/keys";
import { controls } from "./controls";
import { type Choices, keepDraft, recallDraft } from "./draft";
import { Editor } from "./editor";
import { MOST_KILOBYTES, acceptDrops, readProgram } from "./file";
import { isJudgedHere, languageOf } from "./language";
import { linesOf } from "./marks";
import { progressPanel } from "./progress";
import { type Result, resultPanel } from "./result";
import { words } from "./wording";

export function judgePart(onChange: () => void): Part {
  const draft = recallDraft();
  let { choices } = draft;
  let order: Order | undefined;
  let buttons: ReturnType<typeof controls> | undefined;
  const editor = new Editor(draft.editor, { onChange: edited, onJudge: start });
  const judge = new Judge(receive);
  const progress = progressPanel();
  const panel = resultPanel({
    judge: start,
    applyFix: (fix) => editor.applyFix(fix),
    showCause() {
      choose({ wantsHint: false });
      start();
    },
  });
  const outcome = html("div.outcome-column", progress.element, panel.element);
  const element = html("div.part.judge");
  acceptDrops(open, () => element.isConnected);

  function choose(changes: Partial<Choices>) {
    choices = { ...choices, ...changes };
    keepDraft(editor.toJSON(), choices);
    update();
  }

  function edited(isPaste: boolean) {
    choose(isPaste || editor.text === "" ? { fileName: "" } : {});
    const result = panel.result();
    if (result?.kind === "report" && result.source === editor.text) editor.mark(linesOf(result.report));
  }

  async function open(files: File[]) {
    const program = await readProgram(files);
    if ("text" in program) load(program.name, program.text);
    else show({ kind: "notice", title: program });
  }

  /** Choices that were made for another program would mislead. */
  function load(fileName: string, text: string) {
    editor.replace(text);
    choose({ fileName, game: "", extension: "" });
    if (!judge.isBusy) show(undefined);
  }

  function update() {
    const [source, result] = [editor.text, panel.result()];
    const language = languageOf(choices.fileName, source);
    const isJudged = result?.kind === "report" && result.source === source && result.report.runs > 0;
    const game =
      gameMentioned(choices.fileName, source) ?? (isJudged && !order?.game ? result.report.game : null);
    editor.highlightAs(choices.extension || language?.extension);
    buttons?.show(choices, { game, language: language?.name }, judge.isBusy);
    panel.compare(source);
    onChange();
  }

  /** What the report on the screen has found. */
  function earlierRound(source: string): Earlier {
    const result = panel.result();
    if (result?.kind !== "report" || result.report.input === null) {
      return { inputs: [], mistakes: [], has_changed: false };
    }
    const { input, mistakes } = result.report;
    return { inputs: [input], mistakes, has_changed: result.source !== source };
  }

  function start() {
    if (judge.isBusy) return;
    const source = editor.text;
    const language = languageOf(choices.fileName, source);
    const game = choices.game || (gameMentioned(choices.fileName, source) ?? null);
    const extension = choices.extension || (language?.extension ?? "");
    if (!language || source.trim() === "") {
      show({ kind: "notice", title: words.nothingToJudge });
    } else if (source.length > MOST_KILOBYTES << 10) {
      show({ kind: "notice", title: words.tooLong(MOST_KILOBYTES) });
    } else if (/^[\d\s]+$/.test(source)) {
      show({ kind: "notice", title: words.isAnInput, advice: words.exploreInstead });
    } else if (!isJudgedHere(extension)) {
      const code = `cargo install --locked --path crates/malpan\nmalpan judge ${game ?? "17837"} Main.${extension}`;
      show({ kind: "notice", title: words.notHere(language.name), advice: words.useTheCommand, code });
    } else {
      const seed = Math.floor(Math.random() * 1e6);
      const is_guess = !choices.extension && !choices.fileName.toLowerCase().endsWith(".c");
      const [withholds_cause, earlier] = [choices.wantsHint, earlierRound(source)];
      judge.start((order = { source, extension, is_guess, game, withholds_cause, seed, earlier }));
      progress.show({ stage: words.starting });
      show(undefined);
    }
    // On a phone the result is below the editor.
    if (outcome.getBoundingClientRect().top > innerHeight * 0.5) buttons?.below.scrollIntoView();
  }

  function show(result: Result | undefined) {
    const isFirstReport = result?.kind === "report" && panel.result()?.kind !== "report";
    const isCurrent = result?.kind === "report" && result.source === editor.text;
    const lines = isCurrent ? linesOf(result.report) : [];
    panel.show(result, judge.isBusy);
    editor.mark(lines);
    if (lines.length > 0 && (isFirstReport || !editor.hasFocus)) editor.reveal(lines[0]);
    update();
  }

  function receive(message: FromWorker) {
    if (!judge.isBusy) progress.show(undefined);
    switch (message.kind) {
      case "download": {
        const { done, total } = message;
        return progress.show({
          stage: words.downloading,
          share: done / total,
          detail: words.megabytes(done, total),
        });
      }
      case "starting":
        return progress.show({ stage: words.starting });
      case "progress": {
        const isClean = message.passed > 0 && !panel.result();
        return progress.show({ ...message, detail: isClean ? words.passed(message.passed) : undefined });
      }
      case "finding":
        return show(message);
      case "no-finding":
        return show(undefined);
      case "draft":
      case "done":
        return show({ ...message, kind: "report", source: order!.source, isHint: order!.withholds_cause });
      case "stopped":
        return show(
          panel.result()?.kind === "report" ? panel.result() : { kind: "notice", title: words.stopped },
        );
      case "unknown-game":
        return show({ kind: "notice", title: words.unknownGame, advice: words.chooseGame });
      case "download-failed":
        return show({
          kind: "notice",
          title: words.downloadFailed,
          advice: words.checkNetwork,
          mayRetry: true,
        });
      case "crashed":
        // Only an explanation was lost.
        if (panel.result()?.kind === "report") return show(panel.result());
        return show({ kind: "notice", title: words.crashed, code: message.message, mayRetry: true });
    }
  }

  function enter() {
    const example = () => load("", EXAMPLE);
    buttons = controls({ choose, open, example, judge: start, stop: () => judge.stop() });
    const licences = html("a", { href: "licences.txt" }, words.licences);
    fill(
      element,
      html("header.purpose", html("h2", words.purpose), html("p", words.introduction)),
      html(
        "div.workbench",
        html("section.card.source-card", buttons.above, editor.element, buttons.below),
        outcome,
      ),
      panel.game,
      html("p.hint", words.privacy, " ", licences),
    );
    editor.translate();
    progress.translate();
    panel.show(panel.result(), judge.isBusy);
    update();
  }

  return {
    element,
    enter,
    leave: () => panel.cursor()?.pause(),
    press: (event) => panel.cursor() && pressKey(event, panel.cursor()!),
    canTravel: editor.canTravel,
    travel: editor.travel,
  };
}
