// What programs do in the page's Python and Clang, in Chromium. One page serves all, since a runtime is slow to start.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";

import { drop, ended, judge, learners, shown, textOf } from "./judging.js";
import { serveSite } from "./site.js";
import { launch, skip } from "./support.js";
import { until } from "./webdriver.js";

const PYTHON = learners("17837/slices.py");
const EVERY_HABIT_OF_PYTHON = `
import math, os, sys, threading
assert not hasattr(math, "leak") and not os.path.exists("leak")
math.leak = open("leak", "w")
sys.setrecursionlimit(10**6)
deep = lambda n: n and deep(n - 1)
def main():
    deep(20000)
    sys.stdin = open("/dev/stdin")
    print("threads", "and", "files", flush=True)
    os._exit(0)
threading.stack_size(1 << 26)
threading.Thread(target=main).start()`;
const EVERY_HABIT_OF_CPP = `#include <cstdio>
#include <cstdlib>
#include <ctime>
int large[5000000];
main() {
    register int n = getchar() - '0';
    int zeros[n][n] = {0,};
    large[n] = clock();
    system("pause");
    printf("%ld and %d", (1L << 40) + zeros[1][1], 0 < n < 99);
}`;

const CASES = [
  ["a.py", EVERY_HABIT_OF_PYTHON, /wrong answer[^]*threads and files/],
  ["a.py", "n = 1\ndef f(:", /compile error[^]*line 2[^]*SyntaxError/],
  ["a.py", "print([][0])", /runtime error[^]*"main.py", line 1[^]*IndexError/],
  ["a.py", "while True:\n try: print('x' * 9999)\n except: pass", /output limit/],
  ["a.py", "x = [0] * 300_000_000", /memory limit/],
  ["a.py", "import numpy", /not judged[^]*does not have numpy/],
  [
    "a.py",
    "import functools, sys\nsys.setrecursionlimit(10**6)\nf = functools.cache(lambda n: n and f(n - 1))\nf(20000)",
    /not judged[^]*deeper than a browser allows/,
  ],
  ["a.cpp", EVERY_HABIT_OF_CPP, /wrong answer[^]*1099511627776 and 1/],
  [
    "a.cpp",
    `#include <bits/stdc++.h>
int main() { std::vector<char> v(9, '"'); printf("%d", -(int) std::min(v.size(), 4UL)); }`,
    /wrong answer[^]*printed -4 for every input/,
  ],
  ["a.cpp", "int main() { try { throw 1; } catch (...) {} }", /not judged[^]*no try or throw/],
  [
    "a.c",
    'int runs; int main() { volatile int unset[99999]; printf("%d", runs++ + unset[0]++ - 7); }',
    /wrong answer[^]*printed -7 for every input/,
  ],
  ["a.c", "int main() { return 0 }", /compile error[^]*main.c:1:22/],
  ["a.c", "int a[9]; int main() { return a[getchar() * 9999999]++; }", /runtime error[^]*SIGSEGV/],
  ["a.c", 'int main() { for (;;) printf("%9999d", 1); }', /output limit/],
  [
    "a.c",
    "#include <stdlib.h>\nvoid *volatile p; int main() { for (;;) p = malloc(1 << 20); }",
    /memory limit/,
  ],
  ["a.c", "int main() { for (;;); }", /time limit[^]*3 times the site's/],
  [
    "a.c",
    "int f(int n) { return n ? f(n - 1) + getchar() * f(n - 1) : 0; } int main() { f(1e6); }",
    /not judged/,
  ],
];

describe("a program in the page", { skip }, () => {
  let browser, site, page;
  before(async () => {
    [browser, site] = [await launch(), await serveSite()];
    page = await browser.newPage({ locale: "en-GB" });
    await page.goto(site.url);
    await shown(page, "#judge");
  });
  after(() => Promise.all([browser.close(), site?.close()]));

  for (const [name, text, expected] of CASES) {
    test(`${name} gets ${expected}`, async () => {
      assert.match(await judge(page, `17837${name}`, text, { hint: true }), expected);
    });
  }

  test("that names no game is known by its answers, or else the page asks", async () => {
    const wrong = PYTHON.replace("1001", "1000");
    assert.match(await judge(page, "", wrong, { hint: true }), /wrong answer17837 New Game 2/);
    assert.match(await judge(page, "", "print(3)"), /cannot tell which problem/);
  });

  test("in C++ that looks like C is judged as C++", async () => {
    const text = `// 17837\n#include <stdio.h>\nint less(int &n) { return n - 1; }
int main() { int n = -6; printf("%d", less(n)); }`;
    assert.match(await judge(page, "", text, { hint: true }), /wrong answer[^]*printed -7 for every input/);
  });

  test("in C gets its first wrong move and a fix", async () => {
    const wrong = learners("17837/piece_records.c").replace("[nx] == 1)", "[nx] != 1)");
    assert.match(await judge(page, "17837.c", wrong), /goes wrong on turn[^]*Apply this fix/);
  });

  test("is judged even when idle workers have used up the browser's room for memories", async () => {
    await judge(page, "17837.c", "int main() {}", { hint: true });
    const takeAll = () => {
      try {
        for (self.kept = []; kept.length < 1000;) kept.push(new WebAssembly.Memory({ initial: 1 }));
      } catch {}
    };
    for (const worker of page.workers().filter((each) => each.url().startsWith("blob:"))) {
      // One may be ending just now.
      await worker.evaluate(takeAll).catch(() => {});
    }
    assert.match(await judge(page, "17837.c", 'int main() { puts("-7"); }', { hint: true }), /wrong answer/);
  });

  test("that is slow shows what has passed, and the page goes on working", async () => {
    await drop(page, "17825.py", `import time\ntime.sleep(0.3)\n${learners("17825/states.py")}`);
    await page.click("#judge");
    await until(async () => /passed so far: [2-9]/.test(await textOf(page, "#so-far")));
    await page.click("#part-explorer");
    await page.click("#random");
    await page.click("#part-judge");
    await page.click("#stop");
    assert.match(await ended(page), /interrupted after input \d+, with no failure/);
  });
});
