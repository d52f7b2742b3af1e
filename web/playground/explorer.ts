// The part that solves and replays an input. It joins a game's screen to the user's work and to the address.

import { fill, html } from "../common/dom";
import { cancelFragment, readFragment } from "../common/fragment";
import type { Text } from "../generated/types";
import { FIRST_GAME } from "./games";
import { History } from "./history";
import { readLink } from "./link";
import type { Part } from "./part";
import { gameScreen } from "./screen";
import { type Change, changed, freshState, showing } from "./state";
import { suspectFinder } from "./suspects/finder";
import { words } from "./wording";

/** The address of the explorer itself, with no input. */
export const EXPLORE = "#explore";

export function explorer(engine: WebAssembly.Module, onChange: () => void) {
  const recalled = History.recalled();
  const history = recalled ?? new History([freshState(FIRST_GAME)]);
  const findSuspects = suspectFinder(engine);
  const element = html("div.part");
  const notice = html("div.card.fault.notice", { role: "alert", hidden: true });
  let screen: ReturnType<typeof gameScreen> | undefined;
  /** What is wrong with the link that was opened, until the user moves on. */
  let linkFault: Text | undefined;

  const change: Change = (changes, typedIn) => {
    history.record(changed(history.work, changes), typedIn);
    show();
    if (changes.game) document.getElementById(`game-${changes.game}`)?.focus();
  };

  function show() {
    showLinkFault(undefined);
    if (screen?.game !== history.work[0].game) return void rebuild();
    screen.show(history.work[0]);
    onChange();
  }

  function rebuild() {
    screen?.leave();
    screen = gameScreen(history.work[0], change, findSuspects);
    fill(element, notice, screen.element);
    screen.show(history.work[0]);
    onChange();
    return screen.view()?.cursor;
  }

  function showLinkFault(fault: Text | undefined) {
    linkFault = fault;
    fill(notice, fault && [html("p.cause", words.badLink), html("p", fault)]).hidden = !fault;
    // The address stays as it came, so that a damaged one can be corrected.
    if (fault) cancelFragment();
  }

  /** After a reload, or Back from another page, the address may lag behind the work, and it never holds a faulty input. */
  function openLink(isReload: boolean) {
    const fields = readFragment();
    const { linked, fault } = location.hash === EXPLORE ? {} : readLink(fields);
    const isOpened = linked && !(isReload && recalled);
    if (isOpened) history.record(showing(history.work, linked));
    const cursor = rebuild();
    const hasMove = !linked || !fields.has("turn") || cursor?.goToFields(fields) !== false;
    showLinkFault(isOpened && !hasMove ? words.noSuchMove : fault);
  }

  const part: Part = {
    element,
    enter() {
      const move = screen?.view()?.cursor?.toFields() ?? new URLSearchParams();
      rebuild()?.goToFields(move);
      showLinkFault(linkFault);
    },
    leave() {
      screen?.leave();
      cancelFragment();
    },
    press: (event) => screen?.view()?.press?.(event),
    canTravel: (way) => (way === "undo" ? history.canUndo : history.canRedo),
    travel(way) {
      history[way]();
      show();
    },
  };
  const revealLink = () => location.hash !== EXPLORE && !linkFault && screen?.revealView();
  return { ...part, openLink, revealLink };
}
