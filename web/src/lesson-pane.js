// The pane with the current comment and the next move's alternatives. Its height never changes.

import { moveChooser } from "./choosers.js";
import { dotted, html, withMarks } from "./dom.js";

/** @import { Describer } from "./describer.js" */
/** @import { Settings } from "./settings.js" */

/** A comment's line: its height in pixels, and the Chinese characters that it holds on a phone. */
const LINE_HEIGHT = 23;
const LINE_LENGTH = 19;
const MAX_LINES = 9;
const PADDING = 18;
const CHOICES_HEIGHT = 50;

/**
 * About how many lines a text takes. A Latin letter is half as wide as a Chinese character.
 * @param {string} text
 */
const linesOf = (text) =>
  text
    .split(/\n|<br/i)
    .reduce((sum, line) => sum + Math.ceil(line.replace(/[ -~]{2}/g, "x").length / LINE_LENGTH), 0);

export class LessonPane {
  #describer;
  #mystery;
  #comment;
  /** The node that is shown. -1 has the next one drawn afresh. */
  index = -1;
  #text = "";

  /**
   * @param {Describer} describer
   * @param {Settings} settings
   * @param {boolean} branching whether alternatives will be offered
   */
  constructor(describer, { noComment, comment, mystery }, branching) {
    const { game, say } = describer;
    this.#describer = describer;
    this.#mystery = mystery;
    const texts = game.nodes.map((node) => node.comment ?? "");
    texts[0] += `\n${comment}`;
    const longest = texts.reduce((most, text) => Math.max(most, text ? linesOf(text) : 0), 0);
    const lines = noComment ? 0 : Math.min(longest, MAX_LINES);
    /** The pixels in which every comment and choice would fit. */
    this.height = (lines && lines * LINE_HEIGHT + PADDING) + (branching ? CHOICES_HEIGHT : 0);
    this.#comment = html("div", {
      part: "comment",
      role: "note",
      tabindex: 0,
      "aria-label": say("comment"),
    });
    this.#comment.hidden = !lines;
    const name = dotted(lines > 0 && say("comment"), branching && say("alternatives"));
    this.element = html("div", { class: "pane", "data-empty": name }, this.#comment);
    this.element.hidden = !this.height;
  }

  /**
   * @param {number} index
   * @param {string} text
   * @param {number[]} choices
   */
  show(index, text, choices) {
    if (index === this.index && text === this.#text) return;
    if (this.#text) this.#comment.scrollTop = 0;
    [this.index, this.#text] = [index, text];
    this.#comment.replaceChildren(...withMarks(text));
    this.element.children[1]?.remove();
    this.element.classList.toggle("blank", !text && !choices.length);
    if (choices.length) this.element.append(this.#choices(choices));
  }

  /** @param {number[]} choices */
  #choices(choices) {
    const describer = this.#describer;
    if (this.#mystery) return moveChooser(describer, choices);
    const buttons = choices.map((index, n) =>
      html(
        "button",
        { part: "choice", "data-node": index },
        html("b", {}, `${n + 1}`),
        html("span", {}, ...withMarks(describer.move(describer.game.nodes[index]))),
      ),
    );
    return html(
      "div",
      { part: "choices", role: "group", "aria-label": describer.say("choices") },
      ...buttons,
    );
  }
}
