// One run of a program: its clock, and what it writes.

import type { End, Job, Ran } from "../generated/types";

/** The command's limits. */
const MOST_WRITTEN = 32 << 20;
const KEPT_AT_EACH_END = 8 << 10;

/** Thrown through the program, which cannot catch it. */
export class Stop {
  constructor(readonly end: End) {}
}

export class Sink {
  #data = new Uint8Array(64);
  length = 0;

  write = (bytes: Uint8Array | Int8Array) => {
    const length = this.length + bytes.length;
    if (length > this.#data.length) {
      const larger = new Uint8Array(2 * length);
      larger.set(this.#data);
      this.#data = larger;
    }
    this.#data.set(bytes, this.length);
    this.length = length;
    if (length > MOST_WRITTEN) throw new Stop("over-output");
  };

  text = () => new TextDecoder().decode(this.#data.subarray(0, this.length));
}

export class Run {
  readonly output = new Sink();
  readonly errors = new Sink();
  readonly #began = performance.now();

  constructor(
    readonly job: Job,
    /** How many bytes the program has taken. */
    readonly memory: () => number,
  ) {}

  /** To be called often while the program runs. */
  check = () => {
    if (this.memory() > this.job.bytes) throw new Stop("over-memory");
    if (performance.now() - this.#began > this.job.milliseconds) throw new Stop("over-time");
  };

  result(end: End, readFile: (name: string) => string): Ran {
    const { output_file, trace_file } = this.job;
    return {
      end: this.memory() > this.job.bytes ? "over-memory" : end,
      milliseconds: performance.now() - this.#began,
      bytes: this.memory(),
      output: bothEnds(this.output.text() + (output_file ? readFile(output_file) : "")),
      errors: bothEnds(this.errors.text()),
      written: this.output.length + this.errors.length,
      trace: trace_file ? readFile(trace_file) : "",
    };
  }
}

/** How a run has ended, given what came out of it. Any other error is the runtime's own. */
export function endOf(thrown: unknown): End {
  if (thrown instanceof Stop) return thrown.end;
  if (/call stack|too much recursion/i.test(String(thrown))) return "too-deep";
  throw thrown;
}

function bothEnds(text: string) {
  // White space at the end must not push the last word out.
  const end = text.trimEnd().length;
  const tail = text.slice(Math.max(0, end - KEPT_AT_EACH_END), end + KEPT_AT_EACH_END);
  const head = text.slice(0, Math.max(0, Math.min(KEPT_AT_EACH_END, end - KEPT_AT_EACH_END)));
  // A cut may leave half a character, which JSON cannot carry to the judge.
  return new TextDecoder().decode(
    new TextEncoder().encode(head + (end > 2 * KEPT_AT_EACH_END ? "\n…\n" : "") + tail),
  );
}
