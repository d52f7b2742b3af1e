// Has the sandbox carry out the judge's tasks.

import type { Answer, Job, Ran, Task } from "../generated/types";
import { withTicks } from "../generated/wasm/judge";
import type { Program } from "../sandbox/messages";
import { Pool } from "./pool";
import { NoReply, type Sandboxed } from "./sandboxed";

/** Each Python takes about 100 MB, and a phone has more cores than memory. */
export const WORKERS = Math.min(navigator.hardwareConcurrency || 1, 4);
/** A run stops itself, unless it is inside one long call of the runtime. Then it is ended from here. */
const OVERTIME_MS = 2000;
const BLOATED_BYTES = 100 << 20;
/** A worker for compiled programs starts quickly, so it is replaced once its runs have taken so much. */
const SPENT_BYTES = 512 << 20;
/** A browser takes up to this long to end a worker. */
const ENDING_MS = 2500;

const pools = {
  python: new Pool("python", WORKERS),
  wasi: new Pool("wasi", WORKERS),
  clang: new Pool("clang", 1),
};
let programs: Program[] = [];

let judgings = 0;

/**
 * All workers share room for about a hundred WebAssembly memories, and an idle one keeps even those that it
 * no longer uses. So after a failure the idle ones are ended, and the task is tried once more.
 */
export async function perform(task: Task): Promise<Answer> {
  const judging = judgings;
  async function again(error: unknown) {
    if (judging !== judgings || error instanceof NoReply) throw error;
    for (const pool of Object.values(pools)) pool.endIdle();
    await new Promise((resolve) => setTimeout(resolve, ENDING_MS));
    if (judging !== judgings) throw error;
    return attempt(task);
  }
  return attempt(task)
    .catch(again)
    .catch((error) => ({ kind: "broken", message: String(error) }));
}

export async function rest() {
  judgings++;
  await Promise.all(Object.values(pools).map((pool) => pool.rest()));
  pools.wasi.endIdle();
  programs = [];
}

async function attempt(task: Task): Promise<Answer> {
  const built = (program: Program, warnings = ""): Answer => {
    return { kind: "built", program: programs.push(program) - 1, warnings };
  };
  switch (task.kind) {
    case "python": {
      pools.clang.endIdle();
      const message = await pools.python.use((worker) => load(worker, task.source));
      return message === undefined ? built(task.source) : { kind: "refused", message };
    }
    case "clang": {
      const { program, message } = await pools.clang.use((worker) => worker.ask("compile", task));
      return program ? built(withTicks(program) as Program, message) : { kind: "refused", message };
    }
    case "run": {
      const program = programs[task.program];
      const pool = typeof program === "string" ? pools.python : pools.wasi;
      return { ...(await pool.use((worker) => run(worker, program, task.job))), kind: "ran" };
    }
  }
}

async function load(worker: Sandboxed, program: Program) {
  if (worker.program === program) return;
  const error = await worker.ask("load", program);
  worker.program = error === undefined ? program : undefined;
  return error;
}

async function run(worker: Sandboxed, program: Program, job: Job): Promise<Ran> {
  await load(worker, program);
  const milliseconds = job.milliseconds + OVERTIME_MS;
  try {
    const ran = await worker.ask("run", job, milliseconds);
    worker.isBloated ||= ran.bytes > BLOATED_BYTES;
    if (typeof program !== "string" && (worker.bytesTaken += ran.bytes) > SPENT_BYTES) worker.end();
    return ran;
  } catch (error) {
    if (!(error instanceof NoReply)) throw error;
    return { end: "over-time", output: "", errors: "", written: 0, trace: "", milliseconds, bytes: 0 };
  }
}
