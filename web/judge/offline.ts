// Says which languages can be judged without a network.

import { RUNTIME_CACHE } from "../common/caches";
import { fill, html } from "../common/dom";
import { words } from "./wording";

const NEEDS: [string, (keyof typeof RUNTIMES)[]][] = [
  ["Python", ["judge", "python"]],
  ["C, C++", ["judge", "clang", "wasi"]],
];

async function readyLanguages() {
  if (!(await navigator.serviceWorker.getRegistration())?.active) return [];
  const kept = (await (await caches.open(RUNTIME_CACHE)).keys()).map(({ url }) => url);
  const isKept = (name: keyof typeof RUNTIMES) =>
    RUNTIMES[name].every(({ url }) => kept.includes(new URL(url, location.href).href));
  return NEEDS.filter(([, runtimes]) => runtimes.every(isKept)).map(([name]) => name);
}

export function offlineNote() {
  const element = html("span", { id: "offline" });
  async function update() {
    // A private window, or a site without https, keeps nothing.
    const names = await readyLanguages().catch(() => []);
    fill(element, names.length > 0 && words.readyOffline(names.join(", ")));
  }
  return { element, update };
}
