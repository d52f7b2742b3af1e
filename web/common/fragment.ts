// The part of the address after `#`.

/** Browsers refuse, or throw, when the address changes many times a second. */
const SETTLE_MS = 250;
let pending: { timer: number; write(): void } | undefined;

export const readFragment = () => new URLSearchParams(location.hash.slice(1));

export function cancelFragment() {
  clearTimeout(pending?.timer);
  pending = undefined;
}

export function writeFragment(fields: URLSearchParams) {
  cancelFragment();
  const write = () => (cancelFragment(), history.replaceState(null, "", `#${fields}`));
  pending = { timer: setTimeout(write, SETTLE_MS), write };
}

/** Lets Back return to what is shown now. */
export function keepForBack() {
  pending?.write();
  history.pushState(null, "", location.href);
}
