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
import { offlineNote } from "./offline";
import { progressPanel } from "./progress";
import { type Result, resultPanel } from "./result";
import { ODD_SPACES, plainSpace } from "./spaces";
import { words } from "./wording";

const NO_CHOICES = { fileName: "", game: "", extension: "" };

export function judgePart(onChange: () => void): Part {
  const draft = recallDraft();
  let { choices } = draft;
  let order: Order | undefined;
  /** The choices that each replaced program had, in case Undo brings it back. */
  const choicesOf = new Map<string, Partial<Choices>>();
  /** What to do once the judging that is no longer wanted has stopped. */
  let afterStop: (() => void) | undefined;
  let buttons: ReturnType<typeof controls> | undefined;
  const editor = new Editor(draft.editor, { onChange: edited, onJudge: start });
  const judge = new Judge(receive);
  const progress = progressPanel();
  const offline = offlineNote();
  const panel = resultPanel({
    judge: start,
    applyFix: (fix) => change(() => editor.applyFix(fix)),
    replaceSpaces: () => change(() => editor.replaceAll(ODD_SPACES, plainSpace)),
    judgeAs(game) {
      choose({ game });
      start();
    },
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

  /** On a phone, the editor and "Judge again" are far above the button that was pressed. */
  function change(edit: () => void) {
    const own = choices;
    edit();
    choose(own);
    if (
      panel.outdated.getBoundingClientRect().top < innerHeight / 2 &&
      outcome.offsetTop > editor.element.offsetHeight
    ) {
      panel.outdated.scrollIntoView({ block: "end" });
    }
  }

  function abandon(next = () => {}) {
    afterStop = next;
    judge.stop();
    progress.show(undefined);
  }

  /** Choices that were made for another program would mislead. */
  function edited(replaced?: string) {
    if (replaced !== undefined) {
      const { fileName, game, extension } = choices;
      choicesOf.set(replaced, { fileName, game, extension });
      if (judge.isBusy) abandon();
    }
    choose(replaced === undefined ? {} : (choicesOf.get(editor.text) ?? NO_CHOICES));
    const result = panel.result();
    if (result?.kind === "report" && result.source === editor.text) editor.mark(linesOf(result.report));
  }

  async function open(files: File[]) {
    const program = await readProgram(files);
    if ("text" in program) load(program.name, program.text);
    else show({ kind: "notice", title: program });
  }

  function load(fileName: string, text: string) {
    editor.replace(text);
    choose({ ...NO_CHOICES, fileName });
    show(undefined);
  }

  function update() {
    const [source, result] = [editor.text, panel.result()];
    const language = languageOf(choices.fileName, source);
    const isJudged = result?.kind === "report" && result.source === source && result.report.runs > 0;
    const game =
      gameMentioned(choices.fileName, source) ?? (isJudged && !order?.game ? result.report.game : null);
    editor.highlightAs(choices.extension || language?.extension);
    buttons?.show(choices, { game, language: language?.name }, judge.isBusy, isUnderWay());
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

  function isUnderWay() {
    const isSame = order?.source === editor.text && (!choices.game || choices.game === order.game);
    return judge.isBusy && isSame && !afterStop;
  }

  function start() {
    if (isUnderWay()) return;
    if (judge.isBusy) return void (abandon(start), progress.show({ stage: words.starting }));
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
      const code = ["malpan judge", game, `Main.${extension}`].filter(Boolean).join(" ");
      const [title, advice] = [words.notHere(language.name), words.useTheCommand];
      show({ kind: "notice", title, advice, code, remedy: "install" });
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
    if (!judge.isBusy) {
      progress.show(undefined);
      void offline.update();
    }
    if (afterStop) {
      const next = afterStop;
      if (judge.isBusy) return;
      afterStop = undefined;
      update();
      return next();
    }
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
        return show({
          kind: "notice",
          title: words.unknownGame,
          advice: words.chooseGame,
          remedy: "choose-game",
        });
      case "download-failed":
        return show({
          kind: "notice",
          title: words.downloadFailed,
          advice: words.checkNetwork,
          remedy: "retry",
        });
      case "crashed":
        // Only an explanation was lost.
        if (panel.result()?.kind === "report") return show(panel.result());
        return show({ kind: "notice", title: words.crashed, code: message.message, remedy: "retry" });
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
      html("p.hint", words.privacy, " ", offline.element, " ", licences),
    );
    void offline.update();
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
