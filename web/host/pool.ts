// The workers of one runtime. They outlive a judging, since Python and Clang are slow to start.

import type { Runtime } from "./download";
import { Sandboxed } from "./sandboxed";

/** Most runs end by themselves within this time, which saves starting their workers again. */
const GRACE_MS = 500;

export class Pool {
  #idle: Sandboxed[] = [];
  #busy = new Set<Sandboxed>();
  #waiting: { resolve(worker: Sandboxed): void; reject(error: unknown): void }[] = [];
  #isStarting = false;
  /** A device may have room for fewer workers than it has cores. */
  #isFull = false;

  constructor(
    readonly runtime: Runtime,
    readonly size: number,
  ) {}

  async use<T>(work: (worker: Sandboxed) => Promise<T>) {
    const worker = await new Promise<Sandboxed>((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      this.#match();
    });
    try {
      return await work(worker);
    } finally {
      this.#busy.delete(worker);
      this.#idle.push(worker);
      this.#match();
    }
  }

  /** Gives up all work. */
  async rest() {
    for (const { reject } of this.#waiting.splice(0)) reject(new Error("The judging has ended."));
    if (this.#busy.size > 0) await new Promise((resolve) => setTimeout(resolve, GRACE_MS));
    for (const worker of this.#busy) worker.end();
    this.endIdle(({ isBloated }) => isBloated);
    this.#isFull = false;
  }

  endIdle(isUnwanted = (_: Sandboxed) => true) {
    for (const worker of this.#idle.filter(isUnwanted)) worker.end();
  }

  #match() {
    this.#idle = this.#idle.filter(({ isEnded }) => !isEnded);
    while (this.#idle.length > 0 && this.#waiting.length > 0) {
      const worker = this.#idle.pop()!;
      this.#busy.add(worker);
      this.#waiting.shift()!.resolve(worker);
    }
    // One at a time, so that the first is ready as soon as can be.
    const hasRoom = this.#busy.size < (this.#isFull ? 1 : this.size);
    if (this.#waiting.length > 0 && hasRoom && !this.#isStarting) void this.#startOne();
  }

  async #startOne() {
    this.#isStarting = true;
    try {
      this.#idle.push(await Sandboxed.start(this.runtime));
    } catch (error) {
      this.#isFull = this.#busy.size + this.#idle.length > 0;
      if (!this.#isFull) for (const { reject } of this.#waiting.splice(0)) reject(error);
    }
    this.#isStarting = false;
    this.#match();
  }
}
