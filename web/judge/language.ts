// Recognises the language of a program, by its file's name or else by its text.

import type { Order } from "../generated/types";

export type Extension = Order["extension"];

export const NAMES: Record<Extension, string> = { py: "Python", cpp: "C++", c: "C" };

/** Each language's usual extension, its name, its other extensions, and what only its programs have. */
const LANGUAGES: [string, string, string[], RegExp][] = [
  ["java", "Java", [], /^\s*import\s+java\.|\bstatic\s+(public\s+)?void\s+main\s*\(\s*(final\s+)?String/m],
  ["cpp", "C++", ["cc", "cxx", "c++"], /^\s*#\s*include\s*<(\w+|bits\/.*)>|\busing\s+namespace\b|\bstd::/m],
  // With only C's headers, a program may still use C++'s types, references or `new`.
  ["cpp", "C++", [], /^(?![^]*stdbool)(?![^]*(typedef|define)\b.*\bbool\b)[^]*#\s*include[^]*\bbool\b/],
  [
    "cpp",
    "C++",
    [],
    /^\s*(template\s*<|class\s+\w+\s*\{)|[(,]\s*(int|char)\s*&|=\s*new\s+\w+.*;[^]*\bint\s+main\b/m,
  ],
  ["c", "C", [], /^\s*#\s*include\s*[<"]|^\s*(int|void)\s+main\s*\(/m],
  ["kt", "Kotlin", [], /^\s*fun\s+main\s*\(/m],
  ["rs", "Rust", [], /^\s*fn\s+main\s*\(/m],
  ["go", "Go", [], /^package\s+main\b/m],
  ["js", "JavaScript", ["cjs", "mjs"], /^\s*(const|let|var)\s+[\w$[{].*=|\bconsole\.log\(/m],
  ["py", "Python", [], /\S/],
];

export function languageOf(fileName: string, source: string) {
  const ending = /\.([^.]+?)(\.txt)?$/i.exec(fileName)?.[1].toLowerCase() ?? "";
  const named = LANGUAGES.find(([extension, , others]) => [extension, ...others].includes(ending));
  const found = named ?? LANGUAGES.find(([, , , sign]) => sign.test(source));
  return found && { extension: found[0], name: found[1] };
}

export const isJudgedHere = (extension: string): extension is Extension => Object.hasOwn(NAMES, extension);
