// What can be done with a list's games, and the part of the bar that offers it.

import { call } from "../frame/bridge.js";
import { commandButton, nameOf } from "../frame/commands.js";
import { button, html, labelled } from "../frame/dom.js";
import { say, watch } from "../frame/session.js";
import { showToast } from "../frame/toasts.js";
import { openDocument } from "../game/document.js";
import { exportTable } from "../game/export.js";
import { chooseStart } from "../setup/start.js";
import { askForHeader, changeGames } from "./changes.js";
import { listenForDrags } from "./dragging.js";
import { Selection, tick } from "./selection.js";

/** @import { Rows } from "../frame/rows.js" */
/** @import { GameRow, GamesChange, Selection as Sent } from "../protocol.js" */

/**
 * @typedef {object} List
 * @property {Rows<GameRow, number>} rows
 * @property {boolean} isFiles whether its games can be changed
 * @property {() => number | null} id
 * @property {(work: () => Promise<unknown>) => Promise<unknown>} inTurn does work while the list stays the same
 * @property {(id: number, cursor: number | undefined, selected: number[]) => Promise<unknown>} replace
 *   shows the table that takes its place
 * @property {(fen: string) => unknown} showReaching
 */

export class Actions {
  element = html("div", { class: "actions" });
  /** The check box above the others. */
  all = labelled(
    button({}, () => this.selection.set([], this.selection.isEmpty)),
    nameOf("SelectAll"),
  );
  #count = html("b", { role: "status" });
  #usual;
  #selecting;
  #list;

  /** @param {List} list */
  constructor(list) {
    this.#list = list;
    this.selection = new Selection(list.rows, list.id, () => this.show());
    const ifFiles = (/** @type {HTMLElement[]} */ ...buttons) => (list.isFiles ? buttons : []);
    const exporting = () =>
      commandButton("ExportTable", { icon: "export", label: nameOf("Export") });
    this.#usual = [
      ...ifFiles(commandButton("AddGame", { icon: "add", label: "AddGameShort" })),
      exporting(),
    ];
    const clear = button({ icon: "close" }, () => this.selection.set([]));
    this.#selecting = html(
      "div",
      { class: "selecting" },
      labelled(clear, "ClearSelection"),
      this.#count,
      ...ifFiles(
        commandButton("GameUp", { icon: "up" }),
        commandButton("GameDown", { icon: "down" }),
        commandButton("SetHeader", { icon: "edit", label: "SetHeaderShort" }),
        commandButton("DeleteGames", { icon: "trash", label: "DeleteForGood" }),
      ),
      exporting(),
    );
    this.all.className = "all";
    this.all.append(tick());
    this.element.append(...this.#usual, this.#selecting);
    watch(this.element, () => this.show());
    if (list.isFiles)
      listenForDrags(list.rows, (row) => this.#change("GameUp", { type: "above", row }));
  }

  get commands() {
    const { id, rows, isFiles } = this.#list;
    const list = id();
    return {
      ...this.selection.commands,
      ExportTable: () => list && exportTable(list, this.selection.sent),
      ...(isFiles &&
        rows.length > 0 && {
          AddGame: () => this.add(rows.current?.key ?? 0),
          DeleteGames: () => this.#change("DeleteGames", { type: "delete" }),
          GameUp: () => this.#change("GameUp", { type: "up" }),
          GameDown: () => this.#change("GameDown", { type: "down" }),
          SetHeader: () =>
            this.#change("SetHeader", async (id, selection) =>
              askForHeader(await call("games_headers", { id, selection })),
            ),
        }),
    };
  }

  show() {
    const { sent } = this.selection;
    const { rows, isFiles } = this.#list;
    for (const one of this.#usual) one.hidden = !!sent;
    this.#selecting.hidden = !sent;
    const isAll = sent?.type === "all_but";
    const listed = sent?.keys.length ?? 0;
    const count = isAll ? rows.length - listed : listed;
    this.all.setAttribute("aria-pressed", `${!!sent && (count === rows.length || "mixed")}`);
    // A search does not know how many hits are still to come.
    const message = isFiles || !isAll ? "SelectedGames" : listed ? "AllButSelected" : "AllSelected";
    this.#count.replaceChildren(say(message, message === "SelectedGames" ? count : listed));
  }

  /**
   * Starts a game that will go into the file of another.
   * @param {number} key
   */
  add(key) {
    return this.#list.inTurn(async () => {
      const id = this.#list.id();
      const start = id && (await chooseStart(undefined, await call("games_variant", { id, key })));
      if (!start) return;
      const game = await call("games_add", { id, key, fen: start.fen });
      await openDocument(game, this.#list.showReaching);
    });
  }

  /**
   * @param {string} command
   * @param {GamesChange | ((id: number, selection: Sent) => Promise<GamesChange | undefined>)} wanted
   */
  #change(command, wanted) {
    const { rows, inTurn, replace } = this.#list;
    return inTurn(async () => {
      // Only now are the keys sure to be those of the list, which an earlier change may have replaced.
      const [id, selection] = [this.#list.id(), this.selection.orCurrent];
      if (!id || !selection) return;
      const change = typeof wanted === "function" ? await wanted(id, selection) : wanted;
      if (!change) return;
      const cursor =
        selection.type === "only" ? sorted(selection.keys).indexOf(rows.current?.key ?? -1) : -1;
      const done = await changeGames(nameOf(command), { id, selection, change });
      if (!done) return;
      const isMove = change.type !== "delete" && change.type !== "set_header";
      // A step up or down shows for itself, and comes in runs.
      if (!isMove || change.type === "above") showToast(done.news);
      if (!done.table) return;
      const { keys } = done.table;
      const hadSelection = !this.selection.isEmpty;
      const next = isMove
        ? keys[Math.max(0, cursor)]
        : keys.find((key) => key === rows.current?.key);
      await replace(done.table.id, next, hadSelection ? keys : []);
      if (isMove) rows.select(rows.index);
    });
  }
}

/** @param {number[]} keys */
const sorted = (keys) => [...keys].sort((a, b) => a - b);
