// A game on its board, with all that can be done to it.

import { withMarks } from "../../web/src/dom.js";
import { AnalysisPanel } from "../analysis/panel.js";
import { call, host, release } from "../frame/bridge.js";
import { coalesced } from "../frame/coalesce.js";
import { around, commandButton, nameOf, registerCommands } from "../frame/commands.js";
import { ask } from "../frame/dialog.js";
import { button, errorNotice, field, html, labelled, set } from "../frame/dom.js";
import { say, watch } from "../frame/session.js";
import { allWork, workEvents } from "../frame/unsaved.js";
import { copy, copyAs } from "./copy.js";
import { Editor } from "./editor.js";
import { exportGame } from "./export.js";
import { OpenGame } from "./open-game.js";
import { Saver } from "./saving.js";
import { TreePanel } from "./tree.js";

/** @import { Handlers } from "../frame/commands.js" */
/** @import { Opened } from "../protocol.js" */

/** Whether the opening tree was beside the last board, and so is beside the next. */
let showsTree = false;

/** Its element fires "set-up", with a FEN, when the user wants a new game from the position. */
export class GameView {
  #game = new OpenGame();
  #tree = new TreePanel(
    () => this.#game.spot,
    (move) => this.#game.playFromTree(move),
  );
  /** A preview has none. @type {Editor | undefined} */
  #editor;
  /** A preview has none. @type {AnalysisPanel | undefined} */
  #analysis;
  #title = html("h1");
  #count = html("span", { class: "count" });
  #error = html("div", { class: "aside" });
  #lineName = html("span");
  #lineBanner = html(
    "div",
    { class: "detour", hidden: "" },
    this.#lineName,
    button({ label: "KeepLine", kind: "plain" }, () =>
      this.#game.keepLine(this.#game.isEngineLine),
    ),
    button({ label: "BackToGame", kind: "plain" }, () => this.#game.leaveLine()),
  );
  #treeButton = commandButton("Tree", { icon: "tree", label: nameOf("Tree") });
  #saveButton = commandButton("Save", { icon: "save", label: nameOf("Save") });
  #saver = new Saver(this.#game, (isWorking) =>
    set(this.#saveButton, { "aria-busy": isWorking || undefined }),
  );
  /** On a phone a panel lies over the moves, and this brings either to the front. */
  #panelButton = labelled(
    button({ icon: "graph", kind: "panel-switch" }, () =>
      this.#showPanel(!this.#stage.matches(".panel-first")),
    ),
    "SidePanel",
  );
  #back = html("span", { hidden: "" });
  #opening = html("p", { class: "opening-name", hidden: "" });
  #stage = html(
    "div",
    { class: "stage" },
    html("div", {}, this.#lineBanner, this.#opening, this.#game.board.element),
    this.#tree.element,
  );
  element = html("div", { class: "game" });
  /** What to call a game that has neither a title nor a file. */
  #givenName = "";
  /** @type {number[] | undefined} */
  #ordinal;
  /** What the table around it offers. @type {Handlers} */
  #inTable = {};
  #isClosed = false;
  #showReaching;
  #named;

  /**
   * @param {{ back?: () => HTMLElement, expand?: () => HTMLElement, named?: (name: string) => void }} frame
   * @param {(fen: string) => unknown} showReaching lists the library's games that reach a position
   */
  constructor({ back, expand, named }, showReaching) {
    this.#showReaching = showReaching;
    this.#named = named;
    this.#editor = expand ? undefined : new Editor(this.#game);
    this.#analysis = expand ? undefined : new AnalysisPanel(this.#game);
    this.#tree.element.before(this.#analysis?.element ?? "");
    const actions = expand
      ? [expand()]
      : [
          commandButton("Flip", { icon: "flip", label: nameOf("Flip") }),
          this.#treeButton,
          this.#panelButton,
          this.#analysis?.button ?? "",
          commandButton("PlayEngine", { icon: "play", label: "PlayNow" }),
          commandButton("EditHeaders", { icon: "headers" }),
          commandButton("Export", { icon: "export", label: nameOf("Export") }),
          this.#saveButton,
          commandButton("Menu", { icon: "more" }),
        ];
    this.#back = back?.() ?? this.#back;
    const bar = html("header", { class: "bar" }, this.#back, this.#title, this.#count, ...actions);
    this.element.append(bar, this.#error, this.#stage);
    this.#showPanel(true);
    this.element.addEventListener("panel", () => this.#showPanel(true));
    this.showTree(showsTree && !expand);
    watch(this.#count, () => this.#label());
    registerCommands(this.element, "Game", () => ({
      ...this.#inTable,
      ...(this.#game.id && this.#commands),
    }));
    this.#game.addEventListener("state", () => this.#label());
    this.#game.addEventListener("move", () => {
      const { line, isBlank, isEngineLine } = this.#game;
      this.#lineBanner.hidden = !line || (isBlank && !isEngineLine);
      this.#lineName.replaceChildren(say(isEngineLine ? "EngineLine" : "OffRecord"));
      this.#tree.update();
      this.#nameOpening();
    });
    watch(this.#opening, this.#nameOpening);
    allWork.add(this);
  }

  /**
   * @param {Omit<Opened, "found">} opened
   * @param {string} name
   * @param {number[]} [ordinal] its number in its table, and that table's length
   * @param {number} [node] where to open, in place of where the game says
   */
  async show({ game, failure: cause }, name, ordinal, node) {
    if (this.#isClosed) return release(game);
    [this.#givenName, this.#ordinal] = [name, ordinal];
    set(this.element, { "aria-busy": true });
    try {
      await this.#game.open(game ?? 0, node);
      this.#error.replaceChildren(cause ? errorNotice(cause) : "");
      this.#stage.classList.toggle("failed", !game);
      await Promise.all([this.#tree.update(), this.#nameOpening()]);
    } finally {
      set(this.element, { "aria-busy": undefined });
    }
  }

  /**
   * Gives it the ways to a table and to the games beside it.
   * @param {Handlers} commands
   * @param {number[]} [ordinal]
   */
  putInTable(commands, ordinal) {
    [this.#inTable, this.#ordinal] = [commands, ordinal];
    this.#back.replaceWith(commandButton("Close", { icon: "back", label: "BackToGames" }));
    this.#count.after(
      commandButton("PreviousGame", { icon: "up" }),
      commandButton("NextGame", { icon: "down" }),
    );
    this.#label();
  }

  /** The node of the game that is shown, or from which a line of the tree is. */
  get node() {
    return this.#game.node;
  }

  get name() {
    return this.#game.state.name || this.#givenName;
  }

  get isUnsaved() {
    return this.#game.state.isUnsaved;
  }

  get isAtRisk() {
    return this.#game.isAtRisk;
  }

  /** Asks what to do with unsaved work, and returns whether the game can be left. */
  settle() {
    return this.#saver.settle(this.name);
  }

  /** @param {boolean} on */
  showTree(on) {
    set(this.#treeButton, { "aria-pressed": on });
    this.#tree.element.hidden = !on;
    if (on) this.#showPanel(true);
    return this.#tree.update();
  }

  close() {
    this.#isClosed = true;
    allWork.delete(this);
    this.#tree.close();
    this.#analysis?.close();
    return this.#game.close();
  }

  /** @returns {Handlers} */
  get #commands() {
    const game = this.#game;
    const setUp = () => new CustomEvent("set-up", { detail: game.board.position, bubbles: true });
    const { TypeMove, Undo } = this.#editor?.commands ?? {};
    const withPosition = {
      Reaching: () => this.#showReaching(game.board.position),
      CopyPosition: () => copy(game.spot, "position"),
      CopyGame: () => copy(game.spot, "game"),
      CopyTag: () => copy(game.spot, "tag"),
      CopyAs: () => copyAs(game.spot),
      ...(host.share && { ShareLink: () => host.share?.(game.spot) }),
      Export: () => exportGame(game.spot),
      SetUp: () => this.element.dispatchEvent(setUp()),
    };
    return {
      ...around(game.board.commands, (run) => game.navigate(run)),
      ...around(withPosition, (run) => game.inTurn(() => {}).then(run)),
      ...this.#analysis?.commands,
      Notation: async () => {
        await game.navigate(game.board.commands.Notation);
        game.dispatchEvent(new Event("notation"));
      },
      GoTo: () => this.#goToNumber(),
      Tree: () => {
        showsTree = !!this.#tree.element.hidden;
        return this.showTree(showsTree);
      },
      ...(this.#editor && {
        ...(this.#analysis?.isExercising ? { TypeMove, Undo } : this.#editor.commands),
        Save: () => this.#saver.save(false),
        SaveAs: () => this.#saver.save(true),
      }),
      ...(!this.#lineBanner.hidden && { Close: () => game.leaveLine() }),
    };
  }

  /** @param {boolean} on */
  #showPanel(on) {
    this.#stage.classList.toggle("panel-first", on);
    set(this.#panelButton, { "aria-pressed": on });
  }

  #nameOpening = coalesced(async () => {
    const { spot } = this.#game;
    // The game may be closed before the answer comes.
    const name = spot.game ? await call("opening_name", { spot }).catch(() => null) : null;
    this.#opening.hidden = name === null;
    if (name !== this.#opening.textContent) this.#opening.replaceChildren(...withMarks(name ?? ""));
  });

  #label() {
    const { name, isUnsaved } = this;
    this.#count.replaceChildren(this.#ordinal ? say("GameOf", ...this.#ordinal) : "");
    if (name === this.#title.textContent && isUnsaved === this.#title.matches(".unsaved")) return;
    this.#title.replaceChildren(name);
    set(this.#title, {
      class: isUnsaved ? "unsaved" : "",
      title: isUnsaved ? say("Unsaved") : undefined,
    });
    this.#saveButton.classList.toggle("due", isUnsaved);
    this.#named?.(name);
    workEvents.dispatchEvent(new Event("change"));
  }

  async #goToNumber() {
    const input = field("AskMoveNumber", { inputmode: "numeric", maxlength: 7 });
    const answer = await ask(nameOf("GoTo"), input, "Cancel", "Done");
    const number = Number.parseInt(input.value.normalize("NFKC"), 10);
    if (answer === "Done" && number >= 0) await this.#game.goToNumber(number);
  }
}
