// The dialog in which a position is set up.

import { nameOf } from "../frame/commands.js";
import { ask, openDialog } from "../frame/dialog.js";
import { button, html, labelled, localized, set } from "../frame/dom.js";
import { icon } from "../frame/icons.js";
import { keyName } from "../frame/keyboard.js";
import { say } from "../frame/session.js";
import { listenToMouse, obeyKey } from "./input.js";
import { Pieces } from "./pieces.js";
import { gameSegments, segments, VARIANTS } from "./segments.js";
import { Steps } from "./steps.js";

/** @import { SetupBoard, Starts } from "../protocol.js" */

/**
 * @param {Starts} starts
 * @param {SetupBoard} board the position at first
 * @param {string} [only] the only game that it may be of
 * @returns {Promise<string | undefined>} its FEN, unless the user cancels
 */
export async function setUp(starts, board, only) {
  const steps = new Steps(board);
  for (;;) {
    const isDone = await new SetupDialog(starts, steps, only).closed;
    await steps.settled;
    if (isDone) return steps.board.fen;
    if (!steps.canUndo) return undefined;
    const question = html("p", {}, say("SetUpAbandon"));
    const answer = await ask("SetUpTitle", question, "SetUpThrowAway", "SetUpGoOn");
    if (answer === "SetUpThrowAway") return undefined;
  }
}

