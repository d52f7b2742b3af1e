// Plays a game under every pair of mistakes. For a long game that would freeze the page.

import { findSuspects, initSync } from "../../generated/wasm/malpan";
import type { Question } from "./finder";

onmessage = ({ data }: MessageEvent<WebAssembly.Module | Question>) => {
  if (data instanceof WebAssembly.Module) initSync({ module: data });
  else postMessage(findSuspects(data.game, data.input, data.printed));
};
