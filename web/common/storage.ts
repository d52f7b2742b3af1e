// What the browser keeps for the page. It may refuse, and the page then works without it.

export type Store = "localStorage" | "sessionStorage";

export function recall(store: Store, name: string): unknown {
  try {
    return JSON.parse(window[store].getItem(`malpan.${name}`) ?? "null");
  } catch {
    return null;
  }
}

export function keep(store: Store, name: string, value: unknown) {
  try {
    window[store].setItem(`malpan.${name}`, JSON.stringify(value));
  } catch {}
}
