// The worker that runs Python. Starting Python takes seconds, so each run instead begins by putting
// its whole memory back as it was. Nothing leaks from run to run, and a run can be left at any point.
// This reaches into Pyodide, whose version is therefore pinned.

import { serve } from "./serve";

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { End, Job } from "../generated/types";
import { Files } from "./python-files";
import RUNNER from "./runner.py";
import { Run, Stop, endOf } from "./run";

interface Emscripten {
  HEAPU8: Uint8Array;
  _sbrk(bytes: 0): number;
  _PyRun_SimpleString(code: number): number;
  stringToNewUTF8(text: string): number;
  _emscripten_stack_get_end(): number;
  stackSave(): number;
  stackRestore(pointer: number): void;
}

/** Python asks for signals far more often than the clock needs reading. */
const POLLS_A_CHECK = 64;
const MOST_LEFT_BEHIND = 32 << 20;
const LOADING: Job = {
  stdin: "",
  files: {},
  output_file: null,
  trace_file: null,
  milliseconds: Infinity,
  bytes: 1 << 30,
  is_warm: false,
};

let python: Emscripten;
let files: Files;
let source = "";
let running: Run | undefined;
/** The memory with Python started, and with the program compiled too. */
let started: Uint8Array;
let loaded: Uint8Array;

/** Whether the last run came to its end in good order, so that a warm one can follow it. */
let isTidy = false;

const snapshot = () => python.HEAPU8.slice(0, python._sbrk(0));

async function start() {
  // Pyodide takes this function for the sign of a kind of worker that it refuses.
  Object.assign(globalThis, { importScripts: undefined });
  const pyodide = await loadPyodide({ indexURL: "runtime:/", createPyodideModule, jsglobals: {} });
  python = (pyodide as unknown as { _module: Emscripten })._module;
  pyodide.FS.writeFile("/home/pyodide/malpan_runner.py", RUNNER);
  pyodide.runPython("import malpan_runner");
  files = new Files(pyodide.FS, () => running!);

  // Python reads this now and then, and only here does an exception get through to us.
  pyodide.setInterruptBuffer(new Uint8Array(1));
  let polls = 0;
  Object.defineProperty(python, "Py_EmscriptenSignalBuffer", {
    get: () => void (++polls % POLLS_A_CHECK === 0 && running?.check()),
  });
  // One statement can take all the memory between two checks.
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (running && this.buffer.byteLength + pages * 65536 > running.job.bytes + loaded.length) {
      throw new Stop("over-memory");
    }
    return grow.call(this, pages);
  };
  loaded = started = snapshot();
}

/** Calls a function of `runner.py`. One that returns has ended with status 0. */
function call(invocation: string, memory: Uint8Array, job: Job) {
  const stack = python.stackSave();
  if (!(job.is_warm && isTidy)) {
    // The stack is a large part of the memory, and holds nothing between calls.
    python.HEAPU8.set(memory.subarray(0, python._emscripten_stack_get_end()));
    python.HEAPU8.set(memory.subarray(stack), stack);
  }
  isTidy = false;
  files.reset(job, source);
  const run = (running = new Run(job, () => Math.max(0, python._sbrk(0) - memory.length)));
  let end: End;
  try {
    const code = `__import__("malpan_runner").${invocation}`;
    end = { exited: python._PyRun_SimpleString(python.stringToNewUTF8(code)) };
    isTidy = run.memory() < MOST_LEFT_BEHIND;
  } catch (thrown) {
    const { name, status } = Object(thrown);
    end = name === "ExitStatus" ? { exited: status & 0xff } : endOf(thrown);
  }
  python.stackRestore(stack);
  running = undefined;
  const lacks = files.read("/malpan-lacks");
  // A program that has started a thread may have waited for it.
  const isBlameless = lacks === "threading" ? end === "over-time" : lacks !== "";
  if (isBlameless) end = lacks === "stack" ? "too-deep" : { lacks };
  return run.result(end, files.read);
}

serve({
  start,
  async load(program) {
    source = program as string;
    const { end, errors } = call("load()", started, LOADING);
    if (Object(end).exited !== 0) return errors;
    loaded = snapshot();
  },
  run: async (job) => call(job.is_warm ? "run(is_warm=True)" : "run()", loaded, job),
});
