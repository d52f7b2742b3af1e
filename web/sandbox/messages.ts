// What passes between the judge's worker and the sandbox.

import type { Job, Ran, Task } from "../generated/types";

/** Gzipped, by name. */
export type RuntimeFiles = Record<string, ArrayBuffer>;

/** Python's source, or a WebAssembly module. */
export type Program = string | Uint8Array<ArrayBuffer>;

export type Compilation = Extract<Task, { kind: "clang" }>;

/** What a worker can be asked. It replies to each question before it gets the next. */
export interface Questions {
  start(files: RuntimeFiles): Promise<void>;
  compile(task: Compilation): Promise<{ program?: Uint8Array<ArrayBuffer>; message: string }>;
  /** Gives the error, if the program does not compile. */
  load(program: Program): Promise<string | undefined>;
  run(job: Job): Promise<Ran>;
}

export type Reply = { value: unknown } | { failure: string };

/** To the frame. With a script and a port it starts a worker, and without them it ends one. */
export interface WorkerOrder {
  id: number;
  script?: string;
}
