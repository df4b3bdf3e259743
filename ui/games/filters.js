// The fields above a table of games.

import { commandButton, nameOf } from "../frame/commands.js";
import { field, html, labelled, withIcon } from "../frame/dom.js";
import { say, session, watch } from "../frame/session.js";

const RESULTS = ["", "1-0", "0-1", "1/2-1/2", "*"];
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
  return isNumber && text.length >= fewestDigits ? Math.min(Number(text), MAX_NUMBER) : null;
}

export class Filters {
  #player = field("AskPlayer", { name: "player" });
  #result = labelled(html("select", { name: "result" }), "Result");
  #from = numberField("from", "FromYear");
  #to = numberField("to", "ToYear");
  #rating = numberField("rating", "AskRating");
  #fields = [this.#player, this.#result, this.#from, this.#to, this.#rating];
  #clear = commandButton("ClearFilters", { label: nameOf("ClearFilters") });
  element = html(
    "div",
    { class: "filters" },
    withIcon("filter", this.#player),
    ...this.#fields.slice(1),
    this.#clear,
  );
  #changed;

  /** @param {() => unknown} changed */
  constructor(changed) {
    this.#changed = () => {
      this.#clear.disabled = this.#fields.every(({ value }) => !value);
      return changed();
    };
    this.#clear.disabled = true;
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
      ];
      const chosen = select.value;
      select.replaceChildren(
        ...RESULTS.map((value, n) => new Option(labels[n], value, false, value === chosen)),
      );
    });
  }

  get values() {
    return {
      player: this.#player.value,
      result: this.#result.value,
      fromYear: numberIn(this.#from, 4),
      toYear: numberIn(this.#to, 4),
      minRating: numberIn(this.#rating, 1),
    };
  }

  get commands() {
    return {
      FilterPlayer: () => this.#player.select(),
      FilterYears: () => this.#from.select(),
      FilterRating: () => this.#rating.select(),
      FilterResult: () => {
        this.#result.selectedIndex = (this.#result.selectedIndex + 1) % RESULTS.length;
        return this.#changed();
      },
      ClearFilters: () => {
        for (const control of this.#fields) control.value = "";
        return this.#changed();
      },
    };
  }
}
