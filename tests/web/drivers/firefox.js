// A stock Firefox, driven by Puppeteer through WebDriver BiDi, behind Playwright's names.

import puppeteer from "puppeteer-core";
import { Locator } from "./locator.js";

/** @param {string} executablePath */
export async function launchFirefox(executablePath) {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  return {
    newPage: async () => adapt(await browser.newPage()),
    close: () => browser.close(),
  };
}

function adapt(tab) {
  const page = {
    timeout: 15_000,
    setDefaultTimeout: (timeout) => Object.assign(page, { timeout }),
    on: (event, callback) => tab.on(event, callback),
    exposeFunction: (name, callback) => tab.exposeFunction(name, callback),
    addInitScript: (script) => tab.evaluateOnNewDocument(script),
    setViewportSize: (size) => tab.setViewport(size),
    goto: (url) => tab.goto(url),
    url: () => tab.url(),
    evaluate: (code, argument) => tab.evaluate(code, argument),
    run: (body) => tab.evaluate(`(async () => { ${body} })()`),
    picture: async (expression) =>
      Buffer.from(await (await tab.evaluateHandle(expression)).screenshot()),
    locator: (css) => new Locator(page, [{ css }]),
    $$eval: (css, code, argument) => page.locator(css).evaluateAll(code, argument),
    mouse: {
      move: (x, y, options) => tab.mouse.move(x, y, options),
      down: (options) => tab.mouse.down(options),
      up: (options) => tab.mouse.up(options),
    },
    keyboard: {
      down: (key) => tab.keyboard.down(key),
      up: (key) => tab.keyboard.up(key),
      async press(chord) {
        const keys = chord.replace("Space", " ").split(/\+(?=.)/);
        for (const key of keys) await tab.keyboard.down(key);
        for (const key of keys.reverse()) await tab.keyboard.up(key);
      },
    },
  };
  return page;
}
