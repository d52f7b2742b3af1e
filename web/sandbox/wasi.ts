// The worker that runs compiled C and C++. Each run gets new files.

import { serve } from "./serve";

import { ConsoleStdout, Directory, File, Inode, OpenFile, PreopenDirectory } from "@bjorn3/browser_wasi_shim";
import type { End, Job } from "../generated/types";
import { Process } from "./process";
import { Run, Sink, endOf } from "./run";

let program: WebAssembly.Module;
let lastProcess: Process | undefined;

/** A file that is only written. The library's own is copied whole at each write. */
class SinkFile extends Inode {
  constructor(readonly sink = new Sink()) {
    super();
  }

  stat = () => textFile().stat();

  path_open() {
    return { ret: 0, fd_obj: new ConsoleStdout(this.sink.write) };
  }
}

const textFile = (text = "") => new File(new TextEncoder().encode(text));

function folderOf(files: Map<string, Inode>) {
  const root = new Directory([]);
  for (const [path, file] of files) {
    const names = path.split("/").filter((name) => name !== ".");
    let folder = root;
    for (const name of names.slice(0, -1)) {
      if (!folder.contents.has(name)) folder.contents.set(name, new Directory([]));
      folder = folder.contents.get(name) as Directory;
    }
    folder.contents.set(names.at(-1)!, file);
  }
  return new PreopenDirectory("/", root.contents);
}

async function run(job: Job) {
  if (lastProcess?.isReusable) lastProcess.reset();
  else lastProcess = new Process(program);
  // The stack and the global variables are reserved at the start, but seldom used. They count as one byte.
  const [process, reserved] = [lastProcess, lastProcess.bytes - 1];
  const run = new Run(job, () => process.bytes - reserved);

  const files = new Map<string, Inode>([
    ["dev/stdin", textFile(job.stdin)],
    ["dev/stdout", new SinkFile(run.output)],
    ...Object.entries(job.files).map(([name, text]) => [name, textFile(text)] as const),
    ...[job.output_file, job.trace_file].flatMap((name) => (name ? [[name, new SinkFile()] as const] : [])),
  ]);
  const streams = [run.output, run.errors].map((sink) => new ConsoleStdout(sink.write));
  const descriptors = [new OpenFile(textFile(job.stdin)), ...streams, folderOf(files)];

  let end: End;
  try {
    end = { exited: process.start(descriptors, run.check) };
  } catch (thrown) {
    // A bad pointer that reaches a system call is a RangeError.
    const isTrap = /RuntimeError|RangeError/.test(String(thrown)) && !/call stack/.test(String(thrown));
    end = isTrap ? { trapped: String(thrown) } : endOf(thrown);
  }
  return run.result(end, (name) => (files.get(name) as SinkFile).sink.text());
}

serve({
  async load(bytes) {
    program = await WebAssembly.compile(bytes as Uint8Array<ArrayBuffer>);
    return (lastProcess = undefined);
  },
  run,
});
