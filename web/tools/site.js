// Writes site/, once `web/build` has made the WebAssembly modules. `web/built.d.ts` describes what is defined here.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

import { bundle } from "./esbuild.js";
import { quickWrites } from "./clang-patch.js";
import { licences } from "./licences.js";

const sha256 = (data, encoding = "hex") => createHash("sha256").update(data).digest(encoding);
const defined = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]));
const sources = new Set();

async function bundled(options) {
  const { outputFiles, metafile } = await bundle({ outdir: "site", entryNames: "[name]", ...options });
  for (const source of Object.keys(metafile.inputs)) sources.add(source);
  return Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text]));
}

/** A sandbox can start only a plain script. The runtimes look for their files beside it, by name. */
async function plainScript(path, values = {}) {
  const define = defined({ "import.meta.url": "runtime:/", ...values });
  const options = {
    entryPoints: [path],
    format: "iife",
    external: ["node:*", "ws"],
    define,
    plugins: [quickWrites],
  };
  return Object.values(await bundled(options))[0];
}

/** Compressed here, since hosts do not compress files this large, and some refuse them. */
async function runtime(files) {
  const packed = Object.entries(files).map(async ([name, content]) => {
    const data = await promisify(gzip)(content);
    const url = `runtimes/${name}.${sha256(data).slice(0, 12)}.bin`;
    writeFileSync(`site/${url}`, data);
    return { name, url, size: data.length };
  });
  return Promise.all(packed);
}

const filesIn = (folder, names) =>
  Object.fromEntries(names.split(" ").map((name) => [name, readFileSync(`${folder}/${name}`)]));

rmSync("site", { recursive: true, force: true });
mkdirSync("site/runtimes", { recursive: true });

const RUNTIMES = {
  judge: await runtime(filesIn("web/generated/wasm", "judge_bg.wasm")),
  python: await runtime({
    "worker.js": await plainScript("web/sandbox/python.ts"),
    ...filesIn("node_modules/pyodide", "pyodide.asm.wasm python_stdlib.zip pyodide-lock.json"),
  }),
  clang: await runtime({
    "worker.js": await plainScript("web/sandbox/clang.ts"),
    ...filesIn(
      "node_modules/@yowasp/clang/gen",
      "llvm.core.wasm llvm.core2.wasm llvm.core3.wasm llvm.core4.wasm llvm-resources.tar",
    ),
  }),
  wasi: await runtime({ "worker.js": await plainScript("web/sandbox/wasi.ts") }),
};
const FRAME_SCRIPT = await plainScript("web/sandbox/frame.ts");

const pages = await bundled({
  entryPoints: {
    main: "web/playground/main.ts",
    worker: "web/playground/suspects/worker.ts",
    judge: "web/host/worker.ts",
  },
  define: defined({ RUNTIMES, FRAME_SCRIPT }),
});
const page = readFileSync("web/playground/index.html", "utf8");
pages["index.html"] = page.replace("FRAME_SCRIPT", `sha256-${sha256(FRAME_SCRIPT, "base64")}`);
pages["malpan.wasm"] = readFileSync("web/generated/wasm/malpan_bg.wasm");
pages["notice.js"] = await plainScript("web/playground/notice.ts");
pages["install.html"] = readFileSync("web/playground/install.html");
pages["licences.txt"] = licences(sources);

// With the version in it, the service worker changes whenever a page does, and so is installed again.
const PAGES = {
  names: Object.keys(pages),
  version: sha256(
    Object.values(pages)
      .map((file) => sha256(file))
      .join(),
  ),
};
pages["offline.js"] = await plainScript("web/offline/worker.ts", { PAGES, RUNTIMES });

for (const [name, content] of Object.entries(pages)) writeFileSync(`site/${name}`, content);
// The install page offers this, so that a site need not know where its repository is.
execFileSync("git", ["archive", "--prefix=malpan/", "--output=site/malpan-source.zip", "HEAD"]);
