// Starts the playground. An address without `#` is the judge, and any other is the explorer.

import "../common/base.css";
import { button, fill, html, set } from "../common/dom";
import { pageHeader } from "../common/header";
import { settleLanguage } from "../common/language";
import startEngine from "../generated/wasm/malpan";
import { judgePart } from "../judge/part";
import { EXPLORE, explorer } from "./explorer";
import type { Part } from "./part";
import { undoControls } from "./undo";
import { words } from "./wording";
import "./playground.css";

const main = html("main");

function start(engine: WebAssembly.Module) {
  const undo = undoControls(() => shown);
  const parts = { judge: judgePart(undo.update), explorer: explorer(engine, undo.update) };
  let shown: Part = parts.judge;
  const menu = html("nav.parts");
  const choices = (["judge", "explorer"] as const).map((name) => {
    const choose = () => {
      if (shown === parts[name]) return;
      history.replaceState(null, "", name === "judge" ? location.pathname + location.search : EXPLORE);
      show(parts[name]);
      shown.enter();
    };
    return { name, element: button(choose, { id: `part-${name}` }) };
  });

  function show(part: Part) {
    if (shown !== part) shown.leave();
    shown = part;
    if (main.firstChild !== part.element) fill(main, part.element);
    label();
  }

  function label() {
    for (const { name, element } of choices) {
      fill(set(element, { "aria-pressed": shown === parts[name] }), words[name]);
    }
    set(menu, { "aria-label": words.parts });
    undo.update();
  }

  function followAddress(isReload: boolean) {
    show(location.hash ? parts.explorer : parts.judge);
    if (location.hash) parts.explorer.openLink(isReload);
    else parts.judge.enter();
  }

  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  followAddress(arrival?.type === "reload" || arrival?.type === "back_forward");
  addEventListener("popstate", () => followAddress(false));
  addEventListener("keydown", (event) => shown.press(event));
  const header = pageHeader(words.title, () => {
    label();
    shown.enter();
  });
  header.querySelector("h1")!.after(fill(menu, ...choices.map(({ element }) => element)), undo.element);
  fill(document.body, header, main);
  if (location.hash) parts.explorer.revealLink();
}

const crashNotice = html("div.card.fault.notice", { role: "alert" });
const showCrash = () => main.prepend(fill(crashNotice, html("p.cause", words.crashed)));

settleLanguage(navigator.language.startsWith("ko") ? "ko" : "en");
addEventListener("error", (event) => event.error && showCrash());
try {
  // As bytes, because streaming needs a server that knows the file's type.
  const engine = await WebAssembly.compile(await (await fetch("malpan.wasm")).arrayBuffer());
  await startEngine({ module_or_path: engine });
  start(engine);
} catch (error) {
  fill(document.body, main);
  showCrash();
  throw error;
}
// Without it the page works all the same, but only online.
navigator.serviceWorker?.register("offline.js").catch(() => {});
