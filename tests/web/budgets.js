// What a page with a board may download, for the tests and the benchmark.

import { gzipSync } from "node:zlib";

export const VIEW_BUDGET = 40_000;
export const RECORD_BUDGET = 160_000;

/**
 * The bytes of every file that a page fetched, gzipped, apart from its HTML and raw records.
 * @param {{ path: string, body: string | Buffer }[]} requests
 */
export const downloaded = (requests) =>
  requests
    .filter(({ path }) => !/^\/(samples\/|page\.html|favicon)/.test(path))
    .reduce((sum, { body }) => sum + gzipSync(body, { level: 9 }).length, 0);
