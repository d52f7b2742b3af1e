// Nothing that the user has entered in the playground is lost.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { BOARD, LINKS, settled, usePlayground } from "./playground.js";
import { skip } from "./support.js";

const DICE = "1 2 3 4 5 1 2 3 4 5";

const input = (page) => page.inputValue("#input");
const moves = (page) => page.locator(".log li").count();

async function reload(page) {
  await page.reload();
  await settled(page);
}

describe("work in the playground", { skip }, () => {
  const { visit, site } = usePlayground();

  test("comes back by Undo, whatever replaced it, and after a reload too", async (t) => {
    const page = await visit(t);
    const versions = [await input(page)];
    for (const replace of [
      () => page.fill("#input", BOARD),
      () => page.selectOption("#count", "5"),
      () => page.locator("#input").pressSequentially("oops"),
      () => page.click("#example"),
      () => page.click("#random"),
      () => page.goto(site().url + LINKS.mistake),
    ]) {
      await replace();
      versions.push(await input(page));
    }
    await reload(page);
    await page.focus("#input");
    for (const version of versions.toReversed()) {
      assert.equal(await input(page), version);
      await page.keyboard.press("Control+z");
    }
    assert.equal(await page.getAttribute("#undo", "aria-disabled"), "true");
    await reload(page);
    await page.click("#redo");
    await page.keyboard.press("Control+Shift+Z");
    await page.click("#undo");
    assert.equal(await input(page), BOARD);
  });

  test("survives a reload and a new visit, with the language and the colours", async (t) => {
    const page = await visit(t, LINKS.move);
    await page.fill("#input", "4 4 not yet");
    await page.click("#language");
    await page.click("#theme");
    const later = await page.context().newPage();
    await Promise.all([reload(page), later.goto(`${site().url}#explore`).then(() => settled(later))]);
    for (const each of [page, later]) {
      assert.equal(await input(each), "4 4 not yet");
      assert.equal(await each.locator("html[lang=ko][data-theme=dark]").count(), 1);
    }
  });

  test("in one tab is not erased by another", async (t) => {
    const first = await visit(t);
    const openTab = async () => {
      const tab = await first.context().newPage();
      await tab.goto(`${site().url}#explore`);
      await settled(tab);
      return tab;
    };
    const second = await openTab();
    await first.fill("#input", BOARD);
    for (const button of ["#game-17825", "#random", "#game-17837"]) await second.click(button);
    assert.equal(await input(await openTab()), BOARD);
  });

  test("is not needed: a damaged copy of it is passed over", async (t) => {
    const page = await visit(t);
    const example = await input(page);
    for (const damaged of ["{", '{"format":1,"versions":[[{"game":"17837","input":7}]],"undone":[]}']) {
      await page.evaluate((text) => sessionStorage.setItem("malpan.work", text), damaged);
      await reload(page);
      assert.equal(await input(page), example);
    }
  });

  test("on a game of dice outlasts other tabs and games, a reload and a stray press", async (t) => {
    const page = await visit(t, LINKS.play);
    await page.click("#view-gallery");
    await page.click("#game-17837");
    await reload(page);
    await page.click("#game-17825");
    await page.click("#view-play");
    await page.locator(".tray button").last().click();
    assert.equal(await moves(page), 2);
    await page.click("#random");
    assert.equal(await moves(page), 0);
    await page.click("#undo");
    assert.equal(await moves(page), 2);
  });

  test("outlasts typing a die again, another page, a known mistake and a smaller board", async (t) => {
    const page = await visit(t, LINKS.play);
    await page.fill("#input", "3 1 4 1 5 2 2 5 3");
    await page.fill("#input", "3 1 4 1 5 2 2 5 3 1");
    assert.equal(await moves(page), 2);

    await page.waitForURL(/3\.1$/);
    await page.fill("#input", "3 1 not yet");
    await page.goto(`${site().url}install.html`);
    await page.goBack();
    assert.equal(await input(page), "3 1 not yet");

    await page.click("#game-17837");
    await page.fill(
      "#input",
      BOARD.replace("4 4", "5 4").replaceAll("0 0 0 0", "0 0 0 0 2").replace("1 1 1", "1 2 1 2 1\n1 1 1"),
    );
    const own = await input(page);
    for (const button of ["#game-17780", "#view-gallery", ".gallery button"]) await page.click(button);
    await page.goBack();
    await page.click(".gallery button");
    await page.click("#game-17837");
    assert.equal(await input(page), own);

    await page.selectOption("#size", "4");
    await reload(page);
    await page.selectOption("#size", "5");
    assert.equal(await input(page), own);
  });

  test("follows the user to the game that it was meant for", async (t) => {
    const page = await visit(t);
    await page.fill("#input", DICE);
    await page.click("#game-17825");
    assert.equal(await input(page), DICE);
  });
});
