// Runs a Node.js program on many inputs in one process. `process/server.rs` describes the streams.

const fs = require("fs");
const { Console } = require("console");
const { Readable, Writable } = require("stream");
const { compileFunction } = require("vm");

const names = ["require", "process", "console", "module", "exports"];
const run = compileFunction(fs.readFileSync(process.argv[2], "utf8").replace(/^#!.*/, ""), names);
const nextTurn = () => new Promise((resolve) => setImmediate(resolve));

// Node's own stream would make descriptor 2 non-blocking, and the orders come on that.
const stderr = new Writable({ write: (_chunk, _, done) => done() }).setMaxListeners(0);
Object.defineProperty(process, "stderr", { value: stderr });

/** What `process.exit` throws. */
const EXIT = Symbol("exit");
process.on("uncaughtException", (/** @type {unknown} */ thrown) => thrown === EXIT || process.exit(1));

/** @returns {Promise<[output: string, status: number]>} */
async function runOnce() {
  let output = "";
  let status = /** @type {number | undefined} */ (undefined);
  let stdin = /** @type {Readable | undefined} */ (undefined);
  const stdout = new Writable({
    write(chunk, _, done) {
      output += status === undefined ? chunk : "";
      done();
    },
  });
  const exit = (/** @type {number | undefined} */ given) => {
    status ??= given ?? 0;
    throw EXIT;
  };
  const ownProcess = Object.create(process, {
    stdin: { get: () => (stdin ??= Readable.from([fs.readFileSync(0)], { objectMode: false })) },
    stdout: { value: stdout },
    exit: { value: exit },
  });
  try {
    run(require, ownProcess, new Console(stdout, stderr), {}, {});
  } catch (thrown) {
    if (thrown !== EXIT) status ??= 1;
  }
  // A program that reads by events has answered a turn after its input has ended.
  await nextTurn();
  await nextTurn();
  return [output, status ?? 0];
}

async function main() {
  let [output, status] = ["", 0];
  for (;;) {
    const reply = Buffer.from(`${output}\0malpan ${status} 0 \n`);
    for (let done = 0; done < reply.length; ) done += fs.writeSync(1, reply, done);
    if (fs.readSync(2, Buffer.alloc(1)) === 0) process.exit(0);
    [output, status] = await runOnce();
  }
}

main().catch(() => process.exit(1));