class SetupDialog {
  #steps;
  #pieces;
  #only;
  #games;
  #dialog;
  #turn = segments(["Red", "Black"], (side) => {
    if (side !== this.#steps.board.turn) this.#steps.take({ type: "switch_turn" });
  });
  #undo = this.#tool("undo", "Undo", () => this.#steps.undo());
  #redo = this.#tool("redo", "Redo", () => this.#steps.redo());
  #rest = button({ label: "RestToDefender", kind: "plain" }, () =>
    this.#steps.take({ type: "rest_to_defender" }),
  );
  #fen = html("input", { name: "fen", spellcheck: false, autocomplete: "off" });
  #fenName = html("h3");
  #copy = button({ icon: "copy" }, () => {
    this.#fen.select();
    document.execCommand("copy");
  });
  #warnings = html("ul", { class: "warnings", "aria-live": "polite" });

  /**
   * @param {Starts} starts
   * @param {Steps} steps
   * @param {string} [only]
   */
  constructor(starts, steps, only) {
    this.#steps = steps;
    this.#only = only;
    this.#pieces = new Pieces(starts, steps);
    const even = (/** @type {string} */ game) => steps.load(starts.games[game][0].board.fen);
    this.#games = gameSegments((game) => game !== steps.board.variant && even(game));
    const flip = this.#tool("flip", "Flip", () => this.#flip());
    const panel = html(
      "div",
      { class: "panel" },
      html(
        "div",
        { class: "tools" },
        only ? "" : this.#games.element,
        this.#undo,
        this.#redo,
        flip,
      ),
      localized("h3", {}, "PieceBox"),
      this.#pieces.box,
      html("div", { class: "turn" }, localized("h3", {}, "SideToMove"), this.#turn.element),
      html(
        "div",
        { class: "actions" },
        button({ label: "SetUpClear", kind: "plain" }, () => steps.take({ type: "clear" })),
        button({ label: "SetUpEven", kind: "plain" }, () => even(steps.board.variant)),
        this.#rest,
      ),
      this.#fenName,
      html("div", { class: "fen" }, this.#fen, this.#copy),
      this.#warnings,
      localized("p", { class: "detail by-mouse" }, "SetUpAdvice"),
      localized("p", { class: "detail keys" }, "SetUpKeys"),
    );
    const { dialog, frame, closed } = openDialog(
      "setup",
      "SetUpTitle",
      html("div", { class: "sides" }, this.#pieces.table, panel),
      html(
        "footer",
        {},
        button({ label: "Cancel", kind: "plain" }, () => dialog.close()),
        button({ label: "SetUpDone", kind: "primary" }, () => this.#finish()),
      ),
    );
    this.#dialog = dialog;
    dialog.addEventListener("click", ({ target, detail }) => {
      // A button does not take the focus, which would leave the FEN as it was typed.
      const pressed = detail && /** @type {Element} */ (target).closest(".button");
      if (pressed && pressed !== this.#copy && !pressed.closest("footer"))
        this.#pieces.board.focus();
    });
    listenToMouse(frame, this.#pieces);
    frame.addEventListener("keydown", (event) => {
      if (!this.#obey(event)) return;
      event.preventDefault();
      frame.classList.add("by-keys");
    });
    this.#fen.addEventListener("input", () => this.#read(this.#fen.value));
    this.#fen.addEventListener("blur", () => this.#isFenWrong || this.#draw());
    frame.addEventListener("paste", (event) => {
      if (event.target === this.#fen) return;
      this.#fen.value = event.clipboardData?.getData("text").trim() ?? "";
      this.#read(this.#fen.value);
    });
    steps.addEventListener("change", this.#draw);
    this.#draw();
    this.closed = closed.then(() => {
      steps.removeEventListener("change", this.#draw);
      return !!dialog.returnValue;
    });
  }

  get #isFenWrong() {
    return this.#fen.getAttribute("aria-invalid") === "true";
  }

  /**
   * @param {string} picture
   * @param {string} command
   * @param {() => unknown} press
   */
  #tool(picture, command, press) {
    return labelled(button({ icon: picture }, press), nameOf(command));
  }

  /** @param {KeyboardEvent} event */
  #obey(event) {
    const [key, pieces] = [keyName(event), this.#pieces];
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.#finish();
    else if (event.target === this.#fen && key === "Enter") pieces.board.focus();
    else if (event.target === this.#fen) return false;
    else if (key === "Esc" && pieces.held) pieces.hold(undefined);
    else if (key === "Ctrl+Z") this.#steps.undo();
    else if (key === "Ctrl+Y" || key === "Ctrl+Shift+Z") this.#steps.redo();
    else if (key === "f") this.#flip();
    else
      return !/^(Ctrl|Alt)\+/.test(key) && obeyKey(event, pieces, this.#steps.board.squares.length);
    return true;
  }

  #flip() {
    this.#pieces.flipped = !this.#pieces.flipped;
    this.#pieces.draw();
  }

  /** A FEN that cannot be read is not what the board shows, so it must be settled first. */
  async #finish() {
    await this.#steps.settled;
    if (this.#isFenWrong) this.#fen.focus();
    else this.#dialog.close("done");
  }

  /** @param {string} text */
  async #read(text) {
    if (!text.trim()) return this.#draw();
    await this.#steps.load(text, this.#only).catch((cause) => {
      set(this.#fen, { "aria-invalid": true });
      this.#warn([`${cause}`]);
    });
  }

  /** @param {string[]} warnings */
  #warn(warnings) {
    const lines = warnings.map((text) => html("li", {}, icon("warning"), html("span", {}, text)));
    this.#warnings.replaceChildren(...lines);
  }

  #draw = () => {
    const { board, canUndo, canRedo } = this.#steps;
    const name = board.variant === "shogi" ? "SFEN" : "FEN";
    this.#pieces.draw();
    this.#games.show(VARIANTS.indexOf(board.variant));
    this.#turn.show(board.turn, board.sides);
    [this.#undo.disabled, this.#redo.disabled] = [!canUndo, !canRedo];
    this.#rest.hidden = !board.hands[0].length;
    this.#fenName.replaceChildren(name);
    set(this.#copy, { title: say("CopyFen", name), "aria-label": say("CopyFen", name) });
    set(this.#fen, { "aria-label": name, "aria-invalid": undefined });
    if (!this.#fen.matches(":focus")) this.#fen.value = board.fen;
    this.#warn(board.warnings);
  };
}
