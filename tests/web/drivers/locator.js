// Playwright drives neither a stock Firefox nor WebKitGTK. This is its `Locator`, as far as the
// tests use it, for the pages of this folder.

import { setTimeout as sleep } from "node:timers/promises";

/** Tries until something gives a true value without throwing. */
export async function retry(attempt, milliseconds = 15_000) {
  for (const deadline = Date.now() + milliseconds; ; await sleep(30)) {
    try {
      const value = await attempt();
      if (value) return value;
      throw new Error(`never true: ${attempt}`);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** Runs in the page: the elements that a locator's steps lead to, through shadow roots. */
function find(steps) {
  const inside = (parent, css) =>
    [parent, parent.shadowRoot].flatMap((root) => [...(root?.querySelectorAll(css) ?? [])]);
  return steps.reduce(
    (found, { css, nth, hasText = "", visible }) => {
      if (css) return found.flatMap((parent) => inside(parent, css));
      if (nth !== undefined) return found.at(nth) ? [found.at(nth)] : [];
      return found.filter(
        (one) => one.textContent.includes(hasText) && (!visible || one.getClientRects().length),
      );
    },
    [document],
  );
}

/** Runs in the page: the labels, states and texts that are not hidden from a screen reader. */
function spoken(element) {
  const words = (node) => {
    if (node instanceof Text) return node.data;
    if (node.ariaHidden === "true" || !node.getClientRects().length) return [];
    const children = [...(node.shadowRoot ?? node).childNodes].flatMap(words);
    return [node.ariaLabel, node.ariaSelected, node.ariaPressed, ...children];
  };
  return words(element).filter(Boolean).join(" ");
}

export class Locator {
  #page;
  #steps;

  constructor(page, steps) {
    this.#page = page;
    this.#steps = steps;
  }

  page = () => this.#page;
  filter = (step) => new Locator(this.#page, [...this.#steps, step]);
  locator = (css) => this.filter({ css });
  nth = (nth) => this.filter({ nth });
  first = () => this.nth(0);
  getByRole = (role) => this.locator(`[role=${role}]`);

  evaluateAll(code, argument) {
    return this.#page.run(
      `return (${code})((${find})(${JSON.stringify(this.#steps)}), ${JSON.stringify(argument)})`,
    );
  }

  /** Waits for the one element that the locator means, and runs a function on it. */
  async evaluate(code, argument) {
    const once = `async (all, argument) => all.length && { count: all.length, value: all.length === 1 && await (${code})(all[0], argument) }`;
    let outcome = await this.evaluateAll(once, argument);
    if (!outcome) {
      await retry(this.count, this.#page.timeout);
      outcome = await this.evaluateAll(once, argument);
    }
    if (outcome.count !== 1) throw new Error(`${JSON.stringify(this.#steps)} is not one element`);
    return outcome.value;
  }

  count = () => this.evaluateAll((all) => all.length);
  // biome-ignore lint/performance/useDomNodeTextContent: hidden text must be left out.
  allInnerTexts = () => this.evaluateAll((all) => all.map((one) => one.text ?? one.innerText));
  isVisible = () => this.evaluateAll(([one]) => !!one?.getClientRects().length);
  isHidden = async () => !(await this.isVisible());
  waitFor = () => retry(this.isVisible, this.#page.timeout);
  isDisabled = () => this.evaluate((one) => one.disabled);
  // biome-ignore lint/performance/useDomNodeTextContent: hidden text must be left out.
  innerText = () => this.evaluate((one) => one.innerText);
  textContent = () => this.evaluate((one) => one.textContent);
  getAttribute = (name) => this.evaluate((one, name) => one.getAttribute(name), name);
  ariaSnapshot = () => this.evaluate(spoken);
  focus = () => this.evaluate((one) => one.focus());
  scrollIntoViewIfNeeded = () => this.evaluate((one) => one.scrollIntoView({ block: "nearest" }));

  boundingBox() {
    return this.evaluate((one) => {
      const { x, y, width, height } = one.getBoundingClientRect();
      return { x, y, width, height };
    });
  }

  async click({ button = "left" } = {}) {
    await this.waitFor();
    // On a crowded page a board is laid out only once it is in sight.
    await this.evaluate(async (one) => {
      const place = () => JSON.stringify(one.getBoundingClientRect());
      for (let before; before !== place(); ) {
        before = place();
        one.scrollIntoView({ block: "nearest" });
        if (before === place()) break;
        for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
      }
    });
    const { x, y, width, height } = await this.boundingBox();
    const { mouse } = this.#page;
    await mouse.move(x + width / 2, y + height / 2);
    for (const action of [mouse.down, mouse.up]) await action({ button });
  }

  /** The screen has no touch, so the mouse stands in. */
  tap = () => this.click();

  async press(key) {
    await this.focus();
    await this.#page.keyboard.press(key);
  }

  selectOption(option) {
    return this.evaluate((select, option) => {
      select.value = select.options[option.index]?.value ?? option;
      select.dispatchEvent(new Event("change", { bubbles: true }));
    }, option);
  }

  screenshot() {
    return this.#page.picture(`(${find})(${JSON.stringify(this.#steps)})[0]`);
  }
}
