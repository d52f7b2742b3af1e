// The page's end of the judge: it starts the worker and the sandbox, and joins them.

import { html } from "../common/dom";
import type { Order } from "../generated/types";
import type { FromWorker, ToWorker } from "./messages";

/** The frame also inherits the page's policy, which allows this one script. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";
/** A worker that is deep in thought does not hear Stop. After this long it is ended. */
const STOP_MS = 1500;
const LAST_WORDS = ["done", "unknown-game", "download-failed", "stopped", "crashed"];

export class Judge {
  #parts: { worker: Worker; frame: HTMLIFrameElement } | undefined;
  #stopTimer = 0;
  isBusy = false;

  constructor(readonly onMessage: (message: FromWorker) => void) {}

  start(order: Order) {
    this.isBusy = true;
    this.#parts ??= this.#connect();
    this.#send({ kind: "judge", order });
  }

  stop() {
    if (!this.isBusy || this.#stopTimer) return;
    this.#send({ kind: "stop" });
    this.#stopTimer = setTimeout(() => this.#discard({ kind: "stopped" }), STOP_MS);
  }

  #send(message: ToWorker) {
    this.#parts?.worker.postMessage(message);
  }

  #receive(message: FromWorker) {
    if (LAST_WORDS.includes(message.kind)) {
      clearTimeout(this.#stopTimer);
      [this.isBusy, this.#stopTimer] = [false, 0];
    }
    this.onMessage(message);
  }

  #discard(message: FromWorker) {
    this.#parts?.worker.terminate();
    this.#parts?.frame.remove();
    this.#parts = undefined;
    this.#receive(message);
  }

  #connect() {
    const { port1, port2 } = new MessageChannel();
    const worker = new Worker("judge.js", { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) =>
      data.kind === "crashed" ? this.#discard(data) : this.#receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      // Only an error in the script has a message.
      this.#discard(
        event.message ? { kind: "crashed", message: event.message } : { kind: "download-failed" },
      );
    };
    worker.postMessage({ kind: "connect" } satisfies ToWorker, [port1]);

    const srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${FRAME_SCRIPT}</script>`;
    const frame = html("iframe", { sandbox: "allow-scripts", srcdoc, hidden: true });
    frame.onload = () => frame.contentWindow!.postMessage(null, "*", [port2]);
    document.body.append(frame);
    return { worker, frame };
  }
}
