// A player's edge of the board: the name and, in shogi, the stand of captured pieces.

import { pieceIcon } from "./art.js";
import { html, withBreaks, withMarks } from "./dom.js";

/** @import { Describer } from "./describer.js" */
/** @import { Settings } from "./settings.js" */

const HAND_ORDER = ["RBGSNLPK", "rbgsnlpk"];

export class PlayerBar {
  #describer;
  #side;
  #pieceSet;
  #picks;
  #stand;
  #held = "";

  /**
   * @param {Describer} describer
   * @param {Settings} settings
   * @param {number} side
   * @param {boolean} picks whether the reader picks pieces from this stand
   */
  constructor(describer, { type, names, pieceSet }, side, picks) {
    const { game, say } = describer;
    this.#picks = picks;
    this.#describer = describer;
    this.#side = side;
    this.#pieceSet = pieceSet;
    const which = side ? "second" : "first";
    const shogi = game.variant === "shogi";
    const problem = type === 1 && shogi;
    const name = problem ? say("onHand") : game.players?.[side] || names[side];
    const rating = problem ? "" : (game.ratings?.[side] ?? "");
    const player = html(
      "div",
      { part: `player ${which}`, title: withBreaks(name) },
      html("span", shogi ? {} : { class: `disc ${which}` }, ...withMarks(shogi ? "▲△"[side] : "")),
      html("bdi", {}, withBreaks(name || describer.side(side))),
      html("small", {}, name.includes(rating) ? "" : ` ${rating}`),
    );
    const label = `${describer.side(side)} ${say("onHand")}`;
    this.#stand = html("div", {
      part: `stand ${which}`,
      role: "group",
      "aria-label": label,
      "data-empty": say("emptyStand"),
    });
    this.element = html("div", { class: "player-bar" }, player, shogi ? this.#stand : "");
    const nameless = !shogi && !game.players?.some(Boolean) && !names.some(Boolean);
    this.element.hidden = !(picks && shogi) && (type === 3 || (problem && side === 1) || nameless);
  }

  /** @param {Record<string, number>} hands */
  show(hands) {
    const letters = [...HAND_ORDER[this.#side]].filter((letter) => hands[letter]);
    const held = letters.map((letter) => letter + hands[letter]).join();
    if (held === this.#held) return;
    this.#held = held;
    this.#stand.replaceChildren(...letters.map((letter) => this.#piece(letter, hands[letter])));
  }

  /**
   * @param {string} letter
   * @param {number} count
   */
  #piece(letter, count) {
    return html(
      this.#picks ? "button" : "span",
      {
        role: this.#picks ? undefined : "img",
        "data-hand": letter,
        "aria-label": `${this.#describer.piece(letter)} × ${count}`,
      },
      pieceIcon(this.#describer.art, letter, this.#pieceSet),
      count > 1 ? html("b", {}, `${count}`) : "",
    );
  }
}
