// Builds elements, as in `html("p.hint", { id }, child)`. A string always becomes text, never markup,
// and a `Text` is shown in the page's language.

import type { Text } from "../generated/types";
import { read } from "./language";

type Absent = false | null | undefined;
type Attributes = Record<string, string | number | true | Text | (() => void) | Absent>;
export type Child = Node | string | number | Text | Absent | Child[];
type Content = Attributes | Child;
type WithClasses<Tag extends string> = Tag | `${Tag}.${string}`;

const isText = (value: unknown): value is Text => value instanceof Object && "ko" in value;
const toText = (value: unknown) => (isText(value) ? read(value) : String(value));
const isAttributes = (part: Content): part is Attributes =>
  part instanceof Object && part.constructor === Object && !isText(part);

function create(namespace: string, selector: string, content: Content[]) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElementNS(namespace, tag) as HTMLElement | SVGElement;
  set(element, Object.assign({ class: classes.join(" ") || null }, ...content.filter(isAttributes)));
  return fill(element, content.filter((part) => !isAttributes(part)) as Child[]);
}

export function html<Tag extends keyof HTMLElementTagNameMap>(tag: WithClasses<Tag>, ...content: Content[]) {
  return create("http://www.w3.org/1999/xhtml", tag, content) as HTMLElementTagNameMap[Tag];
}

export function svg<Tag extends keyof SVGElementTagNameMap>(tag: WithClasses<Tag>, ...content: Content[]) {
  return create("http://www.w3.org/2000/svg", tag, content) as SVGElementTagNameMap[Tag];
}

/** Sets attributes, listeners such as `oninput`, and CSS variables such as `--size`. */
export function set<E extends HTMLElement | SVGElement>(element: E, attributes: Attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    // To ARIA, "false" differs from no attribute.
    const isAbsent = value == null || (value === false && !name.startsWith("aria-"));
    if (typeof value === "function") element.addEventListener(name.slice(2), () => value());
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (isAbsent) element.removeAttribute(name);
    else element.setAttribute(name, toText(value));
  }
  return element;
}

function toNodes(child: Child): (Node | string)[] {
  if (Array.isArray(child)) return child.flatMap(toNodes);
  return child === false || child == null ? [] : [child instanceof Node ? child : toText(child)];
}

export function fill<E extends Element>(element: E, ...children: Child[]) {
  element.replaceChildren(...toNodes(children));
  return element;
}

export const button = (onclick: () => void, ...content: Content[]) =>
  html("button", { type: "button", onclick }, ...content);

export const labelled = (label: Text | string) => ({ "aria-label": label, title: label });

export const DECORATION = { "aria-hidden": true };

export const icon = (d: string) => svg("svg.icon", { viewBox: "0 0 24 24" }, DECORATION, svg("path", { d }));

/** Whether the key is free for the page's own shortcuts. */
export function isShortcut({ target, defaultPrevented, ctrlKey, metaKey, altKey }: KeyboardEvent) {
  const isTyping = (target as Element).matches(
    "textarea, select, input:not([type=range]), [contenteditable]",
  );
  return !(isTyping || defaultPrevented || ctrlKey || metaKey || altKey);
}
