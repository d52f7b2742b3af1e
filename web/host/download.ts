// Fetches runtimes, and keeps them for later visits.

import { RUNTIME_CACHE } from "../common/caches";
import type { RuntimeFiles } from "../sandbox/messages";

export type Runtime = keyof typeof RUNTIMES;
type RuntimeFile = (typeof RUNTIMES)[Runtime][number];

/** A download that has brought nothing for so long has failed. */
const PATIENCE_MS = 30_000;

const ready: Partial<Record<Runtime, RuntimeFiles>> = {};

export const filesOf = (runtime: Runtime) => ready[runtime]!;

export async function download(
  runtimes: Runtime[],
  signal: AbortSignal,
  onProgress: (done: number, total: number) => void,
) {
  // A private window may refuse the cache, and a full disk may refuse a file.
  const cache = await globalThis.caches?.open(RUNTIME_CACHE).catch(() => undefined);
  const wanted = runtimes.filter((runtime) => !ready[runtime]);
  const contents = new Map<RuntimeFile, ArrayBuffer>();
  const missing = [];
  for (const file of wanted.flatMap((runtime) => RUNTIMES[runtime])) {
    const kept = await cache
      ?.match(file.url)
      .then((response) => response?.arrayBuffer())
      .catch(() => undefined);
    if (kept?.byteLength === file.size) contents.set(file, kept);
    else missing.push(file);
  }
  const total = missing.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  for (const file of missing) {
    onProgress(done, total);
    const data = await fetchWhole(file, signal, (bytes) => onProgress((done += bytes), total));
    await cache?.put(file.url, new Response(data)).catch(() => undefined);
    contents.set(file, data);
  }
  for (const runtime of wanted) {
    ready[runtime] = Object.fromEntries(RUNTIMES[runtime].map((file) => [file.name, contents.get(file)!]));
  }
}

async function fetchWhole({ url, size }: RuntimeFile, signal: AbortSignal, onBytes: (count: number) => void) {
  const request = new AbortController();
  const abort = () => request.abort();
  signal.throwIfAborted();
  signal.addEventListener("abort", abort);
  let timer = setTimeout(abort, PATIENCE_MS);
  // The browser's own cache would keep a second copy.
  const response = await fetch(url, { signal: request.signal, cache: "no-store" });
  const [reader, data] = [response.body!.getReader(), new Uint8Array(size)];
  let length = 0;
  for (let part; response.ok && (part = (await reader.read()).value); length += part.length) {
    data.set(part, length);
    onBytes(part.length);
    clearTimeout(timer);
    timer = setTimeout(abort, PATIENCE_MS);
  }
  // A network's login page comes with status 200 too.
  if (length !== size) throw new Error(`${url} is incomplete.`);
  return data.buffer;
}
