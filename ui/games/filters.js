// The fields above a table of games.

import { commandButton, nameOf } from "../frame/commands.js";
import { field, html, labelled, withIcon } from "../frame/dom.js";
import { say, session, watch } from "../frame/session.js";
import { Criteria } from "./criteria.js";

/** @import { Narrowed } from "../protocol.js" */

const RESULTS = ["", "1-0", "0-1", "1/2-1/2", "*", "win", "loss"];
/** How many of those the key goes round, since the rest need a player. */
const PLAIN_RESULTS = 5;
const MAX_NUMBER = 65_535;

/** @param {string} name @param {string} label */
const numberField = (name, label) => field(label, { name, inputmode: "numeric", maxlength: 5 });

/**
 * A field's number. A year that is still being typed is none yet.
 * @param {HTMLInputElement} input
 * @param {number} fewestDigits
 */
function numberIn(input, fewestDigits) {
  const text = input.value.normalize("NFKC").trim();
  const isNumber = /^\d*$/.test(text);
  input.setAttribute("aria-invalid", `${!isNumber}`);
  return isNumber && text.length >= fewestDigits ? `${Math.min(Number(text), MAX_NUMBER)}` : "";
}

export class Filters {
  #player = field("AskPlayer", { name: "player" });
  #result = labelled(html("select", { name: "result" }), "Result");
  #opening = field("AnyOpening", { name: "opening" });
  #from = numberField("from", "FromYear");
  #to = numberField("to", "ToYear");
  #rating = numberField("rating", "AskRating");
  #fields = [this.#player, this.#result, this.#opening, this.#from, this.#to, this.#rating];
  #clear = commandButton("ClearFilters", { label: nameOf("ClearFilters") });
  element = html(
    "div",
    { class: "filters" },
    withIcon("filter", this.#player),
    ...this.#fields.slice(1),
    commandButton("Filters", { icon: "settings" }),
    this.#clear,
  );
  #criteria;
  #changed;

  /**
   * @param {Narrowed} narrowed
   * @param {Record<string, string>} values what it starts with
   * @param {() => unknown} changed
   */
  constructor(narrowed, values, changed) {
    const offerClear = () => {
      this.#clear.disabled =
        !Object.values(values).some(Boolean) && this.#fields.every(({ value }) => !value);
    };
    const fill = () => {
      for (const control of this.#fields) control.value = values[control.name] ?? "";
      offerClear();
    };
    const follow = () => {
      fill();
      return changed();
    };
    this.#criteria = new Criteria(
      narrowed,
      values,
      follow,
      this.#fields.map(({ name }) => name),
    );
    this.element.append(this.#criteria.chips);
    this.#changed = () => {
      Object.assign(values, this.#typed);
      offerClear();
      return changed();
    };
    this.element.addEventListener("input", this.#changed);
    watch(this.#result, (select) => {
      const labels = [
        say("AnyResult"),
        ...(session.language === "en"
          ? ["1-0", "0-1", `½-½ ${say("Draw")}`]
          : [
              say("SideWon", say("FirstOfEither")),
              say("SideWon", say("SecondOfEither")),
              say("Draw"),
            ]),
        `* ${say("Unfinished")}`,
        say("PlayerWon"),
        say("PlayerLost"),
      ];
      const chosen = select.value;
      select.replaceChildren(
        ...RESULTS.map((value, n) => new Option(labels[n], value, false, value === chosen)),
      );
    });
    fill();
  }

  get values() {
    return this.#criteria.values;
  }

  get #typed() {
    return {
      player: this.#player.value,
      result: this.#result.value,
      opening: this.#opening.value,
      from: numberIn(this.#from, 4),
      to: numberIn(this.#to, 4),
      rating: numberIn(this.#rating, 1),
    };
  }

  get commands() {
    return {
      FilterPlayer: () => this.#player.select(),
      FilterYears: () => this.#from.select(),
      FilterRating: () => this.#rating.select(),
      FilterResult: () => {
        this.#result.selectedIndex = (this.#result.selectedIndex + 1) % PLAIN_RESULTS;
        return this.#changed();
      },
      Filters: () => this.#criteria.edit(),
      HideCopies: () => this.#criteria.set({ copies: this.values.copies ? "" : "hidden" }),
      ClearFilters: () => this.#criteria.clear(),
    };
  }
}
