// Folders and archives as lists of names, with a preview of the one under the cursor.

import { drill } from "../analysis/drill.js";
import { call, host, release } from "../frame/bridge.js";
import { commandButton, nameOf, registerCommands } from "../frame/commands.js";
import { button, field, html, localized, notice, set, withIcon } from "../frame/dom.js";
import { icon } from "../frame/icons.js";
import { pages } from "../frame/pages.js";
import { phone } from "../frame/phone.js";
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
    name: "HelpBrowser",
    fetch: (first, count, anchor) => this.#fetch(first, count, anchor),
    key: (entry) => entry.place,
    draw: drawEntry,
    open: (entry) => (entry.kind === "record" ? this.#openGames(entry) : this.go(entry.place)),
    onSelect: (entry) => this.#preview.show(entry),
  });
  #preview = new Preview();
  #path = html("div", { class: "crumbs" });
  #filter = field(nameOf("Narrow"));
  /** A phone has neither a sidebar nor a preview to greet a newcomer. */
  #welcome = html(
    "div",
    { class: "welcome" },
    html("img", { src: "icon.svg", alt: "" }),
    html("b", {}, "Qifu"),
    localized("p", {}, "Welcome"),
  );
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
        this.#welcome,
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
    if (phone.matches) set(this.#toggle, { "aria-pressed": this.#preview.toggle() });
    this.#filter.addEventListener("input", () => this.#rows.restart());
    registerCommands(this.element, "Browser", () => ({
      ...this.#rows.commands,
      Parent: () => this.#goUp(this.#crumbs.length - 2),
      OpenGames: () => this.#rows.current && this.#openApart(this.#rows.current),
      OpenAll: () => openGames([{ place: this.id, name: this.name() }]),
      ...(!phone.matches && {
        Preview: () => set(this.#toggle, { "aria-pressed": this.#preview.toggle() }),
      }),
      Drill: () => drill([this.id]),
      Narrow: () => this.#filter.select(),
      CopyOut: () => this.#copyOut(),
      Close: () => this.#escape(),
    }));
  }

  name() {
    return shownName({ place: this.id, name: this.#crumbs.at(-1)?.name ?? "" });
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
    // Nobody needs to see the cache above the samples, or what is above a browser's files.
    const tops = [start.samples, host.isBrowser && start.userHome];
    this.#crumbs = crumbs.slice(
      Math.max(
        0,
        crumbs.findIndex((crumb) => tops.includes(crumb.place)),
      ),
    );
    if (!inArchive) setLastFolder({ ...crumbs[crumbs.length - 1], name: this.name() });
    this.#copy.hidden = !inArchive;
    this.#welcome.hidden = place !== start.samples;
    this.#parent.disabled = this.#crumbs.length < 2;
    this.#path.replaceChildren(
      ...this.#crumbs.map((crumb, depth) =>
        button({ label: () => shownName(crumb) }, () => this.#goUp(depth)),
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

  /** @param {NameRow} entry */
  #openApart(entry) {
    const at = this.#preview.at ?? null;
    return host.isBrowser
      ? openGames([entry], at)
      : call("open_window", { places: [entry.place], at });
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

/** @param {{ place: string, name: string }} folder */
function shownName({ place, name }) {
  if (place === start.samples) return say("Samples");
  return host.isBrowser && place === start.userHome ? say("MyFiles") : name;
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
