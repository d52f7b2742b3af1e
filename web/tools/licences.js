// The licences of all that the site serves.

import { readFileSync, readdirSync } from "node:fs";

import { crates } from "./crates.js";

const RULE = "=".repeat(80);
const read = (path) => readFileSync(path, "utf8").trim();

/** The two runtimes come without their licences, so those are kept in web/licences. */
const KEPT = {
  pyodide: ["MPL-2.0.txt", "Python.txt"],
  "@yowasp/clang": ["LLVM.txt"],
};

function licenceFiles(name, folder) {
  const own = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|copyright)/i.test(file));
  return KEPT[name]?.map((file) => `web/licences/${file}`) ?? own.map((file) => `${folder}/${file}`);
}

/** `sources` are the files that were bundled. */
export function licences(sources) {
  const folders = new Set(
    [...sources].flatMap((path) => path.match(/node_modules\/(@[^/]+\/)?[^/]+/g) ?? []),
  );
  const packages = [...folders].map((folder) => ({ ...JSON.parse(read(`${folder}/package.json`)), folder }));
  const users = new Map([[read("LICENSE"), ["malpan"]]]);
  const list = [];
  for (const { name, version, license, repository, folder } of [...packages, ...crates()]) {
    list.push(`${name} ${version} (${license}) ${repository?.url ?? repository ?? ""}`);
    for (const text of licenceFiles(name, folder).map(read)) {
      users.set(text, [...(users.get(text) ?? []), name]);
    }
  }
  const texts = [...users].map(([text, names]) => `${RULE}\n${names.join(", ")}\n${RULE}\n\n${text}`);
  return [read("web/licences/README.txt"), list.sort().join("\n"), ...texts].join("\n\n") + "\n";
}
