// The page that `malpan replay --html` saves, opened from disk.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";

import {
  PHONE,
  PHONE_ON_ITS_SIDE,
  SMALL_PHONE,
  assertAccessible,
  launch,
  malpan,
  open,
  replaceData,
  root,
  savePage,
  skip,
  texts,
} from "./support.js";

const file = (path) => readFileSync(join(root, path), "utf8");
const [BOARD, DICE] = [file("examples/board.txt"), file("examples/dice.txt")];
const LONGEST = file("crates/malpan-core/tests/data/17780-ends-1000.in");

/** No piece can move, so each only turns. */
const LOOPING = "4 4\n2 2 2 2\n2 2 2 2\n2 2 2 2\n2 2 2 2\n1 1 1\n2 2 1\n3 3 1\n4 4 1\n";

const withMistake = (game, id) =>
  savePage(game, malpan(["mistakes", game, id, "--example"]), "--mistake", id);
const sentences = (page) => texts(page, ".sentence");
const position = async (page) => Number(await page.inputValue("#timeline"));

/** The stacks and directions as the pixels show them. */
function drawnState(page) {
  return page.$eval(".board", (board) => {
    const middle = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    };
    const tiles = [...board.querySelectorAll(".tile rect")];
    const pieces = [...board.querySelectorAll(".piece")];
    const size = Math.sqrt(tiles.length);
    const stacks = tiles.map((tile, index) => {
      const { left, right, top, bottom } = tile.getBoundingClientRect();
      const here = pieces.filter((piece) => {
        const { x, y } = middle(piece);
        return left < x && x < right && top < y && y < bottom;
      });
      const upwards = here
        .sort((a, b) => middle(b).y - middle(a).y)
        .map((piece) => Number(piece.textContent));
      return { cell: [Math.floor(index / size) + 1, (index % size) + 1], pieces: upwards };
    });
    const directions = pieces.map((piece) => {
      const { a, b } = piece.querySelector(".arrow").getScreenCTM();
      return Math.abs(a) > Math.abs(b) ? (a > 0 ? "right" : "left") : b > 0 ? "down" : "up";
    });
    return { stacks: stacks.filter(({ pieces }) => pieces.length > 0), directions };
  });
}

