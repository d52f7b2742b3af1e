// The page under the header, for one game in one language.

import { button, fill, html, set } from "../common/dom";
import { cancelFragment, writeFragment } from "../common/fragment";
import type { Replay } from "../generated/types";
import { listGames, solve } from "../generated/wasm/malpan";
import { pressKey } from "../viewer/keys";
import { viewer } from "../viewer/viewer";
import { gallery } from "./gallery";
import { EXTRAS } from "./games";
import { inputPanel } from "./input-panel";
import { linkFields } from "./link";
import { type Change, type State, TABS, type View } from "./state";
import type { FindSuspects } from "./suspects/finder";
import { suspectsPanel } from "./suspects/panel";
import { words } from "./wording";

function gameMenu(current: string, change: Change) {
  const buttons = listGames().map(({ game, title }) => {
    const attributes = { id: `game-${game}`, "aria-pressed": game === current };
    return button(() => change({ game }), attributes, html("b", game), html("span", title));
  });
  return html("nav.games", { "aria-label": words.game }, buttons);
}

function makeView({ game, tab }: State, replay: Replay | undefined, change: Change): View {
  if (tab === "gallery") return { element: gallery(game, change) };
  if (!replay) return { element: html("p.card", words.noGameYet) };
  if (tab === "play" && EXTRAS[game]?.play) return EXTRAS[game].play(replay, change);
  const { element, cursor } = viewer(replay);
  return { element, cursor, press: (event) => pressKey(event, cursor) };
}

export function gameScreen(state: State, change: Change, findSuspects: FindSuspects) {
  let replay: Replay | undefined;
  let view: View | undefined;
  const input = inputPanel(state.game, change);
  const suspects = suspectsPanel(change, findSuspects);
  const tabs = TABS.filter((tab) => tab !== "play" || EXTRAS[state.game]?.play).map((tab) =>
    button(() => change({ tab }), { id: `view-${tab}` }, words[tab]),
  );
  const trueOnly = button(() => change({ mistakes: [], printed: "" }), { id: "true-only" }, words.trueOnly);
  const [copy, copied] = [
    button(copyLink, { id: "copy" }, words.copy),
    html("span.hint", { role: "status" }),
  ];
  const toolbar = html("div.row.tabs", tabs, suspects.question, copied, trueOnly, copy);
  const viewBox = html("div", { id: "view", tabindex: -1 });
  const area = html("div.area", toolbar, suspects.element, viewBox);
  const element = html("div.screen", html("div.side", gameMenu(state.game, change), input.element), area);

  function show(next: State) {
    const mistakes = next.mistakes ?? [];
    const isNewGame =
      !view || next.input !== state.input || String(mistakes) !== String(state.mistakes ?? []);
    const isNewView = isNewGame || next.tab !== state.tab;
    const hadFocus = [viewBox, trueOnly].some((part) => part.contains(document.activeElement));
    if (isNewView) view?.cursor?.pause();
    state = next;
    if (isNewGame) {
      const solved = solve(state.game, state.input, mistakes);
      replay = "value" in solved ? solved.value.replay : undefined;
      input.show(state.input, solved);
    }
    suspects.show(state, replay?.answer);
    for (const tab of tabs) set(tab, { "aria-pressed": tab.id === `view-${state.tab}` });
    trueOnly.hidden = mistakes.length === 0 || state.tab !== "replay";
    copy.hidden = !replay;
    if (isNewView) {
      view = makeView(state, replay, change);
      view.cursor?.follow(writeLink);
      fill(viewBox, view.element);
    }
    // The button that was pressed has gone, so the keyboard and the eye need a new place.
    if (isNewView && hadFocus) {
      viewBox.focus({ preventScroll: true });
      revealView();
    }
    view?.show?.(state);
    writeLink();
  }

  /** On a phone the view is below the editor, and in a long gallery its top is out of sight. */
  function revealView() {
    const { top } = area.getBoundingClientRect();
    if (top < 0 || top > innerHeight / 2) area.scrollIntoView();
  }

  const link = () => replay && linkFields({ ...state, input: replay.input }, view?.cursor?.toFields());

  function leave() {
    view?.cursor?.pause();
    suspects.leave();
  }

  function writeLink() {
    const fields = link();
    if (fields) writeFragment(fields);
    fill(copied);
  }

  async function copyLink() {
    cancelFragment();
    history.replaceState(null, "", `#${link()}`);
    try {
      await navigator.clipboard.writeText(location.href);
      fill(copied, words.copied);
    } catch {
      fill(copied, words.copyByHand);
    }
  }

  return { game: state.game, element, show, revealView, leave, view: () => view };
}
