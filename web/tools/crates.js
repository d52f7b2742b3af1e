// The Rust crates that go into the WebAssembly modules. As a command, it prints the folder of the one named.

import { execFileSync } from "node:child_process";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";

const cargo = (words) => execFileSync("cargo", words.split(" "), { encoding: "utf8", maxBuffer: Infinity });

export function crates() {
  const target = "wasm32-unknown-unknown";
  const tree = cargo(`tree --locked -p malpan-wasm -e normal,no-proc-macro --prefix none --target ${target}`);
  return JSON.parse(cargo(`metadata --locked --format-version 1 --filter-platform ${target}`))
    .packages.filter(({ name, version, source }) => source && tree.includes(`\n${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.log(crates().find(({ name }) => name === process.argv[2]).folder);
}
