// The current move of a replay, and playing from it. Every part of the viewer follows it.

/** @import { Replay } from "./types.js" */

/** Milliseconds a move at normal speed. */
const PACE = { stacking: 1100, yut: 1800 };

export class Cursor {
  isPlaying = false;
  speed = 1;
  #timer = 0;
  /** @type {((step: number) => void)[]} */
  #followers = [];

  /** @param {Replay} replay */
  constructor(replay) {
    const mistaken = replay.mistaken?.frames ?? [];
    /** The frames of the longer game. */
    this.frames = mistaken.length > replay.frames.length ? mistaken : replay.frames;
    this.last = this.frames.length - 1;
    /** Beyond the frames, if only some turns were kept. */
    this.lastTurn = replay.last_turn ?? this.frames[this.last].turn;
    this.kind = replay.board.kind;
    this.partsAt = replay.mistaken?.parts_at ?? null;
    this.index = this.partsAt ?? 0;
  }

  get frame() {
    return this.frames[this.index];
  }

  /** @param {(step: number) => void} follower is told 1 or -1 for a single step, and otherwise 0 */
  follow(follower) {
    this.#followers.push(follower);
    follower(0);
  }

  /** @param {number} index */
  goTo(index) {
    this.#change(index, false);
  }

  /** @param {number} moves */
  step(moves) {
    this.goTo(this.index + moves);
  }

  /**
   * Goes to the end of a turn, which is where programs tend to print their state.
   * @param {number} turn
   */
  goToTurn(turn) {
    this.goTo(this.frames.findLastIndex((frame) => frame.turn <= turn));
  }

  nextTurn() {
    this.goToTurn(this.frames[Math.min(this.index + 1, this.last)].turn);
  }

  previousTurn() {
    this.goToTurn(this.frame.turn - 1);
  }

  goToParting() {
    if (this.partsAt !== null) this.goTo(this.partsAt);
  }

  playOrPause() {
    if (this.isPlaying) this.pause();
    else this.#change(this.index === this.last ? 0 : this.index + 1, true);
  }

  pause() {
    if (this.isPlaying) this.goTo(this.index);
  }

  /**
   * @param {number} wanted
   * @param {boolean} playsOn
   */
  #change(wanted, playsOn) {
    const index = Math.max(0, Math.min(wanted, this.last));
    const step = Math.abs(index - this.index) === 1 ? index - this.index : 0;
    this.index = index;
    this.isPlaying = playsOn && index < this.last;
    window.clearTimeout(this.#timer);
    if (this.isPlaying) {
      this.#timer = window.setTimeout(() => this.#change(index + 1, true), PACE[this.kind] / this.speed);
    }
    for (const follower of this.#followers) follower(step);
  }
}
