// The editor. Its text and its history are kept across a reload.

import {
  defaultKeymap,
  history,
  historyField,
  indentWithTab,
  isolateHistory,
  redo,
  redoDepth,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { type ChangeSpec, Compartment, EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { read } from "../common/language";
import type { Change } from "../generated/types";
import type { Way } from "../playground/part";
import { marks, setMarks } from "./marks";
import { words } from "./wording";

const GRAMMARS = { python: python(), cpp: cpp() };
const KEPT = { history: historyField };

export interface Listeners {
  /** `replaced` is the old text, if most of it has gone at once. */
  onChange(replaced?: string): void;
  onJudge(): void;
}

export class Editor {
  readonly #grammar = new Compartment();
  readonly #labels = new Compartment();
  readonly #view: EditorView;

  /** `kept` is what `toJSON` gave. */
  constructor(kept: unknown, { onChange, onJudge }: Listeners) {
    const extensions = [
      lineNumbers(),
      history(),
      bracketMatching(),
      indentUnit.of("    "),
      syntaxHighlighting(classHighlighter),
      marks,
      this.#grammar.of([]),
      this.#labels.of([]),
      keymap.of([{ key: "Mod-Enter", run: () => (onJudge(), true) }, indentWithTab, ...defaultKeymap]),
      EditorView.updateListener.of(({ docChanged, changes, startState: { doc } }) => {
        let removed = 0;
        changes.iterChangedRanges((from, to) => (removed += to - from));
        if (docChanged) onChange(2 * removed > doc.length ? doc.toString() : undefined);
      }),
    ];
    let state: EditorState;
    try {
      state = EditorState.fromJSON(kept, { extensions }, KEPT);
    } catch {
      state = EditorState.create({ doc: String(Object(kept).doc ?? ""), extensions });
    }
    this.#view = new EditorView({ state });
  }

  get element() {
    return this.#view.dom;
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  get hasFocus() {
    return this.#view.hasFocus;
  }

  toJSON = () => this.#view.state.toJSON(KEPT);
  canTravel = (way: Way) => (way === "undo" ? undoDepth : redoDepth)(this.#view.state) > 0;
  travel = (way: Way) => void (way === "undo" ? undo : redo)(this.#view);

  translate() {
    const attributes = { "aria-label": read(words.yourProgram), id: "source", tabindex: "0" };
    const labels = [placeholder(read(words.paste)), EditorView.contentAttributes.of(attributes)];
    this.#view.dispatch({ effects: this.#labels.reconfigure(labels) });
  }

  highlightAs(extension: string | undefined) {
    const grammar = extension === "py" ? GRAMMARS.python : GRAMMARS.cpp;
    if (this.#grammar.get(this.#view.state) === grammar) return;
    this.#view.dispatch({ effects: this.#grammar.reconfigure(grammar) });
  }

  mark(lines: number[]) {
    this.#view.dispatch({ effects: setMarks.of(lines) });
  }

  /** Scrolls the editor, and not the page. */
  reveal(line: number) {
    const { state, scrollDOM } = this.#view;
    if (line < 1 || line > state.doc.lines) return;
    scrollDOM.scrollTop = this.#view.lineBlockAt(state.doc.line(line).from).top - scrollDOM.clientHeight / 2;
  }

  replace(text: string) {
    this.#change({ from: 0, to: this.#view.state.doc.length, insert: text });
    this.reveal(1);
  }

  applyFix(fix: Change[]) {
    const { doc } = this.#view.state;
    this.#change(
      fix.map(({ line, after }) => ({ from: doc.line(line).from, to: doc.line(line).to, insert: after })),
    );
    this.reveal(fix[0].line);
  }

  replaceAll(pattern: RegExp, by: (found: string) => string) {
    const found = [...this.text.matchAll(pattern)];
    this.#change(
      found.map(({ index, 0: old }) => ({ from: index, to: index + old.length, insert: by(old) })),
    );
  }

  /** One step for Undo. */
  #change(changes: ChangeSpec) {
    this.#view.dispatch({ changes, annotations: isolateHistory.of("full"), effects: setMarks.of([]) });
  }
}
