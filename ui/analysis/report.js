// A game's graph with each side's summary, and analysing the game to get them.

import { withMarks } from "../../web/src/dom.js";
import { GRAPH_STYLE, Graph } from "../../web/src/graph.js";
import { call, release } from "../frame/bridge.js";
import { coalesced } from "../frame/coalesce.js";
import { commandButton, nameOf } from "../frame/commands.js";
import { choose } from "../frame/dialog.js";
import { button, dataAt, html, localized, set } from "../frame/dom.js";
import { repeat } from "../frame/repeat.js";
import { say } from "../frame/session.js";
import { showError } from "../frame/toasts.js";
import { segments } from "../setup/segments.js";

/** @import { OpenGame } from "../game/open-game.js" */
/** @import { GameGraph, SideReport } from "../protocol.js" */

const PAUSE = 200;
/** Each count of a summary: its class, its sign and its name. */
const KINDS = [
  ["inaccuracy", "?!", "DubiousMove"],
  ["mistake", "?", "Mistake"],
  ["blunder", "??", "Blunder"],
  ["blunder", "#", "MissedMate"],
];
/** @type {GameGraph} */
const NO_GRAPH = { points: [], byPlayers: false, hasScores: false, hasTimes: false, sides: [] };

const style = new CSSStyleSheet();
style.replaceSync(GRAPH_STYLE);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, style];

