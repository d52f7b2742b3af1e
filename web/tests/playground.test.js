// The playground, as `web/build` leaves it in site/.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";

import * as engine from "../generated/wasm/malpan.js";
import { BOARD, LINKS, answer, settled, solve, usePlayground } from "./playground.js";
import { PHONE, SMALL_PHONE, assertAccessible, malpan, root, skip, texts } from "./support.js";

const GAMES = ["17780", "17837", "17825"];

function commandError(game, input, lang) {
  try {
    malpan(["solve", game, "--lang", lang], input);
  } catch ({ stderr }) {
    return stderr;
  }
  assert.fail("the command took a bad input");
}

describe("the playground", { skip }, () => {
  const { visit, site } = usePlayground();

  for (const game of GAMES) {
    test(`answers 1,000 inputs of ${game}, and its suite, as the command does`, () => {
      const stored = readFileSync(join(root, `crates/malpan-core/data/${game}-suite.txt`), "utf8");
      const suite = stored
        .trim()
        .split("\n")
        .map((line) => line.split(" ").slice(2).join(" "));
      const generated = malpan(["generate", game, "--count", "1000", "--seed", "1"]);
      const random = generated.trim().split(game === "17825" ? /\n+/ : /\n+(?=\d+ \d+\n)/);
      assert.equal(random.length, 1000);
      const inputs = [...random, ...suite];
      engine.initSync({ module: site().files.get("malpan.wasm") });
      const answers = inputs.map((input) => String(engine.solve(game, input, []).value.replay.answer));
      assert.deepEqual(answers, malpan(["solve", game, "--batch"], inputs.join("\n")).trim().split("\n"));
    });
  }

  test("follows a pasted input, and gives the command's errors in both languages", async (t) => {
    const page = await visit(t);
    await page.fill("#input", `예제 입력 1\n${BOARD}`);
    assert.equal(await answer(page), solve("17837", BOARD));
    assert.match(await page.innerText("#verdict"), /skipped: 1/);
    for (const lang of ["en", "ko"]) {
      for (const bad of [
        "",
        "13 4",
        BOARD.replace("1 2 1", "1 1 1"),
        BOARD.replace("4 4 3", "4 0 3"),
        "4 4 <b>",
      ]) {
        await page.fill("#input", bad);
        const told = await texts(page, ".fault .cause, .fault p:not([class]), .fault .hint");
        const stderr = commandError("17837", bad, lang);
        assert.ok(told.length > 0 && told.every((text) => stderr.includes(text)), `${told} in ${stderr}`);
        assert.equal(await page.locator(".viewer").count(), 0);
      }
      await page.click("#language");
    }
    assert.deepEqual(await texts(page, "mark"), ["<b>"]);
    await page.fill("#input", BOARD + BOARD);
    assert.deepEqual(await texts(page, ".fault p:not([class])"), ["Paste one input only."]);
  });

  test("names the mistakes that print a number, and compares the games", async (t) => {
    const page = await visit(t);
    const input = "1 1 2 2 2 2 2 1 5 4";
    await page.click("#game-17825");
    await page.fill("#input", input);
    await page.fill("#printed", "146");
    await settled(page);
    const named = await texts(page, ".suspects code");
    const listed = malpan(["replay", "17825", "--got", "146", "--lang", "en"], input).match(
      /^[a-z][a-z0-9:+ -]*[a-z0-9]$/gm,
    );
    assert.ok(named.length > 1);
    assert.deepEqual(named, listed);
    await page.locator(".suspects button").last().click();
    assert.deepEqual(await texts(page, ".explanation code"), named.at(-1).split(" + "));
    assert.deepEqual(await texts(page, ".run .answer b"), ["140", "146"]);
    for (const view of ["gallery", "play", "replay"]) {
      await page.click(`#view-${view}`);
      assert.equal(await page.isVisible(".suspects"), view === "replay", view);
    }
    for (const [printed, finding] of [
      ["140", /right answer/],
      ["5000", /No known mistake/],
      ["seven", /whole number/],
    ]) {
      await page.fill("#printed", printed);
      await settled(page);
      assert.match(await page.innerText("#finding"), finding);
      assert.equal(await page.locator(".run").count(), 1);
    }
  });

  test("takes keys while it looks for the mistakes of a long game", async (t) => {
    const page = await visit(t);
    await page.fill(
      "#input",
      readFileSync(join(root, "crates/malpan-core/tests/data/17837-ends-1000.in"), "utf8"),
    );
    const states = await page.evaluate(() =>
      ["5", "50", "5000"].map((value) => {
        Object.assign(document.getElementById("printed"), { value }).dispatchEvent(new InputEvent("input"));
        return document.querySelector(".findings").ariaBusy;
      }),
    );
    assert.deepEqual(states, ["true", "true", "true"]);
    await settled(page);
    assert.match(await page.innerText("#finding"), /No known mistake.* 5000 /);
  });

  test("numbers the lines of the input, and marks the one that an error cites", async (t) => {
    const page = await visit(t);
    await page.fill("#input", BOARD.replace("1 2 1", "1 2 9"));
    assert.match(await page.innerText(".fault .hint"), /line 7/);
    assert.deepEqual(await texts(page, ".gutter b"), ["7"]);
  });

  test("takes a press on a piece's cell, or on the cell where it would end", async (t) => {
    const page = await visit(t, LINKS.play.replace("=12", "=1"));
    await page.click(".station.taken");
    await page.locator(".station").getByText("16", { exact: true }).first().click();
    await page.locator(".station").getByText("Start").click();
    await page.waitForURL(/pieces=1112&/);
  });

  test("has a gallery in which every mistake opens on a wrong answer", async (t) => {
    const page = await visit(t);
    for (const game of GAMES) {
      await page.click(`#game-${game}`);
      await page.click("#view-gallery");
      const ids = await texts(page, ".gallery code");
      assert.deepEqual(
        ids,
        malpan(["mistakes", game, "--verbose", "--lang", "en"]).match(/^[a-z][a-z0-9:-]+$/gm),
      );
      for (const [index, id] of ids.entries()) {
        await page.locator("#view-gallery").dispatchEvent("click");
        await page.locator(".gallery button").nth(index).dispatchEvent("click");
        assert.equal(await page.inputValue("#input"), malpan(["mistakes", game, id, "--example"]));
        assert.equal(new Set(await texts(page, ".run .answer b")).size, 2, id);
      }
    }
  });

  test("lets the dice be played, and counts the points given up", async (t) => {
    const page = await visit(t, LINKS.play);
    const { frames, answer: best } = JSON.parse(
      malpan(["replay", "17825", "--json"], await page.inputValue("#input")),
    );
    assert.deepEqual(await texts(page, ".log b"), [`−${best - frames[2].choices[1].best_total}`, "✓"]);
    await page.click("#choose-1");
    // Piece 2 blocks the cell that piece 3 would end on.
    await page.keyboard.press("3");
    assert.equal(await page.locator(".log li").count(), 3);
    await page.click("#take-back");
    assert.equal(await page.locator(".log li").count(), 2);
    await page.click("#restart");
    for (const { piece } of frames.slice(1)) await page.keyboard.press(String(piece));
    assert.deepEqual(await texts(page, ".log b"), Array(10).fill("✓"));
    assert.match(await page.innerText(".play .outcome"), new RegExp(`You scored ${best} of`));
  });

  test("keeps the move in the address", async (t) => {
    const page = await visit(t, LINKS.move);
    await page.keyboard.press("ArrowRight");
    await page.waitForURL(site().url + LINKS.move.replace("piece=2", "piece=3"));
  });

  test("shows a mistake's Korean title before its id", async (t) => {
    const page = await visit(t, LINKS.mistake, { locale: "ko-KR" });
    for (const place of [".suspects", ".explanation", ".gallery"]) {
      if (place === ".gallery") await page.click("#view-gallery");
      assert.match(await page.textContent(`${place} .mistake-name`), /[가-힣].* [a-z0-9:-]+$/, place);
    }
  });

  test("explains a damaged link", async (t) => {
    const page = await visit(t, LINKS.move.replace("v=1", "v=2"));
    assert.match(await page.innerText("[role=alert]"), /newer version/);
    const cut = Array.from(LINKS.mistake.slice(2), (_, length) => LINKS.mistake.slice(0, length + 2));
    const changed = [
      LINKS.move.replace("17837", "17838"),
      LINKS.move.replace("turn=5", "turn=8"),
      LINKS.move.replace("v=1&", ""),
      LINKS.move.replace("turn", "view=play&turn"),
      LINKS.mistake.replace("finished", "%E0%A4"),
      LINKS.play.replace("=12", "=1213"),
      LINKS.play.replace("=12", "=1x"),
      LINKS.play.replace("=play", "=other"),
    ];
    const isReported = (link) =>
      page.evaluate(
        (link) =>
          new Promise((resolve) => {
            addEventListener("hashchange", () => resolve(!document.querySelector("[role=alert]").hidden), {
              once: true,
            });
            location.hash = link;
          }),
        link,
      );
    for (const link of [...cut, ...changed]) assert.ok(await isReported(link), link);
    assert.ok(!(await isReported(LINKS.move)));
    await page.setViewportSize(PHONE.viewport);
    await page.evaluate(() => scrollTo(0, 2000));
    await isReported(changed[1]);
    assert.ok((await page.locator("[role=alert]").boundingBox()).y >= 0);
  });

  test("follows the browser's language, has no serious axe finding, and fits a phone", async (t) => {
    for (const options of [{}, { ...SMALL_PHONE, locale: "ko-KR", colorScheme: "dark" }]) {
      const page = await visit(t, "", options);
      assert.equal(await page.textContent("h1"), options.locale ? "플레이그라운드" : "Playground");
      const steps = [
        () => page.fill("#printed", "-1"),
        () => page.click("#view-gallery"),
        () => page.selectOption("#size", "12"),
        () => page.fill("#input", "4 4 7"),
        () => page.goto(site().url + LINKS.play),
      ];
      for (const step of steps) {
        await step();
        await settled(page);
        await assertAccessible(page);
      }
    }
  });
});
