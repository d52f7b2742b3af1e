// The built command and a real Chromium. MALPAN and CHROMIUM say where they are, if not in the usual place.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { deflateSync, inflateSync } from "node:zlib";

import axe from "axe-core";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const scratch = mkdtempSync(join(tmpdir(), "malpan-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

const command = process.env.MALPAN ?? resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug/malpan");

export const onPath = (...names) =>
  process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

const executablePath = process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");

/** Why the browser tests cannot run here. CI never skips them. */
export const skip = !executablePath && process.env.CI !== "true" && "Chromium is not on PATH or in CHROMIUM";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 568, height: 320 } };

export function malpan(args, input = "") {
  const env = { ...process.env, XDG_CACHE_HOME: scratch };
  return execFileSync(command, args, { input, env, encoding: "utf8", stdio: "pipe", maxBuffer: Infinity });
}

let saved = 0;

/** Saves a replay's page, and gives its address with the same replay as JSON. */
export function savePage(game, input, ...flags) {
  const path = join(scratch, `${saved++}.html`);
  const args = ["replay", game, ...(flags.includes("--lang") ? [] : ["--lang", "en"]), ...flags];
  malpan([...args, "--html", path], input);
  return { path, url: pathToFileURL(path).href, replay: JSON.parse(malpan([...args, "--json"], input)) };
}

const DATA = /(?<=id="data">)[^<]*/;

export const readData = (path) =>
  JSON.parse(inflateSync(Buffer.from(readFileSync(path, "utf8").match(DATA)[0], "base64")));

export const pack = (data) => deflateSync(JSON.stringify(data)).toString("base64");

export const replaceData = (path, packed) =>
  writeFileSync(path, readFileSync(path, "utf8").replace(DATA, packed));

export function launch() {
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", "--disable-lcd-text"] });
}

/** Opens a page for one test, which fails on a console error or a request that `isOwn` disowns. */
export async function open(t, browser, url, options = {}, isOwn = (asked) => asked === url.split("#")[0]) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on(
    "console",
    (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()),
  );
  page.on(
    "request",
    (request) => isOwn(request.url().split("#")[0]) || faults.push(`requested ${request.url()}`),
  );
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  await page.waitForSelector("main");
  return page;
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run({ preload: false, resultTypes: ["violations"] }));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
  );
  const overflow =
    (await page.evaluate(() => document.documentElement.scrollWidth)) - page.viewportSize().width;
  assert.ok(overflow <= 0, `the page is ${overflow} px too wide`);
}

/** The text of each match, with no-break spaces as plain ones. */
export async function texts(page, selector) {
  return (await page.locator(selector).allTextContents()).map((text) => text.replaceAll("\u00a0", " "));
}

/** Whether the top and the bottom of the first match are on the screen, and behind nothing else. */
export const isInSight = (page, selector) =>
  page.$eval(selector, (part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    return [top + 3, bottom - 3].every((y) =>
      part.contains(document.elementFromPoint((left + right) / 2, y)),
    );
  });
