// What a list or the tree is narrowed to: the form for it, and a chip for each field that is set.

import { call } from "../frame/bridge.js";
import { nameOf } from "../frame/commands.js";
import { ask } from "../frame/dialog.js";
import { button, html, labelled, localized } from "../frame/dom.js";
import { icon } from "../frame/icons.js";
import { watch } from "../frame/session.js";

/** @import { CriteriaField, Narrowed } from "../protocol.js" */

/** @typedef {Record<string, string>} Values */

export class Criteria {
  chips = html("div", { class: "chips" });
  /** @type {Values} */
  values;
  #narrowed;
  #changed;
  #hidden;
  /** @type {CriteriaField[]} */
  #fields = [];

  /**
   * @param {Narrowed} narrowed
   * @param {Values} values it changes them in place
   * @param {() => unknown} changed
   * @param {string[]} [hidden] the fields that need no chip, since they are in sight
   */
  constructor(narrowed, values, changed, hidden = []) {
    this.values = values;
    this.#narrowed = narrowed;
    this.#changed = changed;
    this.#hidden = hidden;
    watch(this.chips, async () => {
      this.#fields = await call("criteria_fields", { narrowed });
      this.show();
    });
  }

  /** @param {Values} changes */
  set(changes) {
    Object.assign(this.values, changes);
    this.show();
    return this.#changed();
  }

  clear() {
    return this.set(Object.fromEntries(Object.keys(this.values).map((name) => [name, ""])));
  }

  show() {
    const shown = this.#fields.filter(
      ({ name }) => this.values[name] && !this.#hidden.includes(name),
    );
    const chips = shown.map(({ name, label, choices }) => {
      const value = choices.find(([own]) => own === this.values[name])?.[1] ?? this.values[name];
      const chip = button({}, () => this.set({ [name]: "" }));
      chip.append(
        html("small", {}, label),
        html("bdi", {}, value.replace(/^=/, "")),
        icon("close"),
      );
      return labelled(chip, () => `${label}: ${value}`, nameOf("ClearFilters"));
    });
    this.chips.replaceChildren(...chips);
  }

  async edit() {
    const all = await call("criteria_fields", { narrowed: this.#narrowed });
    const lines = all
      .filter(({ name, isOffered }) => isOffered || this.values[name])
      .map(({ name, label, choices }) => {
        const options = choices.map(([value, words]) => new Option(words, value));
        const control = options.length
          ? html("select", { name }, ...options)
          : html("input", { name, spellcheck: false, autocomplete: "off" });
        control.value = this.values[name] ?? "";
        return { control, line: html("label", {}, html("span", {}, label), control) };
      });
    const hasMaterial = lines.some(({ control }) => control.name === "material");
    const advice = ["FiltersAdvice", ...(hasMaterial ? ["MaterialAdvice"] : [])];
    const form = html(
      "div",
      { class: "criteria" },
      ...lines.map(({ line }) => line),
      html("div", { class: "detail" }, ...advice.map((it) => localized("p", {}, it))),
    );
    if ((await ask(nameOf("Filters"), form, "Cancel", "ApplyFilters")) !== "ApplyFilters") return;
    await this.set(Object.fromEntries(lines.map(({ control }) => [control.name, control.value])));
  }
}
