// Folders and archives as lists of names, with a preview of the one under the cursor.

import { drill } from "../analysis/drill.js";
import { call, release } from "../frame/bridge.js";
import { commandButton, nameOf, registerCommands } from "../frame/commands.js";
import { button, field, html, localized, notice, set, withIcon } from "../frame/dom.js";
import { icon } from "../frame/icons.js";
import { pages } from "../frame/pages.js";
import { Rows } from "../frame/rows.js";
import { say, start } from "../frame/session.js";
import { showToast } from "../frame/toasts.js";
import { openGames } from "../games/files.js";
import { copyOut } from "./copy.js";
import { setLastFolder } from "./history.js";
import { Preview } from "./preview.js";

/** @import { Named, NameRow, Place } from "../protocol.js" */

/** @param {string} place */
export async function browse(place) {
  const browser = new Browser();
  await browser.go(place);
  pages.reset(browser);
}

class Browser {
  /** @type {Rows<NameRow, Place>} */
  #rows = new Rows({
    fetch: (first, count, anchor) => this.#fetch(first, count, anchor),
    key: (entry) => entry.place,
    draw: drawEntry,
    open: (entry) => (entry.kind === "record" ? this.#openGames(entry) : this.go(entry.place)),
    onSelect: (entry) => this.#preview.show(entry),
  });
  #preview = new Preview();
  #path = html("div", { class: "crumbs" });
  #filter = field(nameOf("Narrow"));
  #notice = html("div", { class: "aside" });
  #parent = commandButton("Parent", { icon: "back" });
  #toggle = commandButton("Preview", { icon: "preview" });
  #copy = commandButton("CopyOut", { icon: "copy" });
  element = html(
    "section",
    { class: "browser" },
    html(
      "header",
      { class: "bar" },
      this.#parent,
      this.#path,
      commandButton("OpenAll", { icon: "table", label: "AllGames" }),
      commandButton("Drill", { icon: "drill" }),
      this.#copy,
      set(this.#toggle, { "aria-pressed": true }),
      commandButton("Menu", { icon: "more" }),
    ),
    html(
      "div",
      { class: "panes" },
      html(
        "div",
        { class: "names" },
        withIcon("filter", this.#filter),
        this.#notice,
        this.#rows.element,
      ),
      this.#preview.element,
    ),
  );
  id = "";
  #listing = 0;
  /** The path from the root to here. @type {Named[]} */
  #crumbs = [];

  constructor() {
    this.#filter.addEventListener("input", () => this.#rows.restart());
    registerCommands(this.element, "Browser", () => ({
      ...this.#rows.commands,
      Parent: () => this.#goUp(this.#crumbs.length - 2),
      OpenGames: () =>
        this.#rows.current &&
        call("open_window", { places: [this.#rows.current.place], at: this.#preview.at ?? null }),
      OpenAll: () => openGames([{ place: this.id, name: this.name() }]),
      Preview: () => set(this.#toggle, { "aria-pressed": this.#preview.toggle() }),
      Drill: () => drill([this.id]),
      Narrow: () => this.#filter.select(),
      CopyOut: () => this.#copyOut(),
      Close: () => this.#escape(),
    }));
  }

  name() {
    return this.id === start.samples ? say("Samples") : (this.#crumbs.at(-1)?.name ?? "");
  }

  /** @param {boolean} isCovered */
  cover(isCovered) {
    this.#preview.cover(isCovered);
  }

  close() {
    release(this.#listing);
    this.#listing = 0;
    this.#rows.close();
    this.#preview.show(undefined);
  }

  /**
   * @param {string} place
   * @param {string} [anchor] the entry to put the cursor on
   */
  async go(place, anchor) {
    const { id, crumbs, inArchive } = await call("list", {
      place,
      remember: place !== start.samples,
    });
    release(this.#listing);
    [this.#listing, this.id, this.#filter.value] = [id, place, ""];
    // The path to the samples leads through a cache that nobody needs to see.
    const samples = crumbs.findIndex((crumb) => crumb.place === start.samples);
    this.#crumbs = crumbs.slice(Math.max(0, samples));
    if (!inArchive) setLastFolder({ ...crumbs[crumbs.length - 1], name: this.name() });
    this.#copy.hidden = !inArchive;
    this.#parent.disabled = this.#crumbs.length < 2;
    this.#path.replaceChildren(
      ...this.#crumbs.map(({ place, name }, depth) =>
        button({ label: place === start.samples ? "Samples" : () => name }, () =>
          this.#goUp(depth),
        ),
      ),
    );
    if (pages.top === this.element) pages.show();
    await this.#rows.restart(anchor);
    await this.#rows.filled();
  }

  /** @param {number} depth */
  #goUp(depth) {
    const [target, child] = [this.#crumbs[depth], this.#crumbs[depth + 1] ?? this.#rows.current];
    return target && this.go(target.place, child?.place);
  }

  /**
   * @param {number} first
   * @param {number} count
   * @param {Place | null} anchor
   */
  async #fetch(first, count, anchor) {
    const [id, text] = [this.#listing, this.#filter.value];
    const slice = await call("list_rows", { id, text, first, count, anchor }).catch(() => {});
    if (!slice || id !== this.#listing) return;
    const isEmpty = !slice.length && !slice.loading;
    this.#notice.replaceChildren(
      slice.complaint
        ? html("p", { class: "banner", role: "alert" }, slice.complaint)
        : isEmpty
          ? notice("folder", localized("p", {}, text ? "NoSuchName" : "NothingHere"))
          : "",
    );
    return slice;
  }

  /** @param {NameRow} entry */
  #openGames(entry) {
    call("resolve", { places: [entry.place] });
    return openGames([entry]);
  }

  #copyOut() {
    if (this.#copy.hidden) return showToast(say("NotInArchive"));
    return this.#rows.current && copyOut(this.#rows.current);
  }

  #escape() {
    this.#rows.element.focus();
    if (!this.#filter.value) return;
    this.#filter.value = "";
    return this.#rows.restart(this.#rows.current?.place);
  }
}

/** @param {NameRow} entry */
const drawEntry = ({ name, kind, size, inCloud }) =>
  html(
    "div",
    { class: `row entry ${kind}`, title: name },
    icon(kind),
    html("bdi", {}, name),
    html("small", {}, inCloud ? icon("cloud") : size),
  );
