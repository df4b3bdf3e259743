// Every test of the element in one process, and so in one browser: Firefox is slow to start.

import { readdirSync } from "node:fs";

// The sizes of downloads are the same in every browser.
const files = readdirSync(new URL(".", import.meta.url)).filter(
  (file) => file.endsWith(".test.js") && file !== "sizes.test.js",
);
await Promise.all(files.map((file) => import(`./${file}`)));
