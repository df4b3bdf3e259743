import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { root } from "../support.js";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".wasm": "application/wasm",
};

/**
 * Serves the checkout on a free port of 127.0.0.1, and whatever is `put` in front of it.
 * `requests` lists each path asked for, with the bytes that answered it.
 */
export async function serve() {
  /** @type {Map<string, { body: string | Buffer | Promise<string>, headers?: object }>} */
  const files = new Map([["/favicon.ico", { body: "" }]]);
  /** @type {{ path: string, body: string | Buffer }[]} */
  const requests = [];
  const server = createServer(async (request, response) => {
    // `URL` resolves every `..`, so the path cannot leave the checkout.
    const path = new URL(request.url, "http://127.0.0.1").pathname;
    const file = files.get(path);
    const body = await (file?.body ?? readFile(join(root, path)).catch(() => null));
    requests.push({ path, body: body ?? "" });
    response.writeHead(body === null ? 404 : 200, {
      "content-type": TYPES[extname(path)] ?? "application/octet-stream",
      "cache-control": "no-store",
      ...file?.headers,
    });
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    requests,
    /**
     * @param {string} path
     * @param {string | Buffer | Promise<string>} body A promise holds the answer back.
     * @param {object} [headers]
     */
    put(path, body, headers) {
      files.set(encodeURI(path), { body, headers });
      return path;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
