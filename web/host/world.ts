import type { News, Task } from "../generated/types";

/** What the judge, in Rust, asks of its worker. */
export interface World {
  /** How many programs can run at once. */
  workers: number;
  /** In milliseconds. */
  now(): number;
  /** The task's answer goes to `Judging.answer`, with this ticket. */
  start(ticket: number, task: Task): void;
  tell(news: News): void;
}
