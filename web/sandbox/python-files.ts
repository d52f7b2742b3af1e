// Python's files, which live outside its memory and so are renewed by hand.

import type { PyodideAPI } from "pyodide";
import type { Job } from "../generated/types";
import type { Run } from "./run";

const FOLDER = "/home/learner";

/** The parts of Emscripten's file system that its published types leave out. */
type FileSystem = PyodideAPI["FS"] & { streams: (Parameters<PyodideAPI["FS"]["close"]>[0] | null)[] };

export class Files {
  readonly #fs: FileSystem;

  constructor(given: PyodideAPI["FS"], running: () => Run) {
    const fs = (this.#fs = given as FileSystem);
    for (const name of ["stdin", "stdout", "stderr"]) fs.unlink(`/dev/${name}`);
    for (const [minor, [name, sink]] of (
      [
        ["stdout", "output"],
        ["stderr", "errors"],
      ] as const
    ).entries()) {
      const device = fs.makedev(200, minor);
      fs.registerDevice(device, {
        write(_: unknown, buffer: Uint8Array, offset: number, length: number) {
          running()[sink].write(buffer.subarray(offset, offset + length));
          return length;
        },
      } as Parameters<FileSystem["registerDevice"]>[1]);
      fs.mkdev(`/dev/${name}`, device);
    }
  }

  reset(job: Job, source: string) {
    const fs = this.#fs;
    for (const stream of fs.streams) if (stream) fs.close(stream);
    fs.chdir("/");
    this.#remove(FOLDER);
    const files = { "main.py": source, "dev/stdin": job.stdin, ...job.files };
    for (const [name, text] of Object.entries(files)) {
      fs.mkdirTree(`${FOLDER}/${name}`.replace(/\/[^/]*$/, ""));
      fs.writeFile(`${FOLDER}/${name}`, text);
    }
    fs.chdir(FOLDER);
    fs.writeFile("/malpan-lacks", "");
    fs.writeFile("/dev/stdin", job.stdin);
    // They take descriptors 0, 1 and 2.
    fs.open("/dev/stdin", "r");
    fs.open("/dev/stdout", "w");
    fs.open("/dev/stderr", "w");
  }

  read = (name: string) => {
    const path = name.startsWith("/") ? name : `${FOLDER}/${name}`;
    return this.#fs.analyzePath(path).exists ? new TextDecoder().decode(this.#fs.readFile(path)) : "";
  };

  #remove(path: string) {
    const fs = this.#fs;
    if (!fs.analyzePath(path, true).exists) return;
    if (!fs.isDir(fs.lstat(path).mode)) return fs.unlink(path);
    for (const name of fs.readdir(path)) if (name !== "." && name !== "..") this.#remove(`${path}/${name}`);
    fs.rmdir(path);
  }
}
