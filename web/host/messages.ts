// What passes between the page and the judge's worker.

import type { News, Order } from "../generated/types";

/** `connect` comes first, with a port that leads to the sandbox. */
export type ToWorker = { kind: "connect" } | { kind: "judge"; order: Order } | { kind: "stop" };

export type FromWorker =
  | Exclude<News, { kind: "fallback" }>
  | { kind: "download"; done: number; total: number }
  | { kind: "download-failed" }
  | { kind: "starting" }
  | { kind: "stopped" }
  | { kind: "crashed"; message: string };
