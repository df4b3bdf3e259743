// <qifu-board>: its attributes, properties, methods and events.

import { readAddress, writeAddress } from "./address.js";
import { Card } from "./card.js";
import { gameChooser } from "./choosers.js";
import { codeOf, loadAnalysis, loadMode, onDemand } from "./on-demand.js";
import { pageListeners } from "./page.js";
import { flag, keyword, readSettings, SETTINGS } from "./settings.js";
import { fromView, isInSlot, load, readsContent, SOURCES } from "./source.js";
import { lineAfter, mainMoveFor, textOf } from "./view.js";
import { DEFAULT_PACE, Viewer } from "./viewer.js";
import { TranslatableError } from "./words.js";

/** @import { Editor } from "./editing.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Collection } from "./source.js" */
/** @import { Arrow, View } from "./view.js" */

const lowerCase = (/** @type {string[]} */ names) => names.map((name) => name.toLowerCase());
const RELOADING = lowerCase(SOURCES);
const RESTARTING = ["startat", "tesuu", "mode"];
const GAME_STEPS = new Map([
  ["next-game", 1],
  ["previous-game", -1],
]);
const MAX_PACE = 2 ** 31 - 1;

/**
 * A xiangqi or shogi board that shows a game record.
 *
 * @example
 * const board = document.querySelector("qifu-board");
 * await board.ready;
 * board.next();
 * console.log(board.ply, board.position);
 */
export class QifuBoard extends HTMLElement {
  static observedAttributes = [
    ...RELOADING,
    ...RESTARTING,
    ...lowerCase(SETTINGS),
    ...["game", "flip", "notation", "autoplay"],
  ];

