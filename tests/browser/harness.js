// The built app in a real browser, on a server with no special headers and in a folder of its own.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { root, scratchFolder, steadyMiddle } from "../support.js";
import { programOf } from "../web/browser.js";

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 640, hasTouch: true };

export { point } from "../support.js";

const FOLDER = "/some/folder/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};
const PATIENCE = 60_000;

/** Each has a port of its own, and so storage of its own in the browser. */
export async function serve() {
  const [requests, changes] = [[], new Map()];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname;
    const name = path.slice(FOLDER.length) || "index.html";
    requests.push(path);
    const body = await readFile(join(root, "dist/app", name)).catch(() => null);
    const isThere = body && path.startsWith(FOLDER);
    response.writeHead(isThere ? 200 : 404, {
      "content-type": TYPES[extname(name)] ?? "text/plain",
    });
    response.end(isThere ? (changes.get(name)?.(body) ?? body) : "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const close = () => server.close().closeAllConnections();
  return { origin, address: origin + FOLDER, requests, changes, close };
}

export async function launch(engine) {
  const downloads = scratchFolder();
  const options = {
    chromium: {
      args: process.getuid?.() === 0 ? ["--no-sandbox"] : [],
      downloadBehavior: { policy: "allow", downloadPath: downloads },
    },
    firefox: {
      browser: "firefox",
      extraPrefsFirefox: {
        "browser.download.dir": downloads,
        "browser.download.folderList": 2,
        "browser.download.alwaysOpenPanel": false,
      },
    },
  }[engine];
  const browser = await puppeteer.launch({ executablePath: programOf(engine), ...options });
  return Object.assign(browser, { downloads, engine });
}

export async function until(check, what = `${check}`) {
  for (const started = Date.now(); Date.now() - started < PATIENCE; await sleep(40)) {
    const value = await Promise.resolve()
      .then(check)
      .catch(() => false);
    if (value) return value;
  }
  assert.fail(`waited in vain for ${what}`);
}

/** The first thing in sight that fits a selector and has a text, in the top dialog if there is one. */
function inSight(css, text) {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const roots = [scope, ...[...scope.querySelectorAll("qifu-board")].map((it) => it.shadowRoot)];
  const words = (it) => `${it.textContent} ${it.getAttribute("aria-label")} ${it.value}`;
  return roots
    .flatMap((it) => [...it.querySelectorAll(css)])
    .find(
      (it) =>
        it.checkVisibility({ visibilityProperty: true }) &&
        !it.disabled &&
        words(it).includes(text),
    );
}

export class Tab {
  errors = [];
  addresses = [];

  /** Without `pickers`, it is a browser that can only upload and download. */
  static async open(browser, server, { size = DESKTOP, pickers, before, hash = "" } = {}) {
    const tab = Object.assign(new Tab(), { browser, server, size, page: await browser.newPage() });
    const { page } = tab;
    page.on("pageerror", (error) => tab.errors.push(error.message));
    page.on(
      "request",
      (request) => /^http/.test(request.url()) && tab.addresses.push(request.url()),
    );
    page.on("dialog", (dialog) => dialog.accept().catch(() => {}));
    await page.setViewport(size);
    await page.evaluateOnNewDocument(() => {
      // The test fills the input itself, in place of the system's dialog.
      HTMLInputElement.prototype.click = function () {
        this.dataset.asked = "";
      };
    });
    if (!pickers)
      await page.evaluateOnNewDocument(() => {
        window.showOpenFilePicker =
          window.showDirectoryPicker =
          window.showSaveFilePicker =
            undefined;
      });
    if (before) await page.evaluateOnNewDocument(before);
    // The first visit reloads itself, which ends this.
    await page.goto(server.address + hash).catch(() => {});
    return tab;
  }

  async find(css, text = "") {
    const look = async () => (await this.page.evaluateHandle(inSight, css, text)).asElement();
    return until(look, `${css} with "${text}"`).catch(async (failure) => {
      const said = await this.page.evaluate(() =>
        [...document.querySelectorAll("h1, h2, p, .toast")]
          .filter((it) => it.checkVisibility())
          .map((it) => it.textContent)
          .join(" | "),
      );
      assert.fail(`${failure.message}; the page says: ${said} ${this.errors}`);
    });
  }

  async has(css, text = "") {
    return !!(await this.page.evaluateHandle(inSight, css, text)).asElement();
  }

  async press(css, text, options) {
    await this.find(css, text);
    // A row may be drawn again between finding and pressing it.
    await until(async () => {
      const element = await this.page.evaluateHandle(inSight, css, text ?? "");
      await element.evaluate(steadyMiddle);
      await (this.size.hasTouch && !options ? element.tap() : element.click(options));
      return true;
    }, `pressing ${css} with "${text}"`);
  }

  button = (text) => this.press("button", text);

  /** One tap, or a double click. */
  openRow = (text) => this.press(".rows .row", text, this.size.hasTouch ? undefined : { count: 2 });

  /** Runs a command by its button or, where that is not in sight, from a menu. */
  async command(command, name) {
    const own = `[data-command=${command}]`;
    if (!name || (await this.has(own))) return this.press(own);
    const isGeneral = /Storage|Settings|Engines|Player|Paste|OpenFolder|Help/.test(command);
    await (isGeneral ? this.press(".dock button", "More") : this.press("[data-command=Menu]"));
    await this.press("[role=option]", name);
  }

  async upload(...paths) {
    const input = await until(() => this.page.$("input[data-asked]"));
    await input.evaluate((it) => delete it.dataset.asked);
    await input.uploadFile(...paths);
  }

  async cancelUpload() {
    const input = await until(() => this.page.$("input[data-asked]"));
    await input.evaluate((it) => delete it.dataset.asked && it.dispatchEvent(new Event("cancel")));
  }

  /** Closes the notices, which may lie over what is to be pressed. */
  dismiss = () => this.page.$$eval(".toast", (all) => all.map((it) => it.remove()).length);

  /** Waits until the browser's database has unsaved work, and the app has had time for the last of it. */
  async kept() {
    const paths = async () => {
      const ask = (request) =>
        new Promise((resolve) =>
          request.addEventListener("success", () => resolve(request.result)),
        );
      const database = await ask(indexedDB.open("qifu"));
      return ask(database.transaction("files").objectStore("files").getAllKeys()).finally(() =>
        database.close(),
      );
    };
    await until(async () =>
      (await this.page.evaluate(paths)).some((it) => /recovery.*json$/.test(it)),
    );
    // That is the promise: what is kept is at most so old.
    await sleep(2000);
  }

  async close() {
    this.server.close();
    await this.page.close();
  }

  async openFiles(...paths) {
    await this.press("[data-command=OpenFile]");
    await this.upload(...paths);
  }

  async type(css, text) {
    await (await this.find(css)).focus();
    await this.page.keyboard.type(text);
  }

  async play(...squares) {
    for (const square of squares) await this.press(`[data-square="${square}"]`);
  }

  /** Takes a file out of the downloads, once it is whole. */
  async downloaded(name) {
    const path = await until(() => {
      const names = readdirSync(this.browser.downloads);
      const path = join(
        this.browser.downloads,
        names.find((it) => it === name || name.test?.(it)),
      );
      return !names.some((it) => /\.(part|crdownload)$/.test(it)) && statSync(path).size && path;
    }, name);
    const bytes = readFileSync(path);
    rmSync(path);
    return bytes;
  }

  ready = () => this.find("qifu-board, .rows .row");

  async reload() {
    // The driver's own reload passes the service worker by.
    await Promise.all([
      this.page.waitForNavigation(),
      this.page.evaluate(() => void setTimeout(() => location.reload())),
    ]);
    await this.find("button");
  }

  /** What axe finds, and whether anything sticks out at the side. */
  async faults() {
    if (!(await this.page.evaluate(() => "axe" in window)))
      await this.page.evaluate(
        readFileSync(join(root, "node_modules/axe-core/axe.min.js"), "utf8"),
      );
    return this.page.evaluate(async () => {
      await Promise.allSettled(
        document
          .getAnimations()
          .flatMap((it) => (it.effect.getTiming().iterations > 1 ? [] : it.finished)),
      );
      const { violations } = await axe.run({ preload: false });
      const wide = [...document.querySelectorAll(".bar, dialog .frame, .dock")].filter(
        (it) => it.scrollWidth > it.clientWidth + 1,
      );
      return [
        ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 140)}`),
        ...wide.map((it) => `too wide: ${it.className}`),
      ];
    });
  }
}
