// The playground's main jobs, in each of the three browser engines.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";

import { drop, ended, judge, learners, program, shown, source, textOf } from "./judging.js";
import { LINKS } from "./playground.js";
import { serveSite } from "./site.js";
import { launch, malpan, skip } from "./support.js";
import { BROWSERS, openBrowser } from "./webdriver.js";

async function openChromium() {
  const browser = await launch();
  return Object.assign(await browser.newPage(), { close: () => browser.close() });
}

const ENGINES = [
  ["Chromium", openChromium, skip],
  ...Object.entries(BROWSERS).map(([name, browser]) => [
    name,
    () => openBrowser(browser),
    !browser.isInstalled && process.env.CI !== "true" && `${name} or its WebDriver server is not on PATH`,
  ]),
];

/** Runs in a worker of the sandbox, and lists what that could reach. */
async function reachFromSandbox(url, port) {
  const opened = (request) => new Promise((ok, no) => ([request.onsuccess, request.onerror] = [ok, no]));
  const ways = {
    arithmetic: () => 1 + 1,
    fetch: () => fetch(url, { mode: "no-cors" }),
    script: () => importScripts(url),
    module: () => import(url),
    database: () => opened(indexedDB.open("probe")),
    cache: async () => (await caches.keys())[0].length,
  };
  const tries = await Promise.allSettled(Object.values(ways).map(async (way) => way()));
  port.postMessage(Object.keys(ways).filter((_, index) => tries[index].status === "fulfilled"));
}

for (const [name, openPage, skip] of ENGINES) {
  describe(`in ${name}`, { skip }, () => {
    let page, site;
    before(async () => {
      [page, site] = [await openPage(), await serveSite()];
      await page.goto(site.url);
      await shown(page, "#judge");
      await page.evaluate(
        () => document.documentElement.lang === "ko" && document.getElementById("language").click(),
      );
    });
    after(() => Promise.all([page?.close(), site?.close()]));

    test("a Python program gets its mistake named and a fix, which Undo takes back", async () => {
      const original = program("examples/main.py");
      assert.match(await judge(page, "main.py", original), /wrong answer[^]*finished-piece-uses-die/);
      const input = await textOf(page, ".report .input pre");
      assert.equal(await textOf(page, ".report dd"), malpan(["solve", "17825"], input).trim());
      await page.click("#apply-fix");
      assert.match(await source(page), /if cell == FINISH:\n +continue/);
      await page.click("#undo");
      assert.equal(await source(page), original);
    });

    test("a C++ program gets a failing input, and in hint mode no more", async () => {
      // WebKit on Linux takes a minute over C++'s own headers.
      const file = name === "WebKit" ? "piece_records.c" : "cell_lists.cpp";
      const wrong = learners(`17837/${file}`).replace(/turn (<=?) 1000/, "turn $1 999");
      const result = await judge(page, "17837.cpp", wrong, { hint: true });
      assert.match(result, /wrong answer[^]*Right answer1000Your output-1/);
      assert.doesNotMatch(result, /last-turn|--/);
    });

    test("an endless loop is met, and Stop ends the judging", async () => {
      await drop(page, "17837.c", "int main() { for (;;); }");
      await page.click("#judge");
      await shown(page, ".finding");
      assert.match(await textOf(page, ".finding"), /longer than 1.5 s/);
      await page.click("#stop");
      assert.match(await ended(page), /not judged/);
    });

    test("the sandbox reaches neither the network nor any storage", async () => {
      const script = `onmessage = ({ ports }) => (${reachFromSandbox})("${site.url}probe.js", ports[0])`;
      const reached = await page.evaluate((script) => {
        const [orders, replies] = [new MessageChannel(), new MessageChannel()];
        document.querySelector("iframe").contentWindow.postMessage(null, "*", [orders.port2]);
        orders.port1.postMessage({ id: -1, script }, [replies.port2]);
        return new Promise((resolve) => (replies.port1.onmessage = ({ data }) => resolve(data)));
      }, script);
      assert.deepEqual(reached, ["arithmetic"]);
      assert.ok(!site.asked.includes("probe.js"));
    });

    test("the program survives a reload, and is not run by it", async () => {
      await page.reload();
      await shown(page, "#judge");
      assert.match(await textOf(page, "#source"), /for \(;;\)/);
      assert.ok(await page.evaluate(() => document.querySelector("iframe") === null));
    });

    test("a link opens its game, which can be stepped through", async () => {
      await page.goto(site.url + LINKS.mistake);
      await shown(page, ".suspects button");
      assert.equal(await textOf(page, "#verdict b"), "142");
      const place = await textOf(page, ".place");
      await page.click("#to-parting");
      assert.notEqual(await textOf(page, ".place"), place);
    });
  });
}
