// Redraws the README's pictures from the real page: cargo build && npm ci && npm run picture

import { join } from "node:path";

import { launch, root, savePage } from "../tests/support.js";

const MISTAKE = "bounce-ignores-red";
const INPUT = `4 5
0 0 1 0
2 0 1 0
0 0 0 2
0 1 0 0
1 2 4
2 2 2
4 3 2
3 2 4
4 4 2`;

const browser = await launch();
for (const [lang, name] of [
  ["en", "picture.png"],
  ["ko", "picture.ko.png"],
]) {
  const page = await browser.newPage({ viewport: { width: 1100, height: 900 }, deviceScaleFactor: 1.25 });
  await page.goto(savePage("17837", INPUT, "--mistake", MISTAKE, "--lang", lang).url);
  await page.addStyleTag({
    content:
      ".stage { --board-height: 18.5rem !important } .move-list, .outcome, .help, .input { display: none }",
  });
  await page.locator("body:has(.viewer)").screenshot({ path: join(root, "docs", name) });
}
await browser.close();
