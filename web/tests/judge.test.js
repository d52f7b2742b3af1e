// The judge's page, in Chromium.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { gzipSync } from "node:zlib";

import { drop, ended, judge, learners, program, shown, source, textOf } from "./judging.js";
import { serveSite } from "./site.js";
import { PHONE, SMALL_PHONE, assertAccessible, isInSight, launch, open, skip, texts } from "./support.js";
import { until } from "./webdriver.js";

describe("the judge's page", { skip }, () => {
  let browser;
  before(async () => (browser = await launch()));
  after(() => browser.close());

  /** `isLenient` lets requests fail. */
  async function visit(t, options = {}, isLenient = false) {
    const site = await serveSite();
    t.after(site.close);
    const isOwn = (asked) => asked.startsWith(site.url) || asked.startsWith("blob:");
    const cleanUp = isLenient ? { after: (check) => t.after(() => check().catch(() => {})) } : t;
    return { site, page: await open(cleanUp, browser, site.url, { locale: "en-GB", ...options }, isOwn) };
  }

  test("opens under 600 KB gzipped, with no runtime, and fits a phone", async (t) => {
    const { site, page } = await visit(t, { ...SMALL_PHONE, locale: "ko-KR", colorScheme: "dark" });
    await page.evaluate(() => navigator.serviceWorker.ready);
    const size = [...new Set(site.asked)].reduce(
      (sum, name) => sum + gzipSync(site.files.get(name)).length,
      0,
    );
    t.diagnostic(`${size} bytes`);
    assert.ok(size < 600_000);
    assert.match(await page.innerText(".purpose"), /붙여 넣으면/);
    await page.click("#example-program");
    await assertAccessible(page);
    const licences = site.files.get("licences.txt").toString();
    for (const text of [
      "Mozilla Public License",
      "PYTHON SOFTWARE",
      "LLVM Exceptions",
      "Haverbeke",
      "tree-sitter",
    ]) {
      assert.ok(licences.includes(text), text);
    }
  });

  test("recognises the game and the language, and sends Java to the command", async (t) => {
    const { page } = await visit(t);
    const recognised = async () => String(await texts(page, "select option:checked"));
    for (const [name, text, game, language] of [
      ["새로운 게임 2.cc", "x", ": 17837", "C++"],
      ["17780.c.txt", "y", ": 17780", "C"],
      ["", "# 주사위 윷놀이\nprint(1)", ": 17825", "Python"],
      ["", "#include <stdio.h>\nint main() {}", "", "C"],
      ["", "#include <stdio.h>\nbool seen;\nint main() {}", "", "C++"],
      ["", "// 17825\nimport java.util.*;", ": 17825", "Java"],
    ]) {
      await drop(page, name, text);
      assert.equal(await recognised(), `Automatic${game},Automatic: ${language}`);
    }
    await page.click("#judge");
    assert.match(await page.innerText("#result"), /looks like Java[^]*malpan judge 17825 Main.java/);
    await drop(page, "", "import java.util.*;");
    await page.click("#judge");
    assert.match(await page.innerText("#result"), /malpan judge Main.java/);
    await page.click("#result a");
    await assertAccessible(page);
    const source = await page.request.get(await page.$eval("a[href$=zip]", (link) => link.href));
    assert.ok((await source.body()).includes("malpan/Cargo.lock"));
  });

  test("keeps each choice with the program that it was made for", async (t) => {
    const { page } = await visit(t);
    const chosen = async () => String(await texts(page, "select option:checked"));
    await drop(page, "a.py", "print(1)");
    await page.selectOption("#choose-game", "17825");
    const own = await chosen();
    await drop(page, "17780.cpp", "int main() {}");
    await page.click("#undo");
    assert.equal(await chosen(), own);
    await page.fill("#source", "input()");
    assert.equal(await chosen(), "Automatic,Automatic: Python");
  });

  test("on a phone, drops a judging for a newer one, asks for the game, and mends copied spaces", async (t) => {
    const { page } = await visit(t, PHONE);
    await drop(page, "17825.py", "while True: pass");
    await page.click("#judge");
    await shown(page, ".progress");
    await drop(page, "a.py", "if True:\n\u00a0\u00a0print(3)\n");
    await page.click("#judge");
    await page.click("#replace-spaces", { timeout: 120_000 });
    assert.equal(await source(page), "if True:\n  print(3)\n");
    assert.ok(await isInSight(page, "#again"));
    await page.click("#again");
    await page.click("#judge-as-17780", { timeout: 120_000 });
    await shown(page, "#result .report:not(.finding)");
    assert.match(await textOf(page, "#result"), /17780 New Game/);
  });

  test("opens the kept copy when its host is down, and names a wrong type of script", async (t) => {
    const { site, page } = await visit(t, {}, true);
    await page.evaluate(() => navigator.serviceWorker.ready);
    for (site.answer of [(_, response) => response.writeHead(503).end(), () => {}]) {
      await page.reload();
      await shown(page, "#judge");
    }
    const other = await visit(t, { serviceWorkers: "block" }, true);
    other.site.types[".js"] = "text/plain";
    await other.page.reload();
    await other.page.getByText("does not send .js files").waitFor();
  });

  test("tells the wrong die of a search in Python and in C++", async (t) => {
    const { page } = await visit(t);
    const half = (name) => program(`crates/malpan/tests/programs/searches/${name}.py`);
    for (const [name, text] of [
      [
        "17825.py",
        (half("board") + half("passed_down")).replace("and to != 32:", "and to != 32 and to != 20:"),
      ],
      ["17825.cpp", learners("17825/next_graph.cpp").replace("other == to)", "other == to && to != 20)")],
    ]) {
      await drop(page, name, text);
      await page.click("#judge");
      await until(async () => /it lands on 40, where piece/.test(await textOf(page, "#result")));
      assert.match(await textOf(page, "#result"), /this test let it through/);
      assert.match(await textOf(page, ".game .parting"), /it lands on 40/);
      await page.click("#stop", { force: true });
      await ended(page);
    }
  });

  test("applies edits that only help in one press, and says what has changed", async (t) => {
    const { page } = await visit(t);
    // No small edit can supply the missing reversal.
    const text = learners("17837/cell_lists.cpp")
      .replace("    if (red) reverse(group.begin(), group.end());\n", "")
      .replace("    bool red = color[nr][nc] == 1;\n", "")
      .replace('    scanf("%d %d", &N', '    freopen("input.txt", "r", stdin);\n    scanf("%d %d", &N');
    assert.match(await judge(page, "17837.cpp", text), /reads the file input.txt[^]*red-ignored/);
    assert.equal(await textOf(page, "#apply-fix"), "Apply these changes");
    await page.click("#apply-fix");
    await until(async () => !(await source(page)).includes("freopen"));
    await page.click("#again");
    await until(async () => /failed last time still fails/.test(await textOf(page, "#result")));
  });

  test("sends an input of a game to the part that plays it", async (t) => {
    const { page } = await visit(t);
    await drop(page, "1.in", "1 2 3 4 1 2 3 4 1 2\n");
    await page.click("#judge");
    const part = await page.innerText("#part-explorer");
    assert.match(await page.innerText("#result"), new RegExp(`not a program[^]*“${part}”`));
  });

  test("reads a file as it was saved, and refuses what is no program without losing the last", async (t) => {
    const { page } = await visit(t);
    const choose = (name, buffer) => page.setInputFiles("#file", { name, buffer, mimeType: "text/plain" });
    const cp949 = Buffer.from("2320bbf5b7cebfee20b0d4c0d30d0a7072696e742831290d0a", "hex");
    for (const buffer of [cp949, Buffer.from("\ufeff# 새로운 게임\r\nprint(1)\r\n", "utf16le")]) {
      await drop(page, "old.py", "old");
      await choose("a.py", buffer);
      await page.getByText("print").waitFor();
      assert.equal(await source(page), "# 새로운 게임\nprint(1)\n");
    }
    for (const [buffer, reason] of [
      [Buffer.from("PK\x03\x04\0\0"), "is not text"],
      [Buffer.alloc(0), "is empty"],
      [Buffer.alloc(600_000, "a"), "at most 512 KB"],
    ]) {
      await choose("b.py", buffer);
      await page.getByText(reason).waitFor();
    }
    await page.reload();
    await page.click("#source");
    await page.keyboard.press("Control+z");
    assert.equal(await source(page), "old");
  });

  test("explains the example, passes it once fixed, and does so again offline", async (t) => {
    const { site, page } = await visit(t, {}, true);
    const [name, whole] = [...site.files].find(([name]) => name.includes("python_stdlib"));
    site.files.set(name, whole.subarray(0, 1000));
    await page.click("#example-program");
    await page.click("#judge");
    assert.match(await ended(page), /The download failed/);
    site.files.set(name, whole);
    await page.click("#retry");

    assert.match(await ended(page), /first goes wrong on turn \d+[^]*\+ moving.reverse\(\)/);
    assert.match(await textOf(page, ".variables .wrong"), /^board\[\d\]\[\d\]/);
    assert.match(await textOf(page, ".cm-line.suspect"), /moving.sort/);
    await assertAccessible(page);
    await page.click("#language");
    assert.match(await textOf(page, "#result"), /틀렸습니다/);
    await page.click("#apply-fix");
    await shown(page, "#outdated");
    assert.equal(
      await source(page),
      program("examples/stacks.py").replace("sort(reverse=True)", "reverse()"),
    );

    site.isOffline = true;
    await page.reload();
    await page.getByText("인터넷 없이 채점할 수 있는 언어: Python.").waitFor();
    await page.click("#judge");
    assert.match(await ended(page), /main.py: 통과/);
    assert.doesNotMatch(await textOf(page, "#result"), /--/);
  });
});
