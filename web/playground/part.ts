export type Way = "undo" | "redo";

/** The judge or the explorer. The page shows one at a time, and Undo works on that one. */
export interface Part {
  element: HTMLElement;
  /** Draws it anew, in the page's language. */
  enter(): void;
  leave(): void;
  press(event: KeyboardEvent): void;
  canTravel(way: Way): boolean;
  travel(way: Way): void;
}
