// Bundles the saved page into the command's assets. Usage: npm run bundle

import { existsSync, readFileSync, writeFileSync } from "node:fs";

import { bundle } from "./esbuild.js";

const { outputFiles } = await bundle({
  entryPoints: ["web/saved-page/page.*"],
  outdir: "crates/malpan/assets",
});

// Writing a file again, even unchanged, would make Cargo compile the command again.
for (const { path, text } of outputFiles) {
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeFileSync(path, text);
}
