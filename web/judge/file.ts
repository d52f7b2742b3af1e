// Reads a program from a file that was opened or dropped.

import type { Text } from "../generated/types";
import { decodeFile } from "../generated/wasm/malpan";
import { words } from "./wording";

/** A hundred times a long solution. */
export const MOST_KILOBYTES = 512;

export async function readProgram(files: File[]): Promise<{ name: string; text: string } | Text> {
  const [file] = files;
  if (files.length > 1) return words.oneFileOnly;
  if (file.size > MOST_KILOBYTES << 10) return words.tooLong(MOST_KILOBYTES);
  try {
    const text = decodeFile(new Uint8Array(await file.arrayBuffer()));
    if (text.trim() === "") return words.emptyFile(file.name);
    return text.includes("\0") ? words.notText(file.name) : { name: file.name, text };
  } catch {
    return words.unreadable(file.name);
  }
}

/** A file may be dropped anywhere. Left to itself, the browser would leave the page to show it. */
export function acceptDrops(onFiles: (files: File[]) => void, isShown: () => boolean) {
  const hasFiles = (event: DragEvent) => isShown() && event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  const drop = (event: DragEvent) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    onFiles([...event.dataTransfer!.files]);
  };
  addEventListener("drop", drop, { capture: true });
}
