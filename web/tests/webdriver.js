// Firefox and WebKit, through their own WebDriver servers.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

import { onPath } from "./support.js";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const firefox = onPath("firefox-esr", "firefox");

export const BROWSERS = {
  Firefox: {
    isInstalled: firefox && onPath("geckodriver"),
    command: ["geckodriver"],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
  WebKit: {
    isInstalled: ["WebKitWebDriver", "xvfb-run", "dbus-run-session"].every((name) => onPath(name)),
    command: [
      "xvfb-run",
      "--auto-servernum",
      "--server-args=-screen 0 1400x1000x24",
      "dbus-run-session",
      "--",
      "WebKitWebDriver",
    ],
    capabilities: {},
  },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function until(isDone, seconds = 120) {
  for (const end = Date.now() + 1000 * seconds; Date.now() < end; await sleep(200)) {
    const result = await isDone();
    if (result) return result;
  }
  throw new Error(`This never came true: ${isDone}`);
}

/** It has the few methods of a Playwright page that the main jobs use. */
export async function openBrowser({ command: [name, ...words], capabilities }) {
  const port = await freePort();
  // In a group of its own, so that the browser and its display end with it.
  const driver = spawn(name, [...words, `--port=${port}`], { detached: true, stdio: "ignore" });
  const endGroup = () => driver.exitCode === null && driver.signalCode === null && process.kill(-driver.pid);
  process.on("exit", endGroup);
  driver.unref();
  let base = `http://127.0.0.1:${port}`;

  async function ask(path, body, method = "POST") {
    const response = await fetch(base + path, {
      method,
      body: JSON.stringify(body),
      headers: { "content-type": "application/json" },
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await until(() => ask("/status", undefined, "GET").catch(() => false), 30);
  base += `/session/${(await ask("/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
  await ask("/window/rect", { width: 1300, height: 950 });

  const evaluate = (work, argument = null) =>
    ask("/execute/sync", { script: `return (${work})(arguments[0])`, args: [argument] });
  return {
    evaluate,
    goto: (url) => ask("/url", { url }),
    reload: () => ask("/refresh", {}),
    screenshot: async () => Buffer.from(await ask("/screenshot", undefined, "GET"), "base64"),
    async click(selector) {
      // A driver scrolls only to the edge, where the replay's controls may cover it.
      await evaluate(
        (selector) => document.querySelector(selector).scrollIntoView({ block: "center" }),
        selector,
      );
      const element = await ask("/element", { using: "css selector", value: selector });
      await ask(`/element/${element[ELEMENT]}/click`, {});
    },
    close: () => ask("", undefined, "DELETE").finally(endGroup),
  };
}
