// Times each stage of the judge's page in Chromium, with its files already downloaded.
// Usage: npm run timing -- [PROGRAM...]   Each file's name must have its game in it.

import { readFileSync } from "node:fs";
import { basename } from "node:path";

import { drop, judge, learners, shown, textOf } from "../tests/judging.js";
import { serveSite } from "../tests/site.js";
import { launch } from "../tests/support.js";

// The turn limit is the commonest mistake, and the suite comes to it late.
const cpp = learners("17837/cell_lists.cpp").replace("<= 1000", "< 1000");
const OWN = [
  ["17837-wrong.py", learners("17837/slices.py").replace("1001", "1000")],
  ["17837-wrong.cpp", `#include <bits/stdc++.h>\n${cpp}`],
  ["17837-right.py", learners("17837/slices.py")],
  ["17825-right.py", learners("17825/states.py")],
];
const given = process.argv
  .slice(2)
  .map((path) => [basename(path), readFileSync(path, "utf8").replaceAll("\r", "")]);

const [browser, site] = [await launch(), await serveSite()];
const page = await browser.newPage({ locale: "en-GB" });
await page.goto(site.url);

/** The seconds that the page spends under each heading of its progress. */
function stageTimes() {
  const times = {};
  let last = performance.now();
  return new Promise((resolve) => {
    const timer = setInterval(() => {
      const [name, now] = [document.querySelector(".stage-name").textContent, performance.now()];
      times[name] = (times[name] ?? 0) + (now - last) / 1000;
      last = now;
      if (document.querySelector("#stop[aria-disabled=true]")) resolve(times, clearInterval(timer));
    }, 20);
  });
}

const started = new Set();
for (const [name, text] of given.length > 0 ? given : OWN) {
  await shown(page, "#judge");
  const language = name.split(".").at(-1);
  if (!started.has(language)) await judge(page, name, "not a program");
  started.add(language);
  await drop(page, name, text);
  await page.click("#judge");
  const times = Object.entries(await page.evaluate(stageTimes));
  const all = times.reduce((sum, [, time]) => sum + time, 0);
  const stages = times.map(([stage, time]) => `${stage} ${time.toFixed(1)}`).join(", ");
  console.log(`${name}: ${all.toFixed(1)} s, ${await textOf(page, "#result h2 span")} (${stages})`);
}
await browser.close();
site.close();
