// Answers the judge's questions, and lets a runtime fetch its own files and nothing else.
// Import this first, since a runtime may take hold of `fetch` as it loads.

import { gunzip } from "../common/gunzip";
import type { Questions, Reply, RuntimeFiles } from "./messages";

let files: RuntimeFiles = {};

globalThis.fetch = async (address) => {
  const name = String(address).split("/").at(-1)!;
  if (!Object.hasOwn(files, name)) throw new TypeError("There is no network here.");
  return gunzip(files[name], { headers: { "content-type": "application/wasm" } });
};

export function serve(own: Partial<Questions>) {
  async function start(given: RuntimeFiles) {
    files = given;
    await own.start?.(given);
    files = {};
  }
  const answers = { ...own, start } as Record<string, (argument: unknown) => Promise<unknown>>;
  onmessage = ({ ports: [judge] }) => {
    judge.onmessage = async ({ data: [question, argument] }) => {
      const reply: Reply = await answers[question](argument).then(
        (value) => ({ value }),
        (error) => ({ failure: String(error) }),
      );
      judge.postMessage(reply);
    };
  };
}
