// Using the judge, in any browser.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { root } from "./support.js";
import { until } from "./webdriver.js";

export const program = (path) => readFileSync(join(root, path), "utf8");
export const learners = (path) => program(`crates/malpan/tests/programs/learners/${path}`);

export const textOf = (page, selector) =>
  page.evaluate((selector) => document.querySelector(selector)?.textContent ?? "", selector);

export const shown = (page, selector) =>
  until(() => page.evaluate((selector) => document.querySelector(selector)?.offsetHeight > 0, selector));

/** The editor draws only the lines in sight, so this is the text as it has been saved. */
export const source = (page) => page.evaluate(() => JSON.parse(sessionStorage["malpan.program"]).editor.doc);

export async function drop(page, name, text) {
  const load = ([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  };
  await page.evaluate(load, [name, text]);
  await until(
    () =>
      source(page).then(
        (own) => own === text,
        () => false,
      ),
    10,
  );
}

export async function ended(page) {
  await shown(page, "#stop[aria-disabled=true]");
  return textOf(page, "#result");
}

/** Gives the text of the result. */
export async function judge(page, name, text, { hint = false } = {}) {
  await drop(page, name, text);
  if (hint !== (await page.evaluate(() => document.getElementById("hint").checked)))
    await page.click("#hint");
  await page.click("#judge");
  return ended(page);
}
