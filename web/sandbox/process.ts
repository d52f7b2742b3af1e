// An instance of a compiled program, which serves many runs. A browser has room for only about a hundred
// memories in all its workers, and is slow to notice those that are no longer used.

import { type Fd, WASI } from "@bjorn3/browser_wasi_shim";

const NO_SUCH_COMMAND = 127 << 8;
/** So much of the stack is cleared for each run, as are the addresses that a null pointer reaches. */
const STACK_CLEARED = 2 << 20;
const NEAR_NULL = 1 << 16;
/** The heap of each run comes after that of the last. */
const MOST_HEAP_LEFT = 64 << 20;

interface Exports {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global;
  _start(): void;
}

export class Process {
  readonly #wasi = new WASI(["main"], [], [], { debug: false });
  readonly #exports: Exports;
  /** The stack comes first in the memory, and the global variables after it. */
  readonly #stackTop: number;
  readonly #globals: Uint8Array;
  #hasGoneDeep = false;
  #check = () => {};

  constructor(program: WebAssembly.Module) {
    const { wasiImport } = this.#wasi;
    const watchingStack =
      (call: (...words: number[]) => unknown) =>
      (...words: number[]) => {
        this.#hasGoneDeep ||= this.#stackTop - this.#exports.__stack_pointer.value > STACK_CLEARED / 2;
        return call(...words);
      };
    const instance = new WebAssembly.Instance(program, {
      wasi_snapshot_preview1: {
        ...wasiImport,
        fd_read: watchingStack(wasiImport.fd_read),
        // The judge has put a call of this into every loop.
        sched_yield: watchingStack(() => this.#check()),
      },
      env: { system: () => NO_SUCH_COMMAND },
    });
    this.#exports = instance.exports as unknown as Exports;
    this.#stackTop = this.#exports.__stack_pointer.value;
    this.#globals = new Uint8Array(this.#exports.memory.buffer).slice(this.#stackTop);
  }

  get bytes() {
    return this.#exports.memory.buffer.byteLength;
  }

  /** Whether `reset` can make it as good as new. */
  get isReusable() {
    return !this.#hasGoneDeep && this.bytes - this.#stackTop - this.#globals.length < MOST_HEAP_LEFT;
  }

  reset() {
    const memory = new Uint8Array(this.#exports.memory.buffer);
    memory.fill(0, 0, NEAR_NULL).fill(0, this.#stackTop - STACK_CLEARED, this.#stackTop);
    memory.set(this.#globals, this.#stackTop);
    this.#exports.__stack_pointer.value = this.#stackTop;
  }

  /** Gives the exit status. */
  start(descriptors: Fd[], check: () => void) {
    [this.#wasi.fds, this.#check] = [descriptors, check];
    return this.#wasi.start({ exports: this.#exports }) & 0xff;
  }
}
