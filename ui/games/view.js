// A table of games, and in its place the board of the one that is opened.

import { call, hear, release } from "../frame/bridge.js";
import { coalesced } from "../frame/coalesce.js";
import { commandButton, registerCommands } from "../frame/commands.js";
import { dotted, errorNotice, html, localized, notice, set } from "../frame/dom.js";
import { Queue } from "../frame/queue.js";
import { Rows } from "../frame/rows.js";
import { say, watch } from "../frame/session.js";
import { openDocument } from "../game/document.js";
import { exportTable } from "../game/export.js";
import { Actions } from "./actions.js";
import { ChosenGame } from "./chosen.js";
import { Columns, drawGame } from "./columns.js";
import { Filters } from "./filters.js";

/** @import { Arrangement, GameRow, Narrowed } from "../protocol.js" */
/** @import { Frame } from "./chosen.js" */

/**
 * Where the games come from.
 * @typedef {object} GameSource
 * @property {(arrangement: Arrangement, shown: number | null) => Promise<number | null>} list
 *   gives none if the library is empty
 * @property {Narrowed} narrowed
 * @property {Record<string, string>} [criteria] what it is narrowed to at first
 * @property {boolean} [isFiles] whether a lone game opens at once
 * @property {Record<string, () => unknown>} [commands] its own, which apply to an open game too
 * @property {() => HTMLElement} [placeholder] makes what is shown when there is no list
 * @property {string} [emptyMessage] the message for an empty list
 */