export class Report {
  #graph = new Graph();
  #kinds = segments(["GraphOfScores", "GraphOfTimes"], (n) => this.#choose(n ? "times" : "scores"));
  #chart = html("div", { class: "chart" }, this.#graph.element);
  #remark = html("p", { class: "remark" });
  #summary = html("table", { class: "summary" });
  #actions = html(
    "div",
    { class: "buttons" },
    commandButton("NextMistake", { label: nameOf("NextMistake"), kind: "plain" }),
    commandButton("TryAgain", { label: "TryAgainNow", kind: "plain" }),
  );
  #results = html(
    "div",
    {},
    this.#kinds.element,
    this.#chart,
    this.#remark,
    this.#actions,
    this.#summary,
  );
  #count = html("span", { role: "status" });
  #bar = html("div");
  #running = html(
    "div",
    { class: "indexing", hidden: "" },
    this.#count,
    button({ label: "StopAnalysis" }, () => this.analyse()),
    html("div", { class: "progress" }, this.#bar),
  );
  #offer = html(
    "div",
    { class: "offer" },
    commandButton("Analyse", { icon: "graph", label: nameOf("Analyse"), kind: "plain" }),
    localized("p", { class: "detail" }, "AnalysisAbout"),
  );
  element = html("section", { class: "report" }, this.#running, this.#results, this.#offer);
  #data = NO_GRAPH;
  /** @type {"scores" | "times" | "nothing"} */
  #shows = "scores";
  /** What the graph was asked for. */
  #key = "";
  /** @type {{ id: number, stop: boolean } | undefined} */
  #analysis;
  #game;
  #changed;

  /**
   * @param {OpenGame} game
   * @param {() => unknown} changed
   */
  constructor(game, changed) {
    this.#game = game;
    this.#changed = changed;
    this.#chart.addEventListener("click", (event) => {
      const node = dataAt(event, "node");
      if (node) game.goToInGame(Number(node));
    });
  }

  /** Whether it has more to show than the offer to analyse. */
  get hasContent() {
    return !!this.#analysis || this.#has(this.#shows);
  }

  /** Goes on from scores to times, and from there to no graph. */
  switch() {
    const kinds = /** @type {const} */ (["scores", "times"]).filter((kind) => this.#has(kind));
    if (!kinds.length) throw say("NoGraph");
    this.#choose(kinds[kinds.indexOf(/** @type {"scores"} */ (this.#shows)) + 1] ?? "nothing");
  }

  /** Starts an analysis, or stops the one that is under way. */
  async analyse() {
    if (this.#analysis) return void Object.assign(this.#analysis, { stop: true });
    const times = (await call("analysis_times")).map(([seconds, name]) => ({ seconds, name }));
    const chosen = await choose(times, { kind: "question", title: nameOf("Analyse") });
    if (!chosen) return;
    const game = this.#game.id;
    const analysis = { id: await call("analyse", { game, seconds: chosen.seconds }), stop: false };
    this.#analysis = analysis;
    await repeat(PAUSE, async () => {
      const step = await this.#game.follow(game, (spot) =>
        call("analysis_step", { ...analysis, spot }),
      );
      const [done, all] = step?.progress ?? [0, 1];
      this.#count.replaceChildren(say("Analysing", done, all));
      this.#bar.style.width = `${(100 * done) / all}%`;
      this.#layOut();
      if (step?.failure) showError(step.failure);
      return step && !step.shown;
    }).finally(() => {
      release(analysis.id);
      this.#analysis = undefined;
      this.#choose("scores");
    });
  }

  update = coalesced(async () => {
    const { id: game, state, board } = this.#game;
    const key = JSON.stringify([
      game,
      state.revision,
      board.notation,
      document.documentElement.lang,
    ]);
    if (key !== this.#key) {
      this.#key = key;
      this.#data = await call("graph", { game, notation: board.notation }).catch(() => NO_GRAPH);
      this.#draw();
    }
    const { points } = this.#data;
    const way = new Set(this.#game.way);
    const ply = points.findLastIndex(({ node }) => way.has(node));
    const here =
      points[ply]?.node === this.#game.node && !this.#game.line ? points[ply] : undefined;
    this.#graph.mark(ply);
    set(this.#remark, { "data-judgement": here?.judgement ?? undefined });
    this.#remark.replaceChildren(
      html("span", {}, ...withMarks(here?.label ?? "")),
      html("b", {}, ...withMarks(here?.remark ?? "")),
    );
  });

  /** @param {string} kind */
  #has(kind) {
    return (kind === "scores" && this.#data.hasScores) || (kind === "times" && this.#data.hasTimes);
  }

  /** @param {"scores" | "times" | "nothing"} kind */
  #choose(kind) {
    this.#shows = kind;
    this.#draw();
  }

  #draw() {
    const { points, byPlayers, sides, hasScores, hasTimes } = this.#data;
    const times = this.#shows === "times";
    const name = say(times ? "GraphOfTimes" : "GraphOfScores");
    if (this.#has(this.#shows))
      this.#graph.draw(points, { times, byPlayers, name, label: (it) => it.label });
    this.#kinds.show(Number(times));
    this.#kinds.element.hidden = !(hasScores && hasTimes);
    this.#actions.hidden = !points.some((point) => point.judgement);
    this.#summary.replaceChildren(...summary(sides));
    this.#layOut();
  }

  #layOut() {
    this.#running.hidden = !this.#analysis;
    this.#results.hidden = !this.#has(this.#shows);
    this.#offer.hidden = !!this.#analysis || this.#data.sides.length > 0;
    this.#changed();
  }
}

/** @param {SideReport[]} sides */
function summary(sides) {
  if (!sides.length) return [];
  /** @type {(name: (Node | string)[], value: (side: SideReport) => string | number) => HTMLElement} */
  const row = (name, value) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, ...name),
      ...sides.map((side) => html("td", {}, `${value(side)}`)),
    );
  const names = sides.map(({ name }, n) =>
    html("th", { scope: "col", class: `side-${n}`, title: name }, name),
  );
  const counts = KINDS.map(([kind, sign, name], n) =>
    row([html("i", { class: kind }, sign), say(name)], (side) => side.counts[n]),
  );
  return [
    html("tr", {}, html("td"), ...names),
    row([say("Accuracy")], ({ accuracy }) => (accuracy === null ? "–" : `${accuracy}%`)),
    ...counts.slice(0, sides.some((side) => side.counts[3]) ? 4 : 3),
  ];
}
