// Runs in a frame that has no origin and may not use the network. Its workers inherit both.

import type { WorkerOrder } from "./messages";

const workers = new Map<number, Worker>();

onmessage = ({ source, ports: [judge] }) => {
  if (source !== parent) return;
  judge.onmessage = ({ data: { id, script }, ports }: MessageEvent<WorkerOrder>) => {
    workers.get(id)?.terminate();
    workers.delete(id);
    if (script === undefined) return;
    const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    worker.onerror = (event) => {
      event.preventDefault();
      judge.postMessage({ id, failure: event.message ?? "The worker did not start." });
    };
    worker.postMessage(null, [...ports]);
    workers.set(id, worker);
  };
};
