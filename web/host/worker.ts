// The judge's worker. The judge thinks here, and the programs run in the sandbox.

import { gunzip } from "../common/gunzip";
import type { Judged, Order } from "../generated/types";
import startEngine, { Judging } from "../generated/wasm/judge";
import { type Runtime, download, filesOf } from "./download";
import type { FromWorker, ToWorker } from "./messages";
import { connect } from "./sandboxed";
import { WORKERS, perform, rest } from "./tasks";

const tell = (message: FromWorker) => postMessage(message);

let stopper = new AbortController();
/** A panic cannot be caught inside the module, so the verdict is kept out here. */
let fallback: Judged | undefined;
let queue = Promise.resolve();

onmessage = ({ data, ports }: MessageEvent<ToWorker>) => {
  if (data.kind === "connect") connect(ports[0]);
  else if (data.kind === "stop") stopper.abort();
  else {
    const { signal } = (stopper = new AbortController());
    fallback = undefined;
    const crashed = (error: unknown) => {
      if (fallback) tell({ ...fallback, kind: "draft" });
      tell({ kind: "crashed", message: String(error) });
    };
    queue = queue.then(() => carryOut(data.order, signal).catch(crashed).then(rest));
  }
};

async function carryOut(order: Order, signal: AbortSignal) {
  const runtimes: Runtime[] = order.extension === "py" ? ["judge", "python"] : ["judge", "wasi", "clang"];
  try {
    await download(runtimes, signal, (done, total) => tell({ kind: "download", done, total }));
  } catch {
    return tell({ kind: signal.aborted ? "stopped" : "download-failed" });
  }
  tell({ kind: "starting" });
  await startEngine({ module_or_path: await gunzip(filesOf("judge")["judge_bg.wasm"]).arrayBuffer() });
  if (signal.aborted) return tell({ kind: "stopped" });
  await judge(order, signal);
}

async function judge(order: Order, signal: AbortSignal) {
  let [isOver, wake] = [false, () => {}];
  const judging = new Judging(JSON.stringify(order), {
    workers: WORKERS,
    now: () => performance.now(),
    tell(news) {
      if (news.kind === "fallback" || news.kind === "draft") fallback = news;
      if (news.kind !== "fallback") tell(news);
    },
    async start(ticket, task) {
      const answer = await perform(task);
      if (!isOver) judging.answer(ticket, JSON.stringify(answer));
      wake();
    },
  });
  signal.onabort = () => {
    if (!isOver) judging.stop();
    wake();
  };
  while (!judging.advance()) await new Promise<void>((resolve) => (wake = resolve));
  isOver = true;
  judging.free();
}
