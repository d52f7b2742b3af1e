// Asks a worker which mistakes would print a number.

import type { Mistake } from "../../generated/types";

export interface Question {
  game: string;
  input: string;
  printed: number;
}

/** Of the questions that come while the worker is busy, only the last is answered. */
export type FindSuspects = (question: Question, onAnswer: (suspects: Mistake[][]) => void) => void;

export function suspectFinder(engine: WebAssembly.Module): FindSuspects {
  let worker: Worker | undefined;
  let [asked, waiting]: (Parameters<FindSuspects> | undefined)[] = [];

  function startWorker() {
    const started = new Worker("worker.js", { type: "module" });
    started.onerror = () => reportError(new Error("The worker has failed."));
    started.onmessage = ({ data }) => {
      const answered = asked;
      [asked, waiting] = [waiting, undefined];
      if (asked) started.postMessage(asked[0]);
      else answered?.[1](data);
    };
    started.postMessage(engine);
    return started;
  }

  return (...call) => {
    if (asked) return void (waiting = call);
    asked = call;
    (worker ??= startWorker()).postMessage(call[0]);
  };
}
