// A class's index, and the page of a game's rules.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";

import { SMALL_PHONE, assertAccessible, launch, malpan, open, root, scratch, skip } from "./support.js";

describe("the pages for a teacher", { skip }, () => {
  let browser;
  before(async () => (browser = await launch()));
  after(() => browser.close());

  test("the index speaks one language at a time, and leads to each program's page", async (t) => {
    const [study, out] = [join(scratch, "study"), join(scratch, "out/")];
    const source = readFileSync(join(root, "crates/malpan/tests/programs/hostile/dice.c"), "utf8");
    mkdirSync(study);
    writeFileSync(join(study, "17825_가은.c"), source.replace('has("wastes-die")', "1"));
    writeFileSync(join(study, "17825_lee.c"), source);
    writeFileSync(join(study, "<b>choi.zip"), "");
    const flags = ["--html", out, "--budget", "0", "--lang", "en"];
    assert.throws(() => malpan(["judge", study, ...flags]), { status: 1 });

    const folder = pathToFileURL(out).href;
    const page = await open(t, browser, `${folder}index.html`, SMALL_PHONE, (url) => url.startsWith(folder));
    assert.match(await page.innerText("main"), /가은\s+wrong answer\s+Chooses a finished piece[^]*<b>choi/);
    await page.click("#language");
    assert.doesNotMatch(await page.innerText("main"), /wrong answer/);
    await assertAccessible(page);
    await page.getByRole("link", { name: "틀렸습니다" }).click();
    assert.match(await page.innerText(".report"), /17825_가은\.c[^]*finished-piece-uses-die/);
  });

  for (const game of ["17837", "17825"]) {
    test(`the rules of ${game} have every lesson and picture that the terminal has`, async (t) => {
      const path = join(scratch, `rules-${game}.html`);
      const text = malpan(["rules", game, "--lang", "en"]);
      malpan(["rules", game, "--lang", "en", "--html", path]);
      const page = await open(t, browser, pathToFileURL(path).href, SMALL_PHONE);
      assert.deepEqual(await page.locator("h2").allTextContents(), text.match(/(?<=^### ).*/gm));
      assert.equal(await page.locator("svg.board").count(), 2 * text.match(/^ +Before/gm).length);
      await assertAccessible(page);
    });
  }
});
