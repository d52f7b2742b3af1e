// The current move in the address: `#turn=3&piece=2`, or in 17825 `#turn=3` for the third die.

/** @import { Cursor } from "./cursor.js" */

/** Browsers refuse, or throw, when the address changes many times a second. */
const SETTLE_MS = 250;
let pendingFragment = 0;

export function readFragment() {
  return new URLSearchParams(location.hash.slice(1));
}

/** @param {Record<string, string> | URLSearchParams} fields */
export function writeFragment(fields) {
  cancelFragment();
  const write = () => history.replaceState(null, "", `#${new URLSearchParams(fields)}`);
  pendingFragment = window.setTimeout(write, SETTLE_MS);
}

export function cancelFragment() {
  window.clearTimeout(pendingFragment);
}

/**
 * @param {Cursor} cursor
 * @returns {Record<string, string>}
 */
export function moveFields({ frame: { turn, piece }, kind }) {
  return kind === "yut" || piece === null
    ? { turn: String(turn) }
    : { turn: String(turn), piece: String(piece) };
}

/**
 * Goes to the move that the fields name, and says whether there is one. Without a piece, that is
 * the turn's last move.
 * @param {Cursor} cursor
 * @param {URLSearchParams} fields
 */
export function goToFields(cursor, fields) {
  const [turn, piece] = [fields.get("turn"), fields.get("piece")];
  const index = cursor.frames.findLastIndex(
    (frame) => String(frame.turn) === turn && (piece === null || String(frame.piece) === piece),
  );
  if (index >= 0) cursor.goTo(index);
  return index >= 0;
}
