// One run of the app, as a user sees and works it.

import { setTimeout as sleep } from "node:timers/promises";
import { steadyMiddle } from "../support.js";

const KEYS = {
  Backspace: "\uE003",
  Tab: "\uE004",
  Enter: "\uE007",
  Shift: "\uE008",
  Ctrl: "\uE009",
  Alt: "\uE00A",
  Esc: "\uE00C",
  Space: " ",
  PgUp: "\uE00E",
  PgDn: "\uE00F",
  End: "\uE010",
  Home: "\uE011",
  Left: "\uE012",
  Up: "\uE013",
  Right: "\uE014",
  Down: "\uE015",
  Delete: "\uE017",
  F1: "\uE031",
  F3: "\uE033",
  F4: "\uE034",
  F5: "\uE035",
  F9: "\uE039",
  F10: "\uE03A",
};

/** Runs in the page: the elements in sight that fit a selector, inside boards too. */
const FIND = `const find = (selector) => [document, ...[...document.querySelectorAll("qifu-board")].map((b) => b.shadowRoot)]
  .flatMap((root) => [...root.querySelectorAll(selector)])
  .filter((one) => one.getClientRects().length && getComputedStyle(one).visibility === "visible");`;

/** Tries until something gives a true value. */
export async function eventually(attempt, seconds = 40) {
  for (const deadline = Date.now() + seconds * 1000; ; await sleep(40)) {
    let failure = new Error(`never true: ${attempt}`);
    try {
      const value = await attempt();
      if (value) return value;
    } catch (error) {
      failure = error;
    }
    if (Date.now() > deadline) throw failure;
  }
}

async function request(method, url, body) {
  const { value } = await (await fetch(url, { method, body: JSON.stringify(body) })).json();
  if (value?.error) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

export class App {
  static async start(address, binary, args) {
    const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": { binary, args } } };
    const { sessionId } = await request("POST", `${address}/session`, { capabilities });
    const app = Object.assign(new App(), { url: `${address}/session/${sessionId}` });
    await app.shows(".page", "");
    return app;
  }

  quit() {
    return request("DELETE", this.url).catch(() => {});
  }

  /** Runs a function in the page, where `find` is at hand. */
  evaluate(work, ...args) {
    return request("POST", `${this.url}/execute/sync`, {
      script: `${FIND} return (${work})(...arguments)`,
      args,
    });
  }

  texts(selector) {
    return this.evaluate(
      "(selector) => find(selector).map((one) => one.innerText ?? '')",
      selector,
    );
  }

  /** Waits until something that fits a selector has some words. */
  shows(selector, words) {
    return eventually(async () => {
      const texts = await this.texts(selector);
      if (texts.some((text) => text.includes(words))) return true;
      throw new Error(`${selector} lacks "${words}": ${JSON.stringify(texts)}`);
    });
  }

  /** Waits until the field of the board's comment has just this text. */
  hasComment(text) {
    return eventually(async () => {
      const has = await this.evaluate("() => find('textarea')[0]?.value");
      if (has === text) return true;
      throw new Error(`the comment is "${has}", not "${text}"`);
    });
  }

  /** Waits until the things that fit a selector have just these texts. */
  lists(selector, expected) {
    return eventually(async () => {
      const texts = JSON.stringify(await this.texts(selector));
      if (texts === JSON.stringify(expected)) return true;
      throw new Error(`${selector} is ${texts}, not ${JSON.stringify(expected)}`);
    });
  }

  /** Clicks the first thing that fits a selector and has some words. */
  async click(selector, words = "", times = 1) {
    await this.shows(selector, words);
    const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    const move = { type: "pointerMove", ...(await this.aim(selector, words)) };
    await this.#act("pointer", [move, ...Array(times).fill(press).flat()]);
  }

  /** The middle of such a thing, or a share of its height, once it stands still. */
  aim(selector, words = "", share = 0.5) {
    const middle = `(selector, words, share) => {
      const one = find(selector).find((one) => (one.innerText ?? "").includes(words));
      one.scrollIntoView({ block: "nearest" });
      return (${steadyMiddle})(one, share);
    }`;
    return eventually(() => this.evaluate(middle, selector, words, share));
  }

  /** The middle of a square of the board in sight, which is not flipped. */
  point(square) {
    return this.aim(`[data-square="${square}"]`);
  }

  /** Clicks squares of the board, each by its index. */
  async touch(...squares) {
    const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    for (const square of squares) {
      await this.#act("pointer", [
        { type: "pointerMove", ...(await this.point(square)) },
        ...press,
      ]);
    }
  }

  /** Plays a move on a board that has only just appeared, where a busy machine can lose a click. */
  async play(from, to) {
    const before = await this.board("position");
    await eventually(async () => {
      await this.touch(from, to);
      return eventually(async () => (await this.board("position")) !== before, 8);
    });
  }

  /** Drags from one square to another. */
  async drag(from, to) {
    const [start, end] = [await this.point(from), await this.point(to)];
    await this.#act("pointer", [
      { type: "pointerMove", ...start },
      { type: "pointerDown", button: 0 },
      { type: "pointerMove", x: start.x + 9, y: start.y + 9 },
      { type: "pointerMove", ...end },
      { type: "pointerUp", button: 0 },
    ]);
  }

  /** Presses keys, each as `f`, `Enter` or `Ctrl+f`. */
  async press(...chords) {
    for (const chord of chords) {
      const values = chord.split(/\+(?=.)/).map((key) => KEYS[key] ?? key);
      const down = values.map((value) => ({ type: "keyDown", value }));
      await this.#act("key", [
        ...down,
        ...values.reverse().map((value) => ({ type: "keyUp", value })),
      ]);
    }
  }

  type(text) {
    return this.press(...text);
  }

  /** A property of the board in sight. */
  board(name) {
    return this.evaluate("(name) => find('qifu-board')[0]?.[name]", name);
  }

  #act(type, actions) {
    return request("POST", `${this.url}/actions`, { actions: [{ type, id: type, actions }] });
  }
}
