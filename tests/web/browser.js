import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** Starts the Chromium that `$CHROMIUM` names, or the one on the PATH. */
export function launch() {
  const executablePath =
    process.env.CHROMIUM ??
    (process.env.PATH ?? "")
      .split(delimiter)
      .flatMap((folder) => NAMES.map((name) => join(folder, name)))
      .find(existsSync);
  if (!executablePath) throw new Error("no Chromium on the PATH: install it, or set $CHROMIUM");
  return chromium.launch({ executablePath });
}

/**
 * Waits until every board of the page shows its record or its message.
 *
 * @param {import("playwright-core").Page} page
 */
export function boardsReady(page) {
  return page.evaluate(async () => {
    await customElements.whenDefined("qifu-board");
    await Promise.all([...document.querySelectorAll("qifu-board")].map((board) => board.ready));
  });
}
