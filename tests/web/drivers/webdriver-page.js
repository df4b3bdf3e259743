// Playwright's `Page`, as far as the tests use it, over WebDriver.

import { Locator, retry } from "./locator.js";

const KEYS = {
  Tab: "\uE004",
  Enter: "\uE007",
  Shift: "\uE008",
  Control: "\uE009",
  Escape: "\uE00C",
  Space: "\uE00D",
  PageUp: "\uE00E",
  PageDown: "\uE00F",
  End: "\uE010",
  Home: "\uE011",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

const isRight = (options) => options?.button === "right";

export class Page {
  #url = "";
  #size = "";
  #pointer = {};
  /** The keys that are held for the right button. */
  #held = new Set();
  #initScripts = [
    () => addEventListener("error", ({ message }) => calls.push(["pageerror", { message }])),
  ];
  /** What the page can call here, by name. Its calls come back with each script's result. */
  #callbacks = {};

  /** @param {(path: string, body?: object) => Promise<any>} send a WebDriver command */
  constructor(send) {
    this.send = send;
  }

  keyboard = {
    down: (key) => this.#held.add(key),
    up: (key) => this.#held.delete(key),
    press: (chord) => {
      const values = chord.split(/\+(?=.)/).map((key) => KEYS[key] ?? key);
      const down = values.map((value) => ({ type: "keyDown", value }));
      const up = values.toReversed().map((value) => ({ type: "keyUp", value }));
      return this.#act("key", ...down, ...up);
    },
  };

  mouse = {
    move: (x, y) => {
      this.#pointer = { clientX: Math.round(x), clientY: Math.round(y) };
      return this.#act("pointer", { type: "pointerMove", x: Math.round(x), y: Math.round(y) });
    },
    down: (options) =>
      isRight(options)
        ? this.#sendRight("pointerdown", "contextmenu")
        : this.#act("pointer", { type: "pointerDown", button: 0 }),
    up: (options) =>
      isRight(options)
        ? this.#sendRight("pointerup")
        : this.#act("pointer", { type: "pointerUp", button: 0 }),
  };

  /** The driver never releases the right button, which spoils later drags. So only its events are sent. */
  #sendRight(...types) {
    const how = { bubbles: true, composed: true, cancelable: true, button: 2, ...this.#pointer };
    return this.evaluate(
      ([types, how]) => {
        const outer = document.elementFromPoint(how.clientX, how.clientY);
        const target = outer.shadowRoot?.elementFromPoint(how.clientX, how.clientY) ?? outer;
        for (const type of types) target.dispatchEvent(new PointerEvent(type, how));
      },
      [types, { ...how, ctrlKey: this.#held.has("Control") }],
    );
  }

  #act(type, ...actions) {
    return this.send("/actions", { actions: [{ type, id: type, actions }] });
  }

  setDefaultTimeout(milliseconds) {
    this.timeout = milliseconds;
  }

  /** Of the events, WebDriver lets us hear only `pageerror`, and only once the page has loaded. */
  on(event, callback) {
    this.#callbacks[event] = callback;
  }

  exposeFunction(name, callback) {
    this.#callbacks[name] = callback;
    this.#initScripts.push(`() => { window.${name} = (value) => calls.push(["${name}", value]); }`);
  }

  addInitScript(script) {
    this.#initScripts.push(script);
  }

  async goto(url) {
    this.#url = url;
    await this.send("/url", { url });
    await this.evaluate(
      `window.calls = []; ${this.#initScripts.map((script) => `(${script})();`).join("")}`,
    );
  }

  url() {
    return this.#url;
  }

  async setViewportSize({ width, height }) {
    if (this.#size === `${[width, height]}`) return;
    await retry(async () => {
      const inner = await this.evaluate(() => [innerWidth, innerHeight]);
      this.#size = `${inner}`;
      if (this.#size === `${[width, height]}`) return true;
      const outer = await this.send("/window/rect");
      await this.send("/window/rect", {
        width: outer.width + width - inner[0],
        height: outer.height + height - inner[1],
      });
      throw new Error(`the window stays ${inner}`);
    });
  }

  /** Runs a function, or statements, in the page. */
  evaluate(code, argument) {
    return this.run(
      typeof code === "string" ? code : `return (${code})(${JSON.stringify(argument)})`,
    );
  }

  /** Runs the body of an async function in the page. */
  async run(body) {
    const script = `return (async () => { ${body} })().then((value) => JSON.stringify({ value, calls: window.calls?.splice(0) }))`;
    const { value, calls = [] } = JSON.parse(
      await this.send("/execute/sync", { script, args: [] }),
    );
    for (const [name, argument] of calls) this.#callbacks[name]?.(argument);
    return value;
  }

  /**
   * WebKit's driver hangs on a screenshot of an element here. What decides the look of the board
   * that holds it stands in: its markup, and each shape's colour.
   */
  async picture(expression) {
    const look =
      await this.run(`const shapes = ${expression}.getRootNode().querySelectorAll("[part=board] svg *");
      return [...shapes].map((shape) => shape.cloneNode().outerHTML + getComputedStyle(shape).fill).join()`);
    return Buffer.from(look);
  }

  locator(css) {
    return new Locator(this, [{ css }]);
  }

  $$eval(css, code, argument) {
    return this.locator(css).evaluateAll(code, argument);
  }
}
