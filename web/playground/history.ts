// The user's work with its earlier versions, which the browser keeps across a reload.

import { type Store, keep, recall } from "../common/storage";
import { type State, TABS, type Work, freshState, listingOf, showing } from "./state";

const FORMAT = 1;
const MOST_STEPS = 100;
/** Keys that follow each other so soon are one step. */
const TYPING_MS = 1000;

/** The versions up to the present one, and those that Redo would bring back. */
interface Kept {
  versions: Work[];
  undone: Work[];
}

export class History {
  #past: Work[] = [];
  #future: Work[] = [];
  #typing = { field: "", until: 0 };

  constructor(public work: Work) {}

  /** This tab's own work, or else what was done in all tabs. */
  static recalled() {
    const kept = read("sessionStorage") ?? read("localStorage");
    if (!kept) return;
    const history = new History(kept.versions.at(-1)!);
    history.#past = kept.versions.slice(0, -1);
    history.#future = kept.undone;
    return history;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  record(work: Work, typedIn = "") {
    const isEdit = replacesSomething(this.work, work);
    const goesOn = typedIn !== "" && typedIn === this.#typing.field && Date.now() < this.#typing.until;
    if (isEdit) {
      if (!goesOn) this.#past = [...this.#past, this.work].slice(-MOST_STEPS);
      this.#future = [];
      this.#typing = { field: typedIn, until: Date.now() + TYPING_MS };
    }
    this.#become(work, isEdit, goesOn);
  }

  undo = () => this.#travel(this.#past, this.#future);
  redo = () => this.#travel(this.#future, this.#past);

  #travel(from: Work[], to: Work[]) {
    const work = from.pop();
    if (!work) return;
    to.push(this.work);
    this.#typing.until = 0;
    this.#become(work, true, false);
  }

  #become(work: Work, isEdit: boolean, goesOn: boolean) {
    // Other tabs write here too, so this one only adds what it has changed.
    const shared = read("localStorage")?.versions ?? [this.work];
    const [last, [state]] = [shared.at(-1)!, work];
    const theirs = last.find(({ game }) => game === state.game);
    const merged = showing(last, isEdit || !theirs || entered(theirs) === entered(state) ? state : theirs);
    const earlier = isEdit && !goesOn ? shared : shared.slice(0, -1);
    write("localStorage", { versions: [...earlier.slice(-MOST_STEPS), merged], undone: [] });
    write("sessionStorage", { versions: [...this.#past, work], undone: this.#future });
    this.work = work;
  }
}

const write = (store: Store, kept: Kept) => keep(store, "work", { format: FORMAT, ...kept });

function read(store: Store): Kept | undefined {
  const { format, versions, undone } = Object(recall(store, "work"));
  const isWhole = [versions, undone].every((list) => Array.isArray(list) && list.every(isWork));
  return format === FORMAT && isWhole && versions.length > 0 ? { versions, undone } : undefined;
}

const entered = ({ input, printed, pieces }: State) => JSON.stringify([input, printed, pieces]);

/** Looking at another tab, game or mistake loses nothing, so Undo passes over it. */
function replacesSomething(before: Work, [after]: Work) {
  const old = before.find(({ game }) => game === after.game) ?? freshState(after.game);
  const isUntouched = entered(old) === entered(freshState(after.game));
  const isCarriedOver = isUntouched && before[0].game !== after.game && before[0].input === after.input;
  return entered(old) !== entered(after) && !isCarriedOver;
}

const isWork = (value: unknown): value is Work =>
  Array.isArray(value) && value.length > 0 && value.every(isState);

function isState(value: unknown) {
  const { game, input, printed, mistakes, tab, pieces } = Object(value);
  const isListOf = (list: unknown, type: string) =>
    Array.isArray(list) && list.every((item) => typeof item === type);
  return (
    listingOf(game) !== undefined &&
    isListOf([input, printed], "string") &&
    isListOf(mistakes ?? [], "string") &&
    isListOf(pieces, "number") &&
    TABS.includes(tab)
  );
}