describe("the replay page", { skip }, () => {
  let browser;
  before(async () => (browser = await launch()));
  after(() => browser.close());

  test("draws every frame of a stacking game", async (t) => {
    const { url, replay } = savePage("17837", BOARD);
    const page = await open(t, browser, url, { reducedMotion: "reduce" });
    for (const { text, stacks, directions } of replay.frames) {
      assert.deepEqual(await sentences(page), [text.en]);
      assert.deepEqual(await drawnState(page), { stacks, directions });
      await page.keyboard.press("ArrowRight");
    }
    assert.deepEqual(await texts(page, ".outcome.reached"), [replay.outcome.text.en]);
  });

  test("comes to rest on the right frame after steps that outrun their animation", async (t) => {
    const { url, replay } = savePage("17837", BOARD);
    const page = await open(t, browser, url);
    for (let step = 0; step < 23; step++) await page.keyboard.press("ArrowRight");
    await page.waitForFunction(() => document.getAnimations().length === 0);
    const { stacks, directions } = replay.frames[23];
    assert.deepEqual(await drawnState(page), { stacks, directions });
  });

  test("draws every die of yutnori", async (t) => {
    const { url, replay } = savePage("17825", DICE);
    const page = await open(t, browser, url);
    for (const { text, score, choices, cells, path } of replay.frames.slice(1)) {
      await page.click("#next");
      assert.deepEqual(await sentences(page), [text.en]);
      assert.deepEqual(await texts(page, ".score b"), [String(score)]);
      const listed = await texts(page, ".choices li");
      choices.forEach((choice, index) => assert.ok(listed[index].includes(choice.text.en)));
      assert.equal(await page.$eval(".board .route", (route) => route.points.length), path.length);
      for (const [index, id] of cells.entries()) {
        const score = id.match(/\d+/) ?? [];
        assert.deepEqual(await texts(page, `.station.piece-${index + 1}`), [...score]);
      }
    }
  });

  test("moves by keys, buttons, the timeline, the turn field and the list", async (t) => {
    const { url, replay } = savePage("17837", BOARD);
    const page = await open(t, browser, url);
    const last = replay.frames.length - 1;
    const keys = [
      ["ArrowLeft", 0],
      ["ArrowRight", 1],
      ["Shift+ArrowRight", 4],
      ["Shift+ArrowRight", 8],
      ["ArrowLeft", 7],
      ["Shift+ArrowLeft", 4],
      ["End", last],
      ["Home", 0],
    ];
    for (const [key, index] of keys) {
      await page.keyboard.press(key);
      assert.equal(await position(page), index, key);
    }
    const clicks = [
      ["next-turn", 4],
      ["next", 5],
      ["previous-turn", 4],
      ["previous", 3],
      ["last", last],
      ["first", 0],
      ["move-2", 2],
    ];
    for (const [id, index] of clicks) {
      await page.click(`#${id}`);
      assert.equal(await position(page), index, id);
    }
    await page.keyboard.press("ArrowDown");
    assert.equal(await position(page), 3);
    await page.fill("#timeline", "9");
    assert.deepEqual(await sentences(page), [replay.frames[9].text.en]);
    await page.fill("#turn", "5");
    await page.keyboard.press("Enter");
    assert.equal(await position(page), 20);
  });

  test("plays, pauses, and stops at the end", async (t) => {
    const { url, replay } = savePage("17837", BOARD);
    const page = await open(t, browser, url);
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.keyboard.press("Space");
    await page.clock.runFor(2500);
    await page.keyboard.press("Space");
    await page.clock.runFor(5000);
    assert.equal(await position(page), 3);
    await page.keyboard.press("Space");
    await page.clock.runFor(60_000);
    assert.equal(await position(page), replay.frames.length - 1);
    assert.equal(await page.getAttribute("#play", "aria-label"), "Play");
  });

  test("animates a move, unless motion is reduced", async (t) => {
    for (const { url } of [savePage("17837", BOARD), savePage("17825", DICE)]) {
      for (const reducedMotion of ["no-preference", "reduce"]) {
        const page = await open(t, browser, url, { reducedMotion });
        const animations = await page.$eval(
          "#next",
          (next) => (document.getAnimations(), next.click(), document.getAnimations().length),
        );
        assert.equal(animations > 0, reducedMotion !== "reduce");
      }
    }
  });

  test("switches language and theme, and keeps its place", async (t) => {
    const { url, replay } = savePage("17837", BOARD, "--lang", "ko");
    const page = await open(t, browser, `${url}#turn=2&piece=1`, { colorScheme: "dark" });
    assert.deepEqual(await sentences(page), [replay.frames[5].text.ko]);
    assert.doesNotMatch(await page.innerText(".stage"), /[a-z]/i);
    await page.click("#language");
    assert.deepEqual(await sentences(page), [replay.frames[5].text.en]);
    assert.doesNotMatch(await page.innerText("main"), /[가-힣]/);
    const scheme = () => page.$eval("html", (root) => getComputedStyle(root).colorScheme);
    assert.equal(await scheme(), "dark");
    await page.click("#theme");
    assert.equal(await scheme(), "light");
  });

  test("keeps the move in the fragment, and ignores a damaged one", async (t) => {
    const { url } = savePage("17837", BOARD, "--turns", "2..4");
    const page = await open(t, browser, url);
    await page.fill("#timeline", "6");
    await page.waitForURL(`${url}#turn=3&piece=3`);
    await page.reload();
    assert.equal(await position(page), 6);
    await page.evaluate(() => (location.hash = "turn=4"));
    await page.waitForURL(`${url}#turn=4&piece=4`);
    for (const damaged of ["turn=1", "turn=-1", "turn=3&piece=99", "turn=%E0%A4%A", "piece=2", "<b>"]) {
      assert.equal(await position(await open(t, browser, `${url}#${damaged}`)), 0, damaged);
    }
  });

  test("opens two games where they part, and plays on when one is over", async (t) => {
    for (const [game, id] of [
      ["17837", "stuck-keeps-direction"],
      ["17837", "standstill-ends-game"],
      ["17825", "two-40s"],
    ]) {
      const { url, replay } = withMistake(game, id);
      const { parts_at, parting, mistakes } = replay.mistaken;
      const runs = [replay, replay.mistaken];
      const page = await open(t, browser, url);
      assert.deepEqual(
        await sentences(page),
        runs.map(({ frames }) => frames[parts_at].text.en),
      );
      assert.deepEqual(
        await texts(page, ".answer b"),
        runs.map(({ answer }) => String(answer)),
      );
      assert.deepEqual(await texts(page, ".parting"), [parting.en]);
      assert.deepEqual(
        await texts(page, "dd"),
        ["behaviour", "rule", "look"].map((part) => mistakes[0][part].en.replaceAll("`", "")),
      );
      const [left, right] = await page.$$eval(".board", (boards) =>
        boards.map((board) => board.getBoundingClientRect().toJSON()),
      );
      assert.ok(left.right <= right.left && left.top === right.top);

      await page.keyboard.press("End");
      const last = Math.max(...runs.map(({ frames }) => frames.length - 1));
      assert.deepEqual(
        await sentences(page),
        runs.map(({ frames, outcome }) => (frames[last] ?? outcome).text.en),
      );
      await page.keyboard.press("d");
      assert.equal(await position(page), parts_at);
    }
  });

  test("marks the cells that two games of dice disagree about, on both boards", async (t) => {
    for (const [id, cells] of [
      ["wrong-landing:inner-22:5:start", 2],
      ["finish-holds-one", 1],
    ]) {
      const page = await open(t, browser, withMistake("17825", id).url);
      assert.equal(await page.locator(".disputed").count(), 2 * cells);
      await page.keyboard.press("ArrowLeft");
      assert.equal(await page.locator(".disputed").count(), 0);
    }
  });

  test("does not call the last move that is shown of a looping game its last", async (t) => {
    const runs = (replay) => [replay, replay.mistaken].toSorted((a, b) => a.frames.length - b.frames.length);
    const { url, replay } = savePage("17837", LOOPING, "--mistake", "stuck-keeps-direction");
    assert.equal(runs(replay)[0].outcome.kind, "loops");
    const page = await open(t, browser, url);
    await page.keyboard.press("End");
    assert.match((await texts(page, ".place")).join(), /Plays on; shown up to/);
  });

  test("keeps the board between the top of a phone and the controls while stepping", async (t) => {
    for (const { url } of [savePage("17837", BOARD), withMistake("17825", "two-40s")]) {
      for (const phone of [SMALL_PHONE, PHONE_ON_ITS_SIDE]) {
        const page = await open(t, browser, `${url}#turn=0`, phone);
        await page.locator(".move-list").scrollIntoViewIfNeeded();
        await page.tap("#next");
        const [board, controls] = await Promise.all(
          [".picture:visible", ".controls"].map((part) => page.locator(part).boundingBox()),
        );
        assert.ok(board.y >= 0 && board.y + board.height <= controls.y, JSON.stringify([board, controls]));
        assert.ok(controls.x + controls.width <= phone.viewport.width);
      }
    }
  });

  test("counts the turns of the whole game when it holds only some", async (t) => {
    const page = await open(t, browser, savePage("17837", BOARD, "--turns", "2..4").url);
    assert.match(await page.textContent(".turn-field"), /\/ 7$/);
  });

  test("says so when its data is damaged", async (t) => {
    const { path, url } = savePage("17825", DICE);
    replaceData(path, "eJw");
    assert.match(await (await open(t, browser, url)).innerText("[role=alert]"), /damaged/);
  });

  test("holds the longest game and a mistake in under 1 MB, with few rows at a time", async (t) => {
    const { path, url, replay } = savePage("17780", LONGEST, "--mistake", "last-turn-999");
    assert.ok(replay.frames.length > 9990 && replay.mistaken.frames.length > 9990);
    assert.ok(statSync(path).size < 1_000_000);
    const page = await open(t, browser, url);
    await page.$eval(".moves", (list) =>
      list.scrollTo(0, list.scrollHeight * (5000 / Number(list.querySelector("[role=option]").ariaSetSize))),
    );
    await page.click("#move-5001");
    assert.equal((await sentences(page))[0], replay.frames[5001].text.en);
    assert.ok((await page.locator("[role=option]").count()) < 30);
    // Reported, not judged: a busy machine would fail a limit.
    const milliseconds = await page.$eval("#next", (next) => {
      const start = performance.now();
      for (let step = 0; step < 200; step++) next.click();
      return (performance.now() - start) / 200;
    });
    t.diagnostic(`${statSync(path).size} bytes, ${milliseconds.toFixed(1)} ms a step`);
  });

  test("has no serious axe finding, and fits a phone", async (t) => {
    const pages = [
      savePage("17837", BOARD),
      savePage("17825", DICE, "--lang", "ko"),
      withMistake("17837", "stuck-keeps-direction"),
      withMistake("17825", "two-40s"),
    ];
    for (const { url } of pages) {
      await assertAccessible(await open(t, browser, `${url}#turn=2`));
      await assertAccessible(await open(t, browser, `${url}#turn=7`, { ...PHONE, colorScheme: "dark" }));
    }
  });
});
