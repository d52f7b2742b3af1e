// Times the judge's page in Chromium, from the press to the failing input, with its files already downloaded.
// Usage: npm run timing -- [WRONG_PROGRAM_FOR_17837...]

import { readFileSync } from "node:fs";
import { extname } from "node:path";

import { drop, ended, learners, shown } from "../tests/judging.js";
import { serveSite } from "../tests/site.js";
import { launch } from "../tests/support.js";

// The turn limit is the commonest mistake, and the suite comes to it late.
const cpp = learners("17837/cell_lists.cpp").replace("<= 1000", "< 1000");
const OWN = [
  ["slices.py", learners("17837/slices.py").replace("1001", "1000")],
  ["cell_lists.cpp", cpp],
  ["the same with bits/stdc++.h, as .cpp", `#include <bits/stdc++.h>\n${cpp}`],
];
const given = process.argv.slice(2).map((path) => [path, readFileSync(path, "utf8").replaceAll("\r", "")]);

const [browser, site] = [await launch(), await serveSite()];
const page = await browser.newPage();
await page.goto(site.url);

async function seconds(name, text) {
  await shown(page, "#judge");
  await drop(page, `17837${extname(name)}`, text);
  const began = Date.now();
  await page.click("#judge");
  await page.waitForSelector("#result .report");
  const time = (Date.now() - began) / 1000;
  await page.evaluate(() => document.getElementById("stop").click());
  await ended(page);
  return time.toFixed(1);
}

for (const [name, text] of given.length > 0 ? given : OWN) {
  await seconds(name, text);
  await page.reload();
  const times = [];
  // A learner edits between two judgings, so nothing that was compiled can be used again.
  for (const edit of ["\n", "\n\n", "\n\n\n"]) times.push(await seconds(name, text + edit));
  console.log(`${name}: ${times[0]} s the first time, then ${times[1]} s and ${times[2]} s`);
}
await browser.close();
site.close();
