// A player's page. Each figure on it leads to its games.

import { call, hear } from "../frame/bridge.js";
import { coalesced } from "../frame/coalesce.js";
import { commandButton, nameOf, registerCommands } from "../frame/commands.js";
import { button, field, html, labelled, localized, notice, set, withIcon } from "../frame/dom.js";
import { backButton, pages } from "../frame/pages.js";
import { say, watch } from "../frame/session.js";
import { treeCriteria } from "../game/tree.js";
import { Criteria } from "../games/criteria.js";
import { showNarrowed } from "./find.js";
import { emptyLibrary } from "./indexing.js";
import { walkTree } from "./library.js";
import { ratingChart } from "./ratings.js";

/** @import { Correction, PlayerPage, PlayerRow, PlayerSection } from "../protocol.js" */

/** The rows of a list that show at first. */
const FIRST_ROWS = 7;
/** A first letter fits thousands of people, who are not worth counting. */
const TYPING_PAUSE = 250;
const HEADINGS = ["TreeGames", "WinsHeading", "DrawsHeading", "LossesHeading"];
/** The result that each of those counts. */
const RESULTS = ["", "win", "1/2-1/2", "loss"];

export function showPlayer() {
  const name = field("PlayerAdvice", { "data-keys": "", name: "person" });
  const content = html("div", { class: "library player", tabindex: 0 });
  const update = coalesced(async () => {
    try {
      const page = await call("player", { name: name.value, criteria: criteria.values });
      content.replaceChildren(page ? draw(page) : emptyLibrary());
    } catch (cause) {
      content.replaceChildren(notice("filter", html("p", { role: "alert" }, `${cause}`)));
    }
  });
  /** @param {string} other */
  const visit = (other) => {
    name.value = other;
    return update();
  };
  /** @param {string} header @param {Correction} correction */
  const correct = (header, correction) =>
    call("correct_name", { name: header, correction }).then(update);
  /** @param {PlayerPage} page */
  const draw = (page) => {
    if (page.isNarrowedToNone) return notice("filter", localized("p", {}, "FoundNothing"));
    if (!page.name && !page.others.length)
      return notice("player", localized("p", {}, name.value ? "NoSuchPlayer" : "AskWho"));
    return html(
      "div",
      { class: "sheet" },
      ...(page.name ? cards(page, correct) : []),
      ...names(page, visit, correct),
    );
  };
  const criteria = new Criteria("player", {}, update);
  const bar = html(
    "header",
    { class: "bar" },
    backButton(),
    withIcon("player", name),
    commandButton("Filters", { icon: "filter", label: nameOf("Filters") }),
  );
  const element = html("section", {}, bar, criteria.chips, watch(content, update));
  const listeners = new AbortController();
  hear("library", update, listeners.signal);
  let pause = 0;
  name.addEventListener("input", () => {
    clearTimeout(pause);
    pause = window.setTimeout(update, TYPING_PAUSE);
  });
  registerCommands(element, "Table", { Filters: () => criteria.edit() });
  pages.push({ element, id: "Player", name: nameOf("Player"), close: () => listeners.abort() });
}

/** @typedef {(header: string, correction: Correction) => unknown} Correct */

/**
 * @param {PlayerPage} page
 * @param {Correct} correct
 */
function cards(page, correct) {
  const mine = button({ icon: "samples", label: "ThisIsMe", kind: "plain" }, async () => {
    for (const name of page.name.split(" / "))
      await correct(name, { type: "mine", value: !page.isMine });
  });
  const [results, ...lists] = page.sections.map((section) => card(section, page));
  const ratings =
    page.ratings.length > 1 &&
    html(
      "section",
      { class: "card" },
      localized("h2", {}, "RatingOverTime"),
      ratingChart(page.ratings),
    );
  results.classList.add("totals");
  results.classList.toggle("wide", !ratings);
  return [
    html(
      "header",
      { class: "wide" },
      html("h1", {}, page.name),
      set(mine, { "aria-pressed": page.isMine }),
    ),
    results,
    ratings || "",
    ...lists,
  ];
}

/**
 * @param {PlayerSection} section
 * @param {PlayerPage} page
 */
function card({ title, rows }, page) {
  const head = html(
    "div",
    { class: "score head" },
    html("h2", {}, title),
    ...HEADINGS.map((it) => html("small", {}, say(it))),
  );
  const lines = rows.map((row) => scoreRow(row, page));
  const more = button({ label: "ShowAll" }, () => more.replaceWith(...lines.slice(FIRST_ROWS)));
  return html(
    "section",
    { class: "card" },
    head,
    ...lines.slice(0, FIRST_ROWS),
    lines.length > FIRST_ROWS ? more : "",
  );
}

/**
 * @param {PlayerRow} row
 * @param {PlayerPage} page
 */
function scoreRow({ label, results: { games, wins, draws, losses }, criteria }, page) {
  /** @param {string} result */
  const open = (result) =>
    showNarrowed(`${page.name} · ${label}`, { ...criteria, ...(result && { result }) });
  const figures = [games, wins, draws, losses].map((count, n) => {
    const figure = button({ label: () => count.toLocaleString("en") }, () => open(RESULTS[n]));
    return set(figure, {
      disabled: count ? undefined : "",
      "aria-label": `${label}: ${say(HEADINGS[n])} ${count}`,
    });
  });
  const parts = [wins, draws, losses, games - wins - draws - losses].map((count) => {
    const part = html("span");
    part.style.flexGrow = `${count}`;
    return part;
  });
  const tree = button({ icon: "tree" }, () => {
    for (const name of Object.keys(treeCriteria)) delete treeCriteria[name];
    Object.assign(treeCriteria, criteria, { copies: "" });
    return walkTree(page.isShogi ? "Shogi" : "Xiangqi");
  });
  const name = set(
    button({ label: () => label }, () => open("")),
    { title: label },
  );
  return html(
    "div",
    { class: "score" },
    html("div", {}, name, labelled(tree, "TreeTitle")),
    ...figures,
    html("span", { class: "shares" }, ...parts),
  );
}

/**
 * The headers that are taken for the player, and the people who are not, each with its correction.
 * @param {PlayerPage} page
 * @param {(name: string) => unknown} visit
 * @param {Correct} correct
 */
function names(page, visit, correct) {
  /** @param {string} title @param {PlayerRow[]} rows @param {(row: PlayerRow) => (Node | string)[]} ends */
  const list = (title, rows, ends) => {
    const lines = rows.map((row) => {
      const [name, action] = ends(row);
      return html(
        "div",
        { class: "name" },
        name,
        html("small", {}, say("Games", row.results.games)),
        action,
      );
    });
    const more = button({ label: "ShowAll" }, () => more.replaceWith(...lines.slice(FIRST_ROWS)));
    const shown =
      page.name && lines.length > FIRST_ROWS ? [...lines.slice(0, FIRST_ROWS), more] : lines;
    return rows.length
      ? html("section", { class: "card" }, localized("h2", {}, title), ...shown)
      : "";
  };
  return [
    list("Spellings", page.spellings, ({ label, criteria }) => [
      html("bdi", {}, label),
      label === page.name
        ? ""
        : button({ label: "OtherPerson" }, () => correct(criteria.person, { type: "apart" })),
    ]),
    list(page.name ? "SimilarNames" : "WhichPlayer", page.others, ({ label, criteria }) => [
      button({ label: () => label }, () => visit(criteria.person)),
      page.name &&
        button({ label: "SamePerson" }, () =>
          correct(criteria.person, { type: "same_as", value: page.name }),
        ),
    ]),
  ];
}