export class GamesView {
  /** @type {Rows<GameRow, number>} */
  #rows = new Rows({
    name: "BackToGames",
    fetch: (first, count, anchor) => this.#fetch(first, count, anchor),
    key: (game) => game.key,
    draw: (game) => this.#actions?.selection.adorn(drawGame(game)) ?? drawGame(game),
    open: (game) => this.#game.open(game.key, 0),
  });
  #filters;
  #columns = new Columns(() => this.update());
  #count = html("span", { class: "count" });
  #notice = html("div", { class: "aside" });
  #grid = html("div", { class: "grid" }, this.#columns.element, this.#notice, this.#rows.element);
  #table = html("div", { class: "table blank" });
  element = html("section", { class: "games" }, this.#table);
  #source;
  #showReaching;
  /** @type {number | null} */
  #list = null;
  /** @type {ChosenGame} */
  #game;
  /** Once it has been a table, it stays one when games are deleted. */
  #wasTable = false;
  /** A preview has none. @type {Actions | undefined} */
  #actions;
  #listeners = new AbortController();
  /** The work that may replace the list. */
  #queue = new Queue();
  #queued = 0;
  #isClosed = false;
  /** @type {Promise<unknown>} */
  #updating = Promise.resolve();

  /**
   * @param {Frame} frame
   * @param {GameSource} source
   * @param {(fen: string) => unknown} showReaching lists the library's games that reach a position
   */
  constructor(frame, source, showReaching) {
    this.#game = new ChosenGame(frame, {
      element: this.#table,
      room: this.element,
      id: () => this.#list,
      select: (index) => this.#rows.select(index),
      showReaching,
    });
    this.#source = source;
    this.#filters = new Filters(source.narrowed, { ...source.criteria }, () => this.update());
    this.#showReaching = showReaching;
    if (!frame.expand) this.#actions = this.#makeActions();
    const actions = frame.expand
      ? [frame.expand()]
      : [this.#actions?.element ?? "", commandButton("Menu", { icon: "more" })];
    hear(source.isFiles ? "files" : "library", this.#follow, this.#listeners.signal);
    const title = frame.search ?? localized("h1", {}, frame.title);
    const bar = html(
      "header",
      { class: "bar" },
      frame.back?.() ?? "",
      title,
      this.#count,
      ...actions,
    );
    this.#table.append(bar, this.#filters.element, this.#grid);
    watch(this.#table, () => this.#list && this.#rows.refresh());
    registerCommands(this.element, "Table", () => ({
      ...source.commands,
      // A file of one game has no table to do it from.
      ...(this.#game.isAlone && this.#actions && { AddGame: () => this.#actions?.add(0) }),
    }));
    registerCommands(this.#table, "Table", () => ({
      ...this.#rows.commands,
      // An Enter pressed before a search ends is meant for its first hit.
      Enter: () => this.#updating.then(() => this.#rows.open()),
      ...(!frame.expand && { OpenInTab: () => this.#openInTab() }),
      ...this.#filters.commands,
      ...this.#columns.commands,
      ExportTable: () => this.#list && exportTable(this.#list),
      ...this.#actions?.commands,
      ...(this.#filters.element.contains(document.activeElement) && {
        Enter: () => this.#rows.element.focus(),
        Close: () => this.#rows.element.focus(),
      }),
    }));
  }

  /** Lists the games again, as the fields and the headings now ask. */
  update = () => {
    this.#updating = this.#relist();
    return this.#updating;
  };

  #relist = coalesced(() => this.#inTurn(() => this.#listAgain(false)));

  /** Follows a change of the files or the library, and keeps the place. */
  #follow = coalesced(() =>
    this.#inTurn(async () => {
      if (!this.#source.isFiles) return this.#listAgain(true);
      const keyNow = () => this.at?.[0] ?? this.#rows.current?.key;
      const [id, key] = [this.#list, keyNow()];
      const table = id && !this.#isClosed && (await call("games_follow", { id, key: key ?? null }));
      if (table) await this.#replace(table.id, key === keyNow() ? table.keys[0] : keyNow(), []);
    }),
  );

  /**
   * Does work that may replace the list, and marks the rows as busy until no more is waiting.
   * @param {() => Promise<unknown>} work
   */
  #inTurn(work) {
    const count = (/** @type {number} */ change) => {
      this.#queued += change;
      set(this.#rows.element, { "aria-busy": this.#queued > 0 || undefined });
    };
    count(1);
    return this.#queue.add(work).finally(() => count(-1));
  }

  /** @param {boolean} keepsPlace */
  async #listAgain(keepsPlace) {
    try {
      const arrangement = { criteria: this.#filters.values, ...this.#columns.order };
      if (!this.#take(await this.#source.list(arrangement, this.#list), [])) return;
      if (!this.#list) this.#showInstead(this.#source.placeholder?.() ?? "");
      await (keepsPlace ? this.#rows.replace(null) : this.#rows.restart());
    } catch (cause) {
      this.#showInstead(notice("filter", html("p", { role: "alert" }, `${cause}`)));
      // The cause may be a filter, which has to stay in reach.
      this.#table.classList.add("refused");
    }
  }

  /**
   * @param {number} list
   * @param {number | undefined} cursor
   * @param {number[]} selected
   */
  async #replace(list, cursor, selected) {
    this.#game.key = cursor ?? this.#game.key;
    if (this.#take(list, selected)) await this.#rows.replace(cursor ?? null);
    this.#actions?.show();
  }

  /**
   * Makes a list the one that is shown, unless the view has been closed meanwhile.
   * @param {number | null} list
   * @param {number[]} selected
   */
  #take(list, selected) {
    if (list !== this.#list) release(this.#isClosed ? list : this.#list);
    this.#list = list;
    this.#actions?.selection.set(selected);
    return !this.#isClosed;
  }

  #makeActions() {
    const actions = new Actions({
      rows: this.#rows,
      isFiles: !!this.#source.isFiles,
      id: () => this.#list,
      inTurn: (work) => this.#inTurn(work),
      replace: (list, cursor, selected) => this.#replace(list, cursor, selected),
      showReaching: this.#showReaching,
    });
    this.#columns.element.prepend(actions.all);
    return actions;
  }

  /**
   * The key of the game that is open, and its node.
   * @returns {[number, number] | undefined}
   */
  get at() {
    return this.#game.at;
  }

  /** Resolves once the first rows, or the only game, are shown. */
  async settled() {
    await this.#updating;
    await this.#rows.filled();
    await this.#game.settled();
  }

  close() {
    this.#isClosed = true;
    this.#listeners.abort();
    this.#rows.close();
    this.#game.close();
    release(this.#list);
  }

  /** @param {Node | string} content */
  #showInstead(content) {
    this.#count.replaceChildren();
    this.#table.classList.add("blank");
    this.#notice.replaceChildren(content);
  }

  /**
   * @param {number} first
   * @param {number} count
   * @param {number | null} anchor
   */
  async #fetch(first, count, anchor) {
    const id = this.#list;
    const isCurrent = () => id === this.#list && !this.#isClosed;
    if (!id || !isCurrent()) return;
    const slice = await call("games_rows", { id, first, count, anchor }).catch((cause) => {
      if (isCurrent()) this.#showInstead(errorNotice(cause));
    });
    if (!slice || !isCurrent()) return;
    const { total, length, loading, complaint } = slice;
    const { isFiles, emptyMessage = "FoundNothing" } = this.#source;
    this.#table.classList.remove("refused");
    this.#wasTable ||= total > 1;
    const isAlone = !!isFiles && total === 1 && !loading && !complaint && !this.#wasTable;
    this.#game.follow(total, isAlone);
    if (isAlone) return slice;
    this.#count.replaceChildren(
      dotted((total > 0 || !loading) && slice.count, loading && say("Reading")),
    );
    this.#count.classList.toggle("busy", loading);
    // A lone game must not flash by as a table of one row.
    this.#table.classList.toggle("blank", !!isFiles && total < (loading ? 2 : 1));
    this.#grid.classList.toggle("rated", slice.hasRatings);
    this.#grid.classList.toggle("named", slice.hasOpenings);
    this.#grid.classList.toggle("filed", slice.hasSeveralFiles);
    this.#grid.style.setProperty("--digits", `${Math.max(2, `${total}`.length)}`);
    this.#columns.label(slice);
    const notices = [];
    if (complaint)
      notices.push(
        total ? html("p", { class: "banner", role: "alert" }, complaint) : errorNotice(complaint),
      );
    if (!length && !loading && (total || !complaint)) {
      notices.push(
        notice("table", localized("p", {}, isFiles && !total ? "NoGamesHere" : emptyMessage)),
      );
    }
    this.#notice.replaceChildren(...notices);
    return slice;
  }

  async #openInTab() {
    const [id, row] = [this.#list, this.#rows.current];
    const opened = id && row && (await call("games_open", { id, key: row.key, step: 0 }));
    if (!opened) return;
    if (opened.game) await openDocument(opened.game, this.#showReaching);
    else throw opened.failure;
  }
}
