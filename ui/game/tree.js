// The opening tree beside a board: what the library's games played from its position.

import { call, hear } from "../frame/bridge.js";
import { coalesced } from "../frame/coalesce.js";
import { commandButton, nameOf } from "../frame/commands.js";
import { button, dotted, html, labelled, localized, notice, set } from "../frame/dom.js";
import { watch } from "../frame/session.js";
import { Criteria } from "../games/criteria.js";
import { emptyLibrary } from "../library/indexing.js";

/** @import { OpeningTree, Spot, TreeBranch } from "../protocol.js" */

/** A narrower part of a bar has no room for its figure. */
const MIN_LABELLED_SHARE = 0.14;

/** What every board's tree is narrowed to. @type {Record<string, string>} */
export const treeCriteria = {};

export class TreePanel {
  #criteria = new Criteria("tree", treeCriteria, () => this.update());
  #legend = html("div", { class: "legend" });
  #count = html("span", { class: "count" });
  #list = html("div", { class: "branches" });
  #reaching = commandButton("Reaching", {
    icon: "table",
    label: nameOf("Reaching"),
    kind: "plain",
  });
  element = html(
    "section",
    { class: "tree" },
    html(
      "header",
      {},
      localized("h2", {}, "TreeTitle"),
      this.#count,
      labelled(
        button({ icon: "filter" }, () => this.#criteria.edit()),
        nameOf("Filters"),
      ),
    ),
    this.#criteria.chips,
    this.#legend,
    this.#list,
    this.#reaching,
  );
  #spot;
  #play;
  #listeners = new AbortController();

  /**
   * @param {() => Spot} spot
   * @param {(move: string) => Promise<unknown>} play
   */
  constructor(spot, play) {
    this.#spot = spot;
    this.#play = play;
    hear("library", this.update, this.#listeners.signal);
    watch(this.element, this.update);
  }

  update = coalesced(async () => {
    const spot = this.#spot();
    if (this.element.hidden || !spot.game || this.#listeners.signal.aborted) return;
    const isCurrent = () => spot.game === this.#spot().game && spot.node === this.#spot().node;
    try {
      const tree = await call("tree", { spot, criteria: treeCriteria });
      if (isCurrent()) this.#draw(tree, isCurrent);
    } catch (cause) {
      if (isCurrent())
        this.#list.replaceChildren(notice("filter", html("p", { role: "alert" }, `${cause}`)));
    }
  });

  close() {
    this.#listeners.abort();
  }

  /**
   * @param {OpeningTree | null} tree
   * @param {() => boolean} isCurrent whether the board still shows the tree's position
   */
  #draw(tree, isCurrent) {
    this.#count.replaceChildren(tree?.count ?? "");
    this.#criteria.show();
    this.#legend.replaceChildren(
      ...(tree?.branches.length ? tree.legend : []).map((name) => html("span", {}, name)),
    );
    this.#reaching.hidden = !tree?.isReached;
    if (!tree) return this.#list.replaceChildren(emptyLibrary());
    const hadFocus = this.#list.contains(document.activeElement);
    const rows = tree.branches.map((branch) =>
      branchRow(branch, () => isCurrent() && this.#play(branch.played)),
    );
    const none = notice("tree", localized("p", {}, tree.isReached ? "NoneGoesOn" : "NoneReaches"));
    this.#list.replaceChildren(...(rows.length ? rows : [none]));
    this.#list.scrollTop = 0;
    if (hadFocus) rows[0]?.focus();
  }
}

/**
 * @param {TreeBranch} branch
 * @param {() => unknown} play
 */
function branchRow({ text, games, share, results, about, inGame }, play) {
  const row = set(button({}, play), { class: inGame ? "branch played" : "branch" });
  const known = results.reduce((sum, count) => sum + count);
  const parts = results.map((count) => {
    const part = html(
      "span",
      {},
      count / known >= MIN_LABELLED_SHARE ? `${Math.round((100 * count) / known)}%` : "",
    );
    part.style.flexGrow = `${count}`;
    return part;
  });
  row.append(
    html("b", {}, text),
    html("span", { class: "figures" }, games, html("small", {}, share)),
    html(
      "span",
      { class: "results", title: `+${results[0]} =${results[1]} −${results[2]}` },
      ...parts,
    ),
    html("small", { class: "about" }, dotted(...about)),
  );
  return row;
}
