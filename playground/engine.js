// Asks the WebAssembly module (crates/malpan-playground), which has every rule.

/** @import { Exhibit, Listing, Played, Reply, Solved } from "./messages.js" */
/** @import { Mistake } from "./types.js" */

/** @type {{ memory: WebAssembly.Memory, reserve(length: number): number, respond(): number, reply(): number }} */
let wasm;

export async function startEngine() {
  // Not `instantiateStreaming`, which fails on servers that do not know the file's type.
  const response = await fetch(new URL("malpan.wasm", import.meta.url));
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer());
  wasm = /** @type {typeof wasm} */ (instance.exports);
}

/**
 * @param {object} request
 * @returns {Reply<any>}
 */
function ask(request) {
  const json = JSON.stringify(request, (_, value) => (typeof value === "string" ? wellFormed(value) : value));
  const bytes = new TextEncoder().encode(json);
  // Any call may grow the memory, so its buffer is looked up after each.
  const requestAt = wasm.reserve(bytes.length);
  new Uint8Array(wasm.memory.buffer, requestAt).set(bytes);
  const length = wasm.respond();
  const replyAt = wasm.reply();
  return JSON.parse(new TextDecoder().decode(new Uint8Array(wasm.memory.buffer, replyAt, length)));
}

/**
 * Rust has no string with half a surrogate pair.
 * @param {string} text
 */
function wellFormed(text) {
  return text.replace(/\p{Surrogate}/gu, "\ufffd");
}

/** @type {(game: string, question: object) => Reply<any>} */
const about = (game, question) => ask({ about: { game, question } });

/** @type {() => Listing[]} */
export const listGames = () => ask({ games: {} }).value;

/** @type {(game: string, input: string, mistakes: string[]) => Reply<Solved>} */
export const solve = (game, input, mistakes) => about(game, { replay: { input, mistakes } });

/** @type {(game: string, input: string, printed: number) => Reply<Mistake[][]>} */
export const findSuspects = (game, input, printed) => about(game, { suspects: { input, printed } });

/** @type {(game: string) => string} */
export const randomInput = (game) =>
  about(game, { random: { seed: Math.floor(Math.random() * 2 ** 32) } }).value;

/** @type {(game: string) => Exhibit[]} */
export const listExhibits = (game) => about(game, { gallery: {} }).value;

/** @type {(input: string, pieces: number[]) => Reply<Played>} */
export const playDice = (input, pieces) => ask({ play: { input, pieces } });
