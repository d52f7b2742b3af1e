// A worker in the sandbox, as the judge's worker sees it.

import { gunzip } from "../common/gunzip";
import type { Program, Questions, Reply, WorkerOrder } from "../sandbox/messages";
import { type Runtime, filesOf } from "./download";

/** No device that could judge at all takes as long to start a runtime or to compile. */
const LONGEST_MS = 180_000;

export class NoReply extends Error {}

let frame: MessagePort;
const workers = new Map<number, Sandboxed>();
let lastId = 0;

export function connect(port: MessagePort) {
  frame = port;
  frame.onmessage = ({ data: { id, failure } }) => workers.get(id)?.end(new Error(failure));
}

export class Sandboxed {
  readonly #id = ++lastId;
  readonly #channel = new MessageChannel();
  #giveUp: ((error: Error) => void) | undefined;
  /** The program that it has loaded. */
  program: Program | undefined;
  /** WebAssembly never gives memory back. */
  isBloated = false;
  /** By all its runs together. */
  bytesTaken = 0;

  static async start(runtime: Runtime) {
    const [worker, files] = [new Sandboxed(), filesOf(runtime)];
    const order: WorkerOrder = { id: worker.#id, script: await gunzip(files["worker.js"]).text() };
    workers.set(worker.#id, worker);
    frame.postMessage(order, [worker.#channel.port2]);
    await worker.ask("start", files);
    return worker;
  }

  get isEnded() {
    return !workers.has(this.#id);
  }

  /** A worker that fails or does not reply in time is ended. */
  ask<Name extends keyof Questions>(name: Name, argument: Parameters<Questions[Name]>[0], ms = LONGEST_MS) {
    const timer = setTimeout(() => this.end(new NoReply("The worker did not reply.")), ms);
    const reply = new Promise((resolve, reject) => {
      this.#giveUp = reject;
      this.#channel.port1.onmessage = ({ data }: MessageEvent<Reply>) =>
        "failure" in data ? this.end(new Error(data.failure)) : resolve(data.value);
      this.#channel.port1.postMessage([name, argument]);
    });
    return reply.finally(() => clearTimeout(timer)) as ReturnType<Questions[Name]>;
  }

  end(reason = new Error("The worker was ended.")) {
    workers.delete(this.#id);
    frame.postMessage({ id: this.#id } satisfies WorkerOrder);
    this.#giveUp?.(reason);
  }
}
