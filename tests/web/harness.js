import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { root } from "../support.js";
import { boardsReady, ENGINE, launch } from "./browser.js";
import { serve } from "./server.js";

export const SHOGI_START = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b -";
export const XIANGQI_START = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w";

/** Only Chromium's driver can emulate dark mode, reduced motion and paper. */
const emulates = ENGINE === "chromium";
export const onlyInChromium = { skip: !emulates && "needs emulation" };

export const sample = (name) => readFileSync(join(root, "samples", name), "utf8");

/** The `data-square` of a shogi square such as 76. */
export const shogiSquare = (name) => ((name % 10) - 1) * 9 + 9 - Math.floor(name / 10);

export { point } from "../support.js";

const escaped = (text) =>
  String(text).replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** The HTML of a board with these attributes. */
export function tag(attributes = {}, content = "") {
  const words = Object.entries(attributes).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  return `<qifu-board${words.join("")}>${content}</qifu-board>`;
}

/** One `<qifu-board>`, reached only through its public names. */
class Board {
  constructor(locator) {
    this.element = locator;
  }

  part(...names) {
    return this.element.locator(names.map((name) => `[part~="${name}"]`).join(""));
  }

  find(selector) {
    return this.element.locator(selector);
  }

  async chooseGame(number) {
    await this.part("games").click();
    await this.find(`[data-game="${number}"]`).click();
  }

  async text(...names) {
    // WebKit's `innerText` turns the line breaks of `white-space: pre-line` into spaces.
    const read = ENGINE === "webkit" && names[0] === "comment" ? "textContent" : "innerText";
    return (await this.part(...names)[read]()).trim();
  }

  square(index) {
    return this.element.locator(`[data-square="${index}"]`);
  }

  held(letter) {
    return this.element.locator(`[data-hand="${letter}"]`);
  }

  async click(...buttons) {
    for (const name of buttons) await this.part("button", name).click();
  }

  /** Drags from one locator to another. `during` runs before the button is let go. */
  async drag(from, to, { button = "left", during } = {}) {
    const { mouse } = this.element.page();
    const middle = async (place) => {
      const { x, y, width, height } = await place.boundingBox();
      return [x + width / 2, y + height / 2];
    };
    await mouse.move(...(await middle(from)));
    await mouse.down({ button });
    await mouse.move(...(await middle(to)), { steps: 4 });
    await during?.();
    await mouse.up({ button });
  }

  /** The squares that a picked piece is shown to reach: `target`, or `capture`. */
  marked(kind) {
    return this.element.evaluate(
      ({ shadowRoot }, kind) =>
        [...shadowRoot.querySelectorAll(`.${kind}`)].map((cell) => Number(cell.dataset.square)),
      kind,
    );
  }

  async keys(...keys) {
    for (const key of keys) await this.element.page().keyboard.press(key);
  }

  get(property) {
    return this.element.evaluate((board, name) => board[name], property);
  }

  call(method) {
    return this.element.evaluate((board, name) => board[name](), method);
  }

  /** Sets attributes, removes those that are `null`, and waits for the result. */
  set(attributes) {
    return this.element.evaluate((board, entries) => {
      for (const [name, value] of entries) {
        if (value === null) board.removeAttribute(name);
        else board.setAttribute(name, value);
      }
      return board.ready;
    }, Object.entries(attributes));
  }

  /** The position, without its move counters. */
  async position() {
    return (await this.get("position")).replace(/( - -)?( \d+)+$/, "");
  }

  /** Waits for a move that the board makes by itself. */
  reaches(ply) {
    return this.element.evaluate(
      (board, ply) =>
        new Promise((resolve, reject) => {
          setTimeout(() => reject(new Error(`stuck at ply ${board.ply}`)), 15_000);
          const check = () => board.ply === ply && resolve();
          board.addEventListener("qifu-move", check);
          check();
        }),
      ply,
    );
  }

  /** Whether the first square is drawn below the last row. */
  async isFlipped() {
    return (await this.square(0).boundingBox()).y > (await this.square(80).boundingBox()).y;
  }
}

/** @type {ReturnType<typeof startSite> | undefined} */
let opened;

/** The site that the tests of this process share. */
export function openSite() {
  opened ??= startSite();
  return opened;
}

/**
 * Starts a server and a browser. A test fails if its page throws, breaks its
 * Content-Security-Policy, or asks anything of another host.
 */
async function startSite() {
  const [server, browser] = await Promise.all([serve(), launch(ENGINE)]);
  const page = await browser.newPage({ hasTouch: true });
  page.setDefaultTimeout(15_000);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => {
    const url = request.url();
    if (/^https?:/.test(url) && !url.startsWith(`${server.origin}/`)) faults.push(url);
  });
  await page.exposeFunction("reportFault", (fault) => faults.push(fault));
  await page.addInitScript(() => {
    addEventListener("securitypolicyviolation", (event) => reportFault(event.violatedDirective));
    window.heard = { "qifu-move": [], "qifu-solve": [], "qifu-play": [], "qifu-draw": [] };
    for (const type in heard) addEventListener(type, (event) => heard[type].push(event.detail));
  });
  afterEach(() => assert.deepEqual(faults.splice(0), []));
  after(async () => {
    await browser.close();
    server.close();
  });

  const board = (index = 0) => new Board(page.locator("qifu-board").nth(index));

  /** Opens an address, and returns its first board once all are ready. */
  async function visit(address, { width = 1000, height = 900, dark, reducedMotion } = {}) {
    await page.setViewportSize({ width, height });
    if (emulates) {
      await page.emulateMedia({
        media: "screen",
        colorScheme: dark ? "dark" : "light",
        reducedMotion: reducedMotion ? "reduce" : "no-preference",
      });
    } else assert.ok(!dark && !reducedMotion, "mark this test onlyInChromium");
    server.requests.length = 0;
    await page.goto(new URL(address, server.origin).href);
    await boardsReady(page);
    return board();
  }

  /** Visits a page that holds this HTML, or one board with these attributes. */
  function show(body = {}, options = {}) {
    const { lang = "en", head = "", script = "/dist/web/qifu.js", headers } = options;
    const html = `<!doctype html><html lang="${lang}"><meta charset="utf-8"><title>Lesson</title>
      <meta name="viewport" content="width=device-width">
      <meta name="color-scheme" content="light dark">${head}
      <script type="module" src="${script}"></script>
      <main><h1>Lesson</h1>${typeof body === "string" ? body : tag(body)}</main>`;
    return visit(server.put("/page.html", html, headers), options);
  }

  return {
    page,
    board,
    visit,
    show,
    put: server.put,
    requests: server.requests,
    /** The paths that the current page has fetched. */
    fetched: () => server.requests.map(({ path }) => path),
    /** The `detail` of each event of this type that has bubbled to the window. */
    heard: (type) => page.evaluate((type) => heard[type], type),
    /** How many pixels the page scrolls sideways. */
    overflow: () =>
      page.evaluate(() => Math.max(0, document.documentElement.scrollWidth - innerWidth)),
    /** What axe-core finds wrong with the page. */
    async violations() {
      await page.evaluate(readFileSync(join(root, "node_modules/axe-core/axe.min.js"), "utf8"));
      const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    },
  };
}
