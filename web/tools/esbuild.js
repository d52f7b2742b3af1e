import { build } from "esbuild";

/** Bundles in memory, for the browsers that the pages support. */
export const bundle = (options) =>
  build({
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    target: ["chrome113", "firefox113", "safari16.4"],
    loader: { ".html": "copy", ".py": "text" },
    write: false,
    metafile: true,
    ...options,
  });
