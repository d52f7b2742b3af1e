// The judge's report on a saved page.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";

import {
  PHONE,
  assertAccessible,
  launch,
  malpan,
  open,
  pack,
  readData,
  replaceData,
  root,
  savePage,
  scratch,
  skip,
  texts,
} from "./support.js";

const DICE = readFileSync(join(root, "examples/dice.txt"), "utf8");
const named = (id, title, lang) => (lang === "ko" ? `${title} ${id}` : `${id} ${title}`);
const both = (name) => ({ en: `${name} in English`, ko: `한국어 ${name}` });

/** A page with a made-up report. */
function pageWith(sections, { program = "main.py", hasReplay = true } = {}) {
  const { path, url, replay } = savePage("17825", DICE);
  const heading = { verdict: "wrong-answer", verdict_title: both("verdict"), details: both("details") };
  const report = { game: "17825", program, ...heading, sections };
  replaceData(path, pack({ report, replay: hasReplay ? replay : null }));
  return url;
}

/** The page that the command saves for a program that fails. */
function judged(program, game = "17825", fixTime = "0") {
  const path = join(scratch, "judged.html");
  const flags = ["--html", path, "--force", "--lang", "en", "--fix-time", fixTime, "--budget", "0"];
  assert.throws(() => malpan(["judge", game, program, ...flags]), { status: 1 });
  return { url: pathToFileURL(path).href, ...readData(path) };
}

describe("the report", { skip }, () => {
  let browser;
  before(async () => (browser = await launch()));
  after(() => browser.close());

  test("draws every kind of block, and the language button translates them", async (t) => {
    const mistake = { id: "wrong-score", parameters: ["27", "26"], title: both("title") };
    const url = pageWith([
      [
        { kind: "input", label: both("input"), text: DICE },
        { kind: "fact", label: both("fact"), value: both("value") },
        { kind: "quote", label: both("quote"), text: "a:\n  b" },
      ],
      [{ kind: "comparison" }],
      [
        { kind: "mistake", label: both("mistake"), mistake },
        { kind: "paragraph", text: both("paragraph") },
      ],
    ]);
    const page = await open(t, browser, url);
    for (const lang of ["en", "ko"]) {
      const said = (name) => both(name)[lang];
      assert.deepEqual(await texts(page, ".report :is(h2, p, dt, dd, figcaption, pre)"), [
        ...[`main.py: ${said("verdict")}`, said("details")],
        ...[said("input"), DICE, said("fact"), said("value"), said("quote"), "a:\n  b"],
        ...[said("mistake"), named("wrong-score:27:26", said("title"), lang), said("paragraph")],
      ]);
      await assertAccessible(page);
      await page.click("#language");
    }
  });

  test("shows users' text as text, all of it, and no game unless there is one", async (t) => {
    const markup = "</script><img src=x> &amp; `{{data}}` (1, 2)";
    const output = `${markup}\n${"9".repeat(2000)}\n${"  at main\n".repeat(60)}`;
    const fact = { kind: "fact", label: both("a long label ".repeat(9)), value: both("value") };
    const url = pageWith([[fact, { kind: "quote", label: both("quote"), text: output }]], {
      program: markup,
      hasReplay: false,
    });
    const page = await open(t, browser, url, PHONE);
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await page.locator(".report :is(bdi, pre)").allTextContents(), [markup, output]);
    assert.equal(await page.locator("img, .viewer").count(), 0);
    const isClipped = (part) =>
      part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1;
    for (const part of [".report", ".blocks", "figure", "pre"])
      assert.ok(!(await page.$eval(part, isClipped)), part);
    await assertAccessible(page);
  });

  test("of the judge on a wrong answer comes in both languages, above the two games", async (t) => {
    const { url, report, replay } = judged(join(root, "examples/main.py"));
    const page = await open(t, browser, url);
    for (const lang of ["en", "ko"]) {
      assert.ok((await page.textContent(".report h2")).endsWith(`main.py: ${report.verdict_title[lang]}`));
      assert.equal((await page.textContent(".report .input pre")).trim(), replay.input.trim());
      const { title } = replay.mistaken.mistakes[0];
      assert.deepEqual(await texts(page, ".report .mistake-name"), [
        named("finished-piece-uses-die", title[lang], lang),
      ]);
      for (const label of await texts(page, ".report :is(h2, dt, figcaption)")) {
        assert.equal(/[가-힣]/.test(label), lang === "ko", label);
      }
      assert.equal(await page.locator(".run").count(), 2);
      await assertAccessible(page);
      await page.click("#language");
    }
  });

  test("shows a verified fix as added and removed lines", async (t) => {
    const { url, report } = judged(join(root, "examples/stacks.py"), "17837", "60");
    const page = await open(t, browser, url);
    const [{ line, before, after }] = report.fix;
    assert.equal((await page.textContent(".fix del")).trim(), `${line} - ${before.trim()}`);
    assert.equal((await page.textContent(".fix ins")).trim(), `+ ${after.trim()}`);
    await assertAccessible(page);
  });

  test("shows the source and the variables beside the board, from the first wrong move", async (t) => {
    const { url, report } = judged(join(root, "examples/stacks.py"), "17837");
    const page = await open(t, browser, url);
    assert.equal(await page.$eval(".source li", (line) => getComputedStyle(line).listStyleType), "decimal");
    for (const lang of ["en", "ko"]) {
      assert.match(await page.textContent(".variables .wrong th"), /^board\[\d\]\[\d\]$/);
      assert.match(await page.textContent(".source mark"), /extend\(moving\)/);
      assert.match(
        await page.textContent(".variables .hint"),
        new RegExp(`${report.first_wrong.turn}.*${report.first_wrong.piece}`),
      );
      assert.equal(/[가-힣]/.test(await page.textContent(".variables h2")), lang === "ko");
      await page.keyboard.press("ArrowLeft");
      assert.equal(await page.locator(".variables .wrong").count(), 0);
      assert.ok((await page.locator(".variables tbody tr").count()) > 12);
      await page.click("#to-lapse");
      await assertAccessible(page);
      await page.click("#language");
    }
  });

  test("of the judge on a compile error quotes the compiler, and shows no game", async (t) => {
    const program = join(scratch, "broken.c");
    writeFileSync(program, "int main(void) { return undeclared_name; }\n");
    const page = await open(t, browser, judged(program).url);
    assert.match(await page.textContent(".report .quote pre"), /undeclared_name/);
    assert.equal(await page.locator(".viewer").count(), 0);
  });
});
