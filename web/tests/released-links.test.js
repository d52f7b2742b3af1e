// People have shared these links, so they must go on opening. Version 0.1.0 (commit ad83d88) wrote each
// link in released-links.json, and showed what is stored beside it. Add to that file, and change nothing.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";

import { settled } from "./playground.js";
import { shown } from "./shown.js";
import { serveSite } from "./site.js";
import { launch, open, savePage, skip } from "./support.js";

const released = JSON.parse(readFileSync(new URL("released-links.json", import.meta.url), "utf8"));

describe("a released link", { skip }, () => {
  let browser, site;
  before(async () => ([browser, site] = [await launch(), await serveSite()]));
  after(() => Promise.all([browser.close(), site?.close()]));

  for (const { name, link, shows } of released.playground) {
    test(`opens ${name} in the playground, which copies the same link`, async (t) => {
      const options = { permissions: ["clipboard-read", "clipboard-write"] };
      const page = await open(t, browser, site.url + link, options, (asked) => asked.startsWith(site.url));
      await settled(page);
      assert.deepEqual(await shown(page), shows);
      await page.click("#language");
      await settled(page);
      assert.deepEqual(await shown(page), shows);
      await page.click("#copy");
      assert.equal(await page.evaluate(() => navigator.clipboard.readText()), site.url + link);
    });
  }

  for (const { name, game, input, flags, link, shows } of released.savedPage) {
    test(`opens ${name} in a saved page`, async (t) => {
      const page = await open(t, browser, savePage(game, input, ...flags).url + link);
      assert.deepEqual(await shown(page), shows);
    });
  }
});
