// Serves the built playground on this machine, below a folder as a project's pages are.

import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, relative } from "node:path";

import { root } from "./support.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".txt": "text/plain" };

/** `asked` lists the requests. A test can change `files` or `types` to damage the site, give its own `answer`, or go offline. */
export async function serveSite() {
  const folder = join(root, "site");
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((one) => one.isFile());
  const paths = entries.map(({ parentPath, name }) => join(parentPath, name));
  const files = new Map(paths.map((path) => [relative(folder, path), readFileSync(path)]));
  const site = { files, asked: [], isOffline: false, types: { ...TYPES } };
  const server = createServer((request, response) => {
    const name = request.url.replace("/malpan/", "") || "index.html";
    site.asked.push(name);
    if (site.isOffline) return request.socket.destroy();
    if (site.answer) return site.answer(request, response);
    response.writeHead(files.has(name) ? 200 : 404, {
      "content-type": site.types[extname(name)] ?? "application/octet-stream",
    });
    response.end(files.get(name));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}/malpan/`, close });
}
