// The worker that compiles C and C++.

import { serve } from "./serve";

import { Exit, type Tree, commands } from "@yowasp/clang";
import { Sink } from "./run";

function tree(files: Record<string, string | undefined>) {
  const root: Tree = {};
  for (const [path, text] of Object.entries(files)) {
    const names = path.split("/");
    const folder = names.slice(0, -1).reduce((outer, name) => (outer[name] ??= {}) as Tree, root);
    folder[names.at(-1)!] = text!;
  }
  return root;
}

serve({
  async start() {
    await commands.clang(undefined, {}, { fetchProgress() {} });
  },

  async compile({ command: [name, ...flags], files }) {
    const messages = new Sink();
    const write = (bytes: Uint8Array | null) => bytes && messages.write(bytes);
    const options = { stdout: write, stderr: write, decodeASCII: false };
    try {
      const built = await commands[name as "clang" | "clang++"](flags, tree(files), options);
      return { program: built!.program as Uint8Array<ArrayBuffer>, message: messages.text() };
    } catch (error) {
      if (error instanceof Exit) return { message: messages.text() };
      throw error;
    }
  },
});