  #card = new Card(this, {
    viewer: () => this.#viewer,
    run: (command) => this.run(command),
    openDialog: (name) => this.#openDialog(name),
  });
  /** @type {Collection | undefined} */
  #collection;
  #gameNumber = 1;
  /** @type {Arrow[]} */
  #shapes = [];
  /** @type {Viewer | undefined} */
  #viewer;
  /** @type {View | null} */
  #view = null;
  /** A view that a script has set, which stands in for every other source. @type {View | null} */
  #givenView = null;
  /** @type {Editor | null} */
  #editor = null;
  /** @type {unknown} */
  #failure;
  /** @type {Settings | undefined} */
  #settings;
  /** Counts the changes of source, so that a load can tell that it is stale. */
  #loads = 0;
  /** Resolves `ready`; set while a load is due. @type {(() => void) | undefined} */
  #loaded;
  #ready = Promise.resolve();

  constructor() {
    super();
    this.#reload();
    new MutationObserver((changes) => {
      if (!this.#givenView && readsContent(this) && !changes.every(isInSlot)) this.#reload();
    }).observe(this, { childList: true, characterData: true, subtree: true });
    // A script that ran before the element was defined has left plain properties.
    for (const name of ["editor", "view", "flipped", "notation", "shapes"]) {
      if (!Object.hasOwn(this, name)) continue;
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  /** Resolves, and never rejects, once the current source's board or message is shown. */
  get ready() {
    return this.#ready;
  }

  /** The FEN or SFEN on the board; empty while there is no board. */
  get position() {
    return this.#viewer?.node.fen ?? "";
  }

  /** The number of steps from the start to the position on the board. */
  get ply() {
    return this.#viewer?.node.ply ?? 0;
  }

  /** The index in the view of the node on the board. */
  get node() {
    return this.#viewer?.index ?? 0;
  }

  /** Whether the second player sits at the bottom. Setting it sets the `flip` attribute. */
  get flipped() {
    return this.#loadedViewer?.flipped ?? flag(this, "flip");
  }

  set flipped(flipped) {
    this.#override("flip", flipped ? "1" : "0");
  }

  /** The name of the notation that is shown. Setting it sets the `notation` attribute. */
  get notation() {
    const viewer = this.#loadedViewer;
    return viewer?.game.notations?.[viewer.describer.notation] ?? keyword(this, "notation");
  }

  set notation(name) {
    this.#override("notation", name ?? "");
  }

  /** A script's arrows and marks. They are drawn with the record's, until others are set. */
  get shapes() {
    return this.#shapes;
  }

  set shapes(shapes) {
    this.#shapes = [...(shapes ?? [])].filter((shape) => Number.isInteger(shape?.to));
    this.#viewer?.refresh();
  }

  /** The view that is shown. Setting one replaces the source until a source attribute changes. */
  get view() {
    return this.#givenView ?? this.#view;
  }

  set view(view) {
    this.#givenView = view;
    if (!this.#loadedViewer?.editing?.accept(view, this.#gameNumber)) this.#reload();
    else if (view) {
      this.#collection = fromView(view);
      this.#label();
    }
  }

  /** In edit mode, the page's own rules. With them, the page keeps the record. */
  get editor() {
    return this.#editor;
  }

  set editor(editor) {
    const changesHands = !editor !== !this.#editor;
    this.#editor = editor ?? null;
    if (changesHands && this.#viewer?.editing) this.#reload();
  }

  /**
   * The message above the board, if there is one.
   * @returns {string | null}
   */
  get error() {
    const failure = this.#failure;
    if (failure instanceof TranslatableError)
      return this.#currentSettings.say(failure.message, ...failure.values);
    if (failure) return failure instanceof Error ? failure.message : `${failure}`;
    return this.#viewer?.describer.problem() || null;
  }

  /** Plays the next move of the line. */
  next() {
    this.run("next");
  }

  /** Takes a move back. */
  back() {
    this.run("back");
  }

  /** Goes to the start position. */
  toStart() {
    this.run("start");
  }

  /** Goes to the last move of the line. */
  toEnd() {
    this.run("end");
  }

  /** Turns the board round. */
  flip() {
    this.run("flip");
  }

  /**
   * Goes to a node, by its index in the view.
   * @param {number} node
   * @returns {boolean} false if there is no such node, or a problem is being solved
   */
  goTo(node) {
    return Number.isInteger(node) && !!this.#viewer?.go(node);
  }

  /**
   * Does what one of the board's keys or buttons does.
   * @param {string} command
   * @returns {boolean} whether it applied
   */
  run(command) {
    const step = GAME_STEPS.get(command);
    if (!step) return !!this.#viewer?.run(command);
    const exists = !!this.#collection?.games[this.#gameNumber + step - 1];
    if (exists) this.#switchGame(this.#gameNumber + step);
    return exists;
  }

  connectedCallback() {
    pageListeners.add(this.#restyle);
    addEventListener("hashchange", this.#followAddress);
    if (this.#loaded) return this.#reload();
    this.#restyle();
    this.#applyAutoplay();
  }

  disconnectedCallback() {
    pageListeners.delete(this.#restyle);
    removeEventListener("hashchange", this.#followAddress);
    this.#viewer?.detach();
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} value
   */
  attributeChangedCallback(name, before, value) {
    if (before === value) return;
    const viewer = this.#viewer;
    // Only the full reader finds a raw record's other mates.
    const needsMates =
      name === "mode" && this.#mode === "solve" && this.#collection?.lacksSolutions;
    if (RELOADING.includes(name) || needsMates) {
      // The attributes that an element is upgraded with are older than a view set on it.
      if (this.#settings) this.#givenView = null;
      this.#reload();
    } else if (name === "mode" && codeOf(this.#mode) === undefined) this.#reload();
    else if (this.#loaded) {
      // The load that is due applies every other attribute.
      if (this.#settings) this.#restyle();
    } else if (name === "game") this.#switchGame(this.#chosenGame);
    else if (!viewer) this.#restyle();
    else if (name === "autoplay") this.#applyAutoplay();
    else if (RESTARTING.includes(name)) this.#begin(viewer);
    else if (name === "flip" || name === "notation") {
      const { flipped, notation } = viewer;
      this.#apply(viewer, name);
      if (viewer.flipped !== flipped || viewer.notation !== notation) viewer.redraw();
    } else this.#restyle();
  }

  get #currentSettings() {
    this.#settings ??= readSettings(this);
    return this.#settings;
  }

  /** The viewer, unless a load is about to replace it. */
  get #loadedViewer() {
    return this.#loaded ? undefined : this.#viewer;
  }

  get #chosenGame() {
    return Number.parseInt(keyword(this, "game") || "1", 10) || 0;
  }

  #restyle = () => {
    const [before, now] = [this.#settings, readSettings(this)];
    if (before?.say === now.say && JSON.stringify(before) === JSON.stringify(now)) return;
    this.#settings = now;
    if (this.#viewer) {
      this.#viewer.settings = now;
      this.#viewer.redraw();
    }
    this.#label();
  };

  #label() {
    const games = this.#collection?.games ?? [];
    this.#card.label(this.#currentSettings, this.error ?? "");
    this.#card.offerGames(
      gameChooser(games, this.#gameNumber - 1, this.#currentSettings.say, !!this.#viewer?.solver),
    );
  }

  /** Reads the source once the script that is changing it has finished. */
  #reload() {
    const turn = ++this.#loads;
    if (!this.#loaded) {
      this.#ready = new Promise((resolve) => {
        this.#loaded = resolve;
      });
    }
    queueMicrotask(() => turn === this.#loads && this.isConnected && this.#load(turn));
  }

  /** @param {number} turn */
  async #load(turn) {
    let collection;
    let failure;
    const isFirst = !this.#collection;
    this.#restyle();
    this.#card.showLoading(this.#currentSettings.say("loading"));
    try {
      const source = this.#givenView ? fromView(this.#givenView) : load(this);
      [collection] = await Promise.all([source, loadMode(this.#mode)]);
      await loadAnalysis(collection.games);
    } catch (error) {
      failure = error;
    }
    if (turn !== this.#loads) return;
    this.#loaded?.();
    this.#loaded = undefined;
    this.#collection = collection;
    this.#card.showLoading("");
    this.#open(this.#chosenGame, failure);
    if (!isFirst) return;
    this.#followAddress();
    if (flag(this, "autofocus") && document.activeElement === document.body) this.#card.focus();
  }

  #followAddress = () => {
    if (!flag(this, "history")) return;
    const { game, move, node } = readAddress();
    if (game !== this.#gameNumber && this.#collection?.games[game - 1]) this.#switchGame(game);
    if (!this.#viewer) return;
    this.goTo(move >= 0 ? (lineAfter(this.#viewer.game, 0).slice(0, move).pop() ?? 0) : node);
  };

  /** @param {string} name */
  async #openDialog(name) {
    const { say } = this.#currentSettings;
    const dialogs = await onDemand.dialogs().catch((error) => {
      this.#card.label(this.#currentSettings, say("noDownload", "qifu-dialogs.js", error.message));
    });
    const [viewer, games] = [this.#viewer, this.#collection?.games];
    if (!dialogs || !games || !this.isConnected) return;
    this.#card.adopt(dialogs.sheet);
    const open = (/** @type {number} */ number) => this.#switchGame(number);
    this.#card.showDialog(
      name === "details" && viewer
        ? dialogs.detailsDialog(viewer.game, say)
        : dialogs.gamesDialog(games, this.#gameNumber - 1, say, !!viewer?.solver, open),
    );
  }

  /**
   * @param {number} number
   * @param {unknown} [failure] why there are no games
   */
  #open(number, failure = this.#failure) {
    this.#viewer?.close();
    this.#gameNumber = number;
    this.#failure = this.#collection ? undefined : failure;
    try {
      if (this.#collection) this.#openFrom(this.#collection);
    } catch (error) {
      // Drawing trusts the view, so a wrong type in it comes to light here.
      this.#failure = error instanceof TypeError ? new TranslatableError("badView") : error;
    }
    if (this.#failure) {
      this.#viewer = undefined;
      this.#view = null;
      this.#card.mount();
    }
    this.#card.announce("");
    this.#label();
  }

  /** @param {Collection} collection */
  #openFrom({ games, open }) {
    if (!games[this.#gameNumber - 1])
      throw new TranslatableError("noGame", this.#gameNumber, games.length);
    const { view, game, art } = open(this.#gameNumber - 1);
    const analysis = game.analysis && this.#mode !== "edit" ? onDemand.analysis : undefined;
    this.#card.adopt(analysis?.sheet);
    const viewer = new Viewer(analysis?.withLines(game) ?? game, art, this.#currentSettings, {
      card: this.#card,
      editor: () => this.#editor,
      shapes: () => this.#shapes,
      moved: () => this.#moved(),
      emit: (type, detail) => this.#emit(type, detail),
    });
    this.#view = view;
    this.#viewer = viewer;
    this.#apply(viewer, "flip");
    this.#apply(viewer, "notation");
    this.#begin(viewer);
  }

  /**
   * Opens another game of the same source, with the notation and the flip that the reader has chosen.
   * @param {number} number
   */
  #switchGame(number) {
    const before = this.#viewer;
    const isTurned = before && !before.solver && before.flipped !== this.#givenFlip(before);
    this.#open(number);
    const viewer = this.#viewer;
    if (before && viewer && (isTurned || before.notation !== viewer.notation)) {
      viewer.notation = before.notation;
      if (isTurned) viewer.flipped = before.flipped;
      viewer.redraw();
    }
    this.#moved();
  }

  /**
   * @param {Viewer} viewer
   * @param {"flip" | "notation"} name
   */
  #apply(viewer, name) {
    if (name === "notation") viewer.notation = keyword(this, name);
    else viewer.flipped = this.#givenFlip(viewer);
  }

  /** @param {Viewer} viewer */
  #givenFlip(viewer) {
    return this.hasAttribute("flip") ? flag(this, "flip") : !!viewer.game.flipped;
  }

  /**
   * Sets an attribute, and applies it even if it had that value: the reader may have chosen another.
   * @param {"flip" | "notation"} name
   * @param {string} value
   */
  #override(name, value) {
    if (this.getAttribute(name) !== value) this.setAttribute(name, value);
    else this.attributeChangedCallback(name, null, value);
  }

  get #mode() {
    return keyword(this, "mode");
  }

  /** @param {Viewer} viewer */
  #begin(viewer) {
    viewer.close();
    const { game } = viewer;
    const plies = Number.parseInt(keyword(this, "startAt") || keyword(this, "tesuu"), 10);
    const line = plies > 0 ? lineAfter(game, 0).slice(0, plies) : [];
    const index = Number.isNaN(plies) ? game.opensAt : line.pop();
    this.#card.adopt(codeOf(this.#mode)?.sheet);
    viewer.begin(index ?? 0, this.#mode, !flag(this, "flip"));
    this.#applyAutoplay();
  }

  #applyAutoplay() {
    if (!this.#viewer) return;
    // `1` is how the manual's flags are turned on, not a millisecond.
    const pace = Number(keyword(this, "autoplay"));
    this.#viewer.pace = pace > 1 ? Math.min(pace, MAX_PACE) : DEFAULT_PACE;
    this.#viewer.autoplay(this.isConnected && flag(this, "autoplay"));
  }

  #moved() {
    if (!this.#viewer) return;
    const { game, node, index, describer, solver } = this.#viewer;
    if (flag(this, "history")) {
      if (mainMoveFor(game, index) !== undefined && !solver)
        writeAddress(this.#gameNumber, "node", index);
      else writeAddress(this.#gameNumber, "move", solver ? 0 : node.ply);
    }
    const text = textOf(node, describer.notation);
    this.#emit("qifu-move", { ply: node.ply, position: node.fen, node: index, text });
  }

  /**
   * @param {string} type
   * @param {object} detail
   */
  #emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
