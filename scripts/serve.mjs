// Serves the built web page, on this machine only.
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
};

/**
 * @param {string} folder
 * @param {number} port 0 takes any free one
 * @param {string} [base] the path under which the page is
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export function serve(folder, port, base = "/") {
  const files = new Map(readdirSync(folder).map((name) => [base + name, readFileSync(join(folder, name))]));
  const server = createServer((request, response) => {
    const path = (request.url ?? "").replace(/\?.*/, "").replace(/\/$/, "/index.html");
    const type = `${TYPES[extname(path)] ?? "text/plain"}; charset=utf-8`;
    response
      .writeHead(files.has(path) ? 200 : 404, { "content-type": type, "cache-control": "no-cache" })
      .end(files.get(path));
  });
  return new Promise((done, fail) => {
    server.on("error", fail).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      done({
        url: `http://127.0.0.1:${address.port}${base}`,
        close: () => server.close().closeAllConnections(),
      });
    });
  });
}
