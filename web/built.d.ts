// What `tools/site.js` puts into the scripts.

/** The large files, gzipped, in the groups that are downloaded together. */
declare const RUNTIMES: Record<
  "judge" | "python" | "clang" | "wasi",
  { name: string; url: string; size: number }[]
>;

/** All the other files. */
declare const PAGES: { names: string[]; version: string };

/** `sandbox/frame.ts`, which the page's security policy allows by its hash. */
declare const FRAME_SCRIPT: string;

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<Parameters<typeof import("pyodide").loadPyodide>[0]>["createPyodideModule"];
  export default create;
}
