// Turns what a mouse or a finger does on a square grid into presses and drags.

import type { Cell } from "../../generated/types";
import { isSame } from "./draft";

interface Gestures {
  size(): number;
  /** A finger that may not drag scrolls the page. */
  mayDrag(from: Cell, isFinger: boolean): boolean;
  press(cell: Cell): void;
  /** Off the grid there is no cell. */
  drag(from: Cell, previous: Cell | null, at: Cell | null): void;
  drop(from: Cell, at: Cell | null): void;
  cancel(): void;
}

export function followPointer(grid: HTMLElement, gestures: Gestures) {
  let held: { from: Cell; at: Cell | null; hasLeft: boolean; mayDrag: boolean } | null = null;

  function cellUnder({ clientX, clientY }: PointerEvent) {
    const { left, top, width, height } = grid.getBoundingClientRect();
    const shares = [(clientY - top) / height, (clientX - left) / width];
    const isInside = shares.every((share) => share >= 0 && share < 1);
    return isInside ? (shares.map((share) => Math.floor(share * gestures.size()) + 1) as Cell) : null;
  }

  grid.onpointerdown = (event) => {
    const from = cellUnder(event);
    if (event.button !== 0 || !event.isPrimary || !from) return;
    grid.setPointerCapture(event.pointerId);
    held = { from, at: from, hasLeft: false, mayDrag: gestures.mayDrag(from, event.pointerType === "touch") };
  };
  grid.onpointermove = (event) => {
    const at = cellUnder(event);
    if (!held || !event.isPrimary || (at && held.at ? isSame(at, held.at) : at === held.at)) return;
    if (!held.mayDrag) return void (held = null);
    gestures.drag(held.from, held.at, at);
    held = { ...held, at, hasLeft: true };
  };
  grid.onpointerup = (event) => {
    if (!held || !event.isPrimary) return;
    const { from, at, hasLeft } = held;
    held = null;
    if (hasLeft) gestures.drop(from, at);
    else gestures.press(from);
  };
  grid.onpointercancel = () => {
    held = null;
    gestures.cancel();
  };
  // A quick drag would count as a flick, and the next tap would only stop it.
  const preventFlick = (event: Event) => held?.hasLeft && event.cancelable && event.preventDefault();
  grid.addEventListener("touchmove", preventFlick, { passive: false });
}
