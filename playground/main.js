// Starts the playground, and holds its state.

import { fill, html } from "./dom.js";
import { startEngine } from "./engine.js";
import { cancelFragment, readFragment } from "./fragment.js";
import { pageHeader } from "./header.js";
import { read, say } from "./language.js";
import { linkedState } from "./link.js";
import { Screen } from "./screen.js";
import { changed, freshState } from "./state.js";

/** @import { Change, State } from "./messages.js" */
/** @import { Text } from "./types.js" */

const NO_SUCH_MOVE = { en: "The game has no such move.", ko: "링크가 가리키는 이동이 이 게임에 없습니다." };

const main = html("main");
const notice = html("div", { class: "card fault", role: "alert", hidden: true });
/** @type {State} */
let state;
/** @type {Screen | undefined} */
let screen;
/** What is wrong with the link that was opened, until the user moves on. @type {Text | undefined} */
let damage;

/** @type {Change} */
function change(changes, replacesInput) {
  if (replacesInput) screen?.remember();
  const { game } = state;
  state = changed(state, changes);
  report(undefined);
  if (state.game === game) return screen?.show(state);
  rebuild();
  document.getElementById(`game-${state.game}`)?.focus();
}

function rebuild() {
  screen?.view?.close?.();
  screen = new Screen(state.game, change);
  fill(main, notice, screen.element);
  screen.show(state);
  return screen;
}

/** @param {Text | undefined} reason */
function report(reason) {
  damage = reason;
  notice.hidden = !reason;
  if (!reason) return;
  const headline = say(
    "This link cannot be opened as it is, so what you see below is not what was shared.",
    "링크를 그대로 열 수 없어서, 아래 화면은 공유된 내용과 다릅니다.",
  );
  fill(notice, html("p", { class: "cause" }, headline), html("p", {}, read(reason)));
}

function openLink() {
  const fields = readFragment();
  const linked = location.hash.length > 1 ? linkedState(fields) : { value: freshState() };
  state = linked.value ?? freshState();
  const { view } = rebuild();
  const lacksMove = linked.value && fields.has("turn") && view?.goTo?.(fields) === false;
  report(lacksMove ? NO_SUCH_MOVE : linked.refusal?.message);
  // The address stays as it came, so that a damaged one can be mended.
  cancelFragment();
}

function translate() {
  const move = new URLSearchParams(screen?.view?.move?.());
  rebuild().view?.goTo?.(move);
  report(damage);
  if (damage) cancelFragment();
}

function reportFailure() {
  const text = say(
    "The playground has stopped working. Reload the page.",
    "플레이그라운드가 멈췄습니다. 페이지를 새로 고쳐 주세요.",
  );
  fill(notice, html("p", { class: "cause" }, text)).hidden = false;
  main.prepend(notice);
}

document.documentElement.lang = navigator.language.startsWith("ko") ? "ko" : "en";
addEventListener("error", (event) => event.error && reportFailure());
try {
  await startEngine();
  openLink();
  addEventListener("popstate", openLink);
  addEventListener("keydown", (event) => screen?.view?.press?.(event));
  fill(
    document.body,
    pageHeader(() => say("Playground", "플레이그라운드"), translate),
    main,
  );
  if (location.hash && !damage) screen?.revealView();
} catch (error) {
  fill(document.body, main);
  reportFailure();
  throw error;
}
