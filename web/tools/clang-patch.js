// Clang's package copies a whole file at each write of 4 KB, and an object file spells out every zero of
// a global array. So 5 MB of arrays took 40 s to compile. With room to grow, a write takes no copy.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const SLOW =
  /const newData = new Uint8Array\((Math\.max\(this\.file.*)\);\s+newData\.set\(this\.file\.data\);/;
const QUICK = `const length = $1;
  if (this.file.room?.buffer !== this.file.data.buffer || this.file.room.length < length) {
    (this.file.room = new Uint8Array(2 * length)).set(this.file.data);
  }
  const newData = this.file.room.subarray(0, length).fill(0, this.file.data.length);`;

export const quickWrites = {
  name: "quick writes",
  setup: ({ onLoad }) =>
    onLoad({ filter: /@yowasp.clang.gen.bundle\.js$/ }, ({ path }) => {
      const text = readFileSync(path, "utf8");
      assert.match(text, SLOW, "Clang's package has changed. See whether it still needs this.");
      return { contents: text.replace(SLOW, QUICK) };
    }),
};
