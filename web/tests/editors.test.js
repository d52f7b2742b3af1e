// The playground's editors of a board and of dice.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";

import { BOARD, answer, cell, lines, solve, usePlayground } from "./playground.js";
import { PHONE, root, skip, texts } from "./support.js";

async function middle(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function dragMouse(page, from, to) {
  await from.hover();
  await page.mouse.down();
  const { x, y } = await middle(to);
  await page.mouse.move(x, y);
  await page.mouse.up();
}

async function dragFinger(page, from, to, ending = "touchEnd") {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const [start, end] = [await middle(from), await middle(to)];
  await touch("touchStart", start);
  await touch("touchMove", end);
  await touch(ending);
}

describe("the playground's editor", { skip }, () => {
  const { visit } = usePlayground();

  for (const [name, options, drag, press] of [
    ["mouse", {}, dragMouse, "click"],
    ["finger", PHONE, dragFinger, "tap"],
  ]) {
    test(`edits a board with a ${name}`, async (t) => {
      const page = await visit(t, "", options);
      await page.fill("#input", BOARD);
      const pick = (...at) => name === "finger" && cell(page, ...at).tap();
      await pick(1, 1);
      await drag(page, cell(page, 1, 1), cell(page, 3, 2));
      await cell(page, 3, 2)[press]();
      await pick(1, 2);
      await drag(page, cell(page, 1, 2), cell(page, 4, 4));
      await page[press]("#tool-red");
      await drag(page, cell(page, 2, 1), cell(page, 2, 4));
      await page[press]("#tool-blue");
      await cell(page, 1, 3)[press]();
      const edited = "4 4\n0 0 2 0\n1 1 1 1\n0 0 0 0\n0 0 0 0\n3 2 4\n4 4 1\n1 3 1\n1 2 3\n";
      assert.equal(await page.inputValue("#input"), edited);
      assert.deepEqual(await texts(page, ".answer b"), Array(2).fill(solve("17837", edited)));
    });
  }

  test("edits a board and dice with the keyboard", async (t) => {
    const page = await visit(t);
    const type = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await page.fill("#input", BOARD);
    await page.focus("#tool-blue");
    await type("Tab", "Enter", "ArrowDown", "ArrowRight", "Enter", "Space");
    assert.equal((await lines(page))[5], "2 2 4");
    await type("Shift+Tab", "Enter", "Tab", "ArrowRight", "Space");
    assert.equal((await lines(page))[2], "0 0 2 0");
    assert.equal(await page.inputValue("#timeline"), "0");

    await page.click("#game-17825");
    await page.focus(".tray button");
    await type(..."5555555542", "Enter");
    assert.equal(await page.inputValue("#input"), "5 5 5 5 5 5 5 5 4 3\n");
    assert.equal(await answer(page), "142");
    await page.click("#game-17780");
    assert.equal((await lines(page))[5], "2 2 4");
  });

  test("moves nothing on a scroll, a drop off the board or a cancelled touch", async (t) => {
    const page = await visit(t, "", PHONE);
    const typed = `# mine\n${BOARD}`;
    await page.fill("#input", typed);
    await page.click("#next");
    await cell(page, 1, 2).tap();
    await dragFinger(page, cell(page, 1, 2), page.locator("#tool-red"));
    await dragFinger(page, cell(page, 1, 2), cell(page, 3, 3), "touchCancel");
    await page.locator("#tool-red").dispatchEvent("click");
    await dragFinger(page, cell(page, 2, 1), cell(page, 2, 4), "touchCancel");
    assert.match(await cell(page, 2, 2).getAttribute("title"), /white/);
    await page.locator("#tool-pieces").dispatchEvent("click");
    await dragFinger(page, cell(page, 4, 4), cell(page, 2, 4));
    assert.deepEqual([await page.inputValue("#input"), await page.inputValue("#timeline")], [typed, "1"]);
  });

  test("keeps a board valid when it shrinks, and whole when it grows again", async (t) => {
    const page = await visit(t);
    const whole = readFileSync(join(root, "crates/malpan-core/tests/data/17780-ends-1000.in"), "utf8");
    await page.fill("#input", whole);
    for (const size of ["5", "4"]) await page.selectOption("#size", size);
    const shrunk = await page.inputValue("#input");
    assert.match(shrunk, /^4 10\n/);
    assert.equal(await answer(page), solve("17837", shrunk));
    await page.selectOption("#size", whole.split(" ")[0]);
    assert.equal(await page.inputValue("#input"), whole);
  });

  test("removes a picked piece, down to four", async (t) => {
    const page = await visit(t);
    await page.fill("#input", BOARD.replace("4 4", "4 6").replace("1 2 1", "2 2 2\n3 3 3\n1 2 1"));
    await cell(page, 2, 2).click();
    await page.click("#remove");
    for (const place of [3, 1]) {
      await cell(page, place, place).click();
      await page.keyboard.press("Delete");
    }
    assert.equal(await page.inputValue("#input"), BOARD);
  });
});
