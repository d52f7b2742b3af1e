// What belongs together is on the screen together, on a phone too.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";

import { learners } from "./judging.js";
import { LINKS, usePlayground } from "./playground.js";
import {
  PHONE,
  PHONE_ON_ITS_SIDE,
  isInSight,
  launch,
  malpan,
  open,
  scratch,
  skip,
  texts,
} from "./support.js";

function savedReport(name, source) {
  const [file, page] = [join(scratch, name), join(scratch, `${name}.html`)];
  writeFileSync(file, source);
  const flags = ["--html", page, "--fix-time", "0", "--lang", "en"];
  assert.throws(() => malpan(["judge", "17837", file, ...flags]), { status: 1 });
  return pathToFileURL(page).href;
}

describe("the screen", { skip }, () => {
  const { visit } = usePlayground();
  let browser;
  before(async () => (browser = await launch()));
  after(() => browser.close());

  test("keeps the board, the wrong variable and the controls together", async (t) => {
    const url = savedReport("red.py", learners("17837/slices.py").replace("moving[::-1]", "moving"));
    for (const screen of [PHONE, { viewport: { width: 1280, height: 650 } }]) {
      const page = await open(t, browser, url, screen);
      for (const button of ["#previous", "#next"]) await page.click(button);
      for (const part of [".mistaken .board", ".variables .wrong", "#next"])
        assert.ok(await isInSight(page, part), part);
      await page.evaluate(() => (document.getElementById("turn").value = "1000"));
      assert.ok(await page.$eval("#turn", (box) => box.scrollWidth <= box.clientWidth));
    }
  });

  test("shows the source of a program that does not compile", async (t) => {
    const page = await open(t, browser, savedReport("broken.py", "first = 1\nprint(\n"));
    assert.deepEqual(await texts(page, ".source li"), ["first = 1", "print("]);
  });

  test("marks which game stops, where both boards are the same", async (t) => {
    const page = await visit(t);
    await page.click("#view-gallery");
    await page.click(".gallery button:has-text('check-at-turn-end')");
    await page.click("#to-parting");
    const signs = await texts(page, ".stop-sign:visible");
    assert.match(signs.join(), /Stops here.*Goes on/);
  });

  test("tells beside the true move how a mistake changes it", async (t) => {
    for (const mistake of ["finish-holds-one", "wrong-landing"]) {
      const page = await visit(t, "", PHONE);
      for (const button of [
        "#game-17825",
        "#view-gallery",
        `.gallery button:has-text('${mistake}')`,
        "#to-parting",
      ]) {
        await page.click(button);
      }
      assert.match(await page.innerText(".instead:visible"), /changes this move: \w/);
      assert.ok(await isInSight(page, ".run:not(.aside) .board"), mistake);
    }
  });

  test("on its side has room for the move's sentence, and for the board that is played on", async (t) => {
    for (const link of [LINKS.move, LINKS.mistake]) {
      const page = await visit(t, link, PHONE_ON_ITS_SIDE);
      await page.click("#next");
      assert.ok(await isInSight(page, ".run:not(.aside) .sentence"), link);
    }
    const page = await visit(t, LINKS.play, PHONE_ON_ITS_SIDE);
    await page.click("#choose-3");
    assert.ok(await isInSight(page, ".play .board"));
  });
});
