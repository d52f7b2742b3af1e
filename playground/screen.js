// The page under the header, for one game in one language.

import { button, fill, html } from "./dom.js";
import { listGames, solve } from "./engine.js";
import { cancelFragment, writeFragment } from "./fragment.js";
import { inputPanel } from "./input-panel.js";
import { read, say } from "./language.js";
import { linkFields } from "./link.js";
import { DICE_GAME, listingOf } from "./state.js";
import { suspectsPanel } from "./suspects.js";
import { makeView } from "./views.js";

/** @import { Change, Reply, Solved, State, View } from "./messages.js" */
/** @import { Shown } from "./views.js" */

export class Screen {
  /** @type {Reply<Solved> | undefined} */
  #solved;
  /** @type {State | undefined} */
  #state;
  /** @type {Shown | undefined} */
  view;
  #area = html("div", { id: "view", tabindex: -1 });
  #copied = html("span", { class: "hint", role: "status" });

  /**
   * @param {string} game
   * @param {Change} change
   */
  constructor(game, change) {
    this.change = change;
    this.input = inputPanel(listingOf(game), change);
    this.suspects = suspectsPanel(change);
    /** @type {[View, string][]} */
    const views = [
      ["replay", say("Replay", "재생")],
      ["play", say("Play it yourself", "직접 해 보기")],
      ["gallery", say("Known mistakes", "알려진 실수")],
    ];
    this.tabs = views
      .filter(([view]) => view !== "play" || game === DICE_GAME)
      .map(([view, name]) => button({ id: `view-${view}` }, () => change({ view }), name));
    this.alone = button(
      { id: "true-only" },
      () => change({ mistakes: [], printed: "" }),
      say("True game only", "올바른 게임만 보기"),
    );
    this.copy = button({ id: "copy" }, () => this.#copyLink(), say("Copy link", "링크 복사"));
    const games = listGames().map((listing) =>
      button(
        { id: `game-${listing.game}`, "aria-pressed": String(listing.game === game) },
        () => change({ game: listing.game }),
        html("b", {}, listing.game),
        html("span", {}, read(listing.title)),
      ),
    );
    this.element = html(
      "div",
      { class: "screen" },
      html(
        "div",
        { class: "side" },
        html("nav", { class: "games", "aria-label": say("Game", "게임") }, ...games),
        this.input.element,
      ),
      html(
        "div",
        { class: "area" },
        html(
          "div",
          { class: "row tabs" },
          ...this.tabs,
          this.suspects.question,
          this.#copied,
          this.alone,
          this.copy,
        ),
        this.suspects.element,
        this.#area,
      ),
    );
  }

  /** @param {State} state */
  show(state) {
    const before = this.#state;
    const isNew = state.input !== before?.input || String(state.mistakes) !== String(before.mistakes);
    const solved = isNew || !this.#solved ? solve(state.game, state.input, state.mistakes) : this.#solved;
    const replay = solved.value?.replay;
    const hadFocus = [this.#area, this.alone].some((part) => part.contains(document.activeElement));
    [this.#state, this.#solved] = [state, solved];

    this.input.show(state, solved);
    this.suspects.show(state, replay?.answer);
    for (const tab of this.tabs) tab.setAttribute("aria-pressed", String(tab.id === `view-${state.view}`));
    this.alone.hidden = state.mistakes.length === 0 || state.view !== "replay";
    this.copy.hidden = !replay;
    if (isNew || state.view !== before?.view) {
      this.view?.close?.();
      this.view = makeView(state, replay, this.change, () => this.#writeLink());
      fill(this.#area, this.view.element);
      // The button that was pressed has gone, so the keyboard and the eye need a new place.
      if (hadFocus) {
        this.#area.focus({ preventScroll: true });
        this.revealView();
      }
    }
    this.view?.show?.(state);
    this.#writeLink();
  }

  /** On a phone the view is below the editor, and in a long gallery its top is out of sight. */
  revealView() {
    const area = /** @type {Element} */ (this.#area.parentElement);
    const { top } = area.getBoundingClientRect();
    if (top < 0 || top > innerHeight / 2) area.scrollIntoView();
  }

  /** Lets the browser's Back button return to the present input. */
  remember() {
    const fields = this.#link();
    if (!fields) return;
    history.replaceState(null, "", `#${fields}`);
    history.pushState(null, "", `#${fields}`);
  }

  #link() {
    const input = this.#solved?.value?.replay.input;
    return this.#state && input ? linkFields({ ...this.#state, input }, this.view?.move?.() ?? {}) : null;
  }

  #writeLink() {
    const fields = this.#link();
    if (fields) writeFragment(fields);
    fill(this.#copied);
  }

  async #copyLink() {
    cancelFragment();
    history.replaceState(null, "", `#${this.#link()}`);
    try {
      await navigator.clipboard.writeText(location.href);
      fill(this.#copied, say("Copied.", "복사했습니다."));
    } catch {
      fill(this.#copied, say("Copy it from the address bar.", "주소창에서 복사해 주세요."));
    }
  }
}
