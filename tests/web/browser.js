import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { launchWebKit } from "./drivers/webkit.js";

/** The browser that the element's tests run in: `chromium`, `firefox` or `webkit`. */
export const ENGINE = process.env.QIFU_BROWSER ?? "chromium";

const PROGRAMS = {
  chromium: ["chromium", "chromium-browser", "google-chrome"],
  firefox: ["firefox-esr", "firefox"],
};

/**
 * The browser that `$CHROMIUM` or `$FIREFOX` names, or the one on the PATH.
 * @param {string} engine
 */
export function programOf(engine) {
  if (!PROGRAMS[engine]) throw new Error("$QIFU_BROWSER must be chromium, firefox or webkit");
  const variable = engine.toUpperCase();
  const program =
    process.env[variable] ??
    (process.env.PATH ?? "")
      .split(delimiter)
      .flatMap((folder) => PROGRAMS[engine].map((name) => join(folder, name)))
      .find(existsSync);
  if (!program) throw new Error(`no ${engine} on the PATH: install it, or set $${variable}`);
  return program;
}

/** @param {string} engine */
export async function launch(engine = "chromium") {
  if (engine === "webkit") return launchWebKit();
  const executablePath = programOf(engine);
  if (engine === "chromium") return chromium.launch({ executablePath });
  const { launchFirefox } = await import("./drivers/firefox.js");
  return launchFirefox(executablePath);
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
