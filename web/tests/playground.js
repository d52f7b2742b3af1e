// What the tests of the playground share.

import { after, before } from "node:test";

import { serveSite } from "./site.js";
import { launch, malpan, open } from "./support.js";

export const BOARD = "4 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1 1 1\n1 2 1\n1 3 1\n4 4 3\n";

export const LINKS = {
  move: "#v=1&game=17837&turn=5&piece=2&input=4.4_2.2.0.0_0.2.0.1_0.1.0.0_2.1.1.1_3.3.2_4.2.2_4.4.4_3.4.1",
  mistake: "#v=1&game=17825&printed=155&mistake=finished-piece-uses-die&turn=3&input=5.5.5.5.5.5.5.5.4.3",
  play: "#v=1&game=17825&view=play&pieces=12&input=3.1.4.1.5.2.2.5.3.4",
};

export const solve = (game, input) => malpan(["solve", game], input).trim();
export const answer = (page) => page.textContent("#verdict b");
export const lines = async (page) => (await page.inputValue("#input")).split("\n");
export const cell = (page, row, column) => page.locator(`.cells [aria-label^="(${row}, ${column})"]`);

/** Waits for the page, and for its search for the mistakes that print a number. */
export const settled = (page) => page.waitForSelector(".findings[aria-busy=false]", { state: "attached" });

/** A browser and the site, for the tests of one `describe`. */
export function usePlayground() {
  let browser, site;
  before(async () => ([browser, site] = [await launch(), await serveSite()]));
  after(() => Promise.all([browser.close(), site?.close()]));

  async function visit(t, fragment = "", options = {}) {
    const isOwn = (asked) => asked.startsWith(site.url);
    const page = await open(
      t,
      browser,
      site.url + (fragment || "#explore"),
      { locale: "en-GB", ...options },
      isOwn,
    );
    await settled(page);
    return page;
  }
  return { visit, site: () => site };
}
