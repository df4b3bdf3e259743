// Every test of the element in one process, and so in one browser: Firefox is slow to start.

import { readdirSync } from "node:fs";

// The sizes of downloads are the same in every browser, and only Chromium prints to PDF.
const files = readdirSync(new URL(".", import.meta.url)).filter(
  (file) => file.endsWith(".test.js") && !/^(sizes|paper)\./.test(file),
);
await Promise.all(files.map((file) => import(`./${file}`)));
