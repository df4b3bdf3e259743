// What engines have written into a record, as a graph and lines to play. Only such a record loads this.

import { dotted, html, set, withMarks } from "./dom.js";
import { GRAPH_STYLE, Graph } from "./graph.js";
import { sideOf } from "./position.js";
import { speakersOf } from "./speaker.js";
import { lineTo } from "./view.js";

/** @import { Describer } from "./describer.js" */
/** @import { Point } from "./graph.js" */
/** @import { AddedMove } from "./problem.js" */
/** @import { Screen } from "./screen.js" */
/** @import { Game } from "./view.js" */

/**
 * @typedef {object} Analysis
 * @property {(Point & { score?: string })[]} [points]
 * @property {boolean} [byPlayers]
 * @property {{ node: number, prose?: string, lines?: (AddedMove & { score?: string })[] }[]} [notes]
 */

/** The pixels of the graph, and of the row for a line. */
const GRAPH_HEIGHT = 86;
const LINE_HEIGHT = 38;

const speaker = speakersOf({
  chances: "Chances|形势|形勢|形勢",
  times: "Time|用时|用時|消費時間",
  line: "The engine's line|引擎的变化|引擎的變化|読み筋",
  better: "Better was|应走|應走|最善は",
  inaccuracy: "Dubious move|疑问手|疑問手|緩手",
  mistake: "Mistake|劣着|劣著|疑問手",
  blunder: "Blunder|败着|敗著|悪手",
});

export const sheet = new CSSStyleSheet();
sheet.replaceSync(`${GRAPH_STYLE}
[part=analysis]{flex:none;--graph-first:#d4574c;--graph-second:#66829f;--graph-ground:var(--_tint);--graph-cursor:var(--_text);color:var(--_muted)}
[part=graph]{display:grid;grid-template:30px minmax(0,1fr)/minmax(0,1fr) auto auto;align-items:center;height:${GRAPH_HEIGHT}px;font-size:12px;white-space:nowrap}
[part=graph] svg{grid-area:2/1/3/4}
[part=graph] output{padding-left:7px;overflow:hidden;color:var(--_text);font-size:13px;font-weight:600;font-variant-numeric:tabular-nums;text-overflow:ellipsis}
[part=graph] button{min-width:44px;height:30px;padding:0 7px}
[part=graph] [aria-pressed=true]{color:var(--_text);font-weight:600;text-decoration:underline 2px var(--_accent);text-underline-offset:5px}
[part=graph] i{margin-left:8px;padding-left:5px;border-left:9px solid var(--graph-first);font-style:normal;font-weight:400}
[part=graph] i+i{border-color:var(--graph-second)}
[part=line]{display:flex;align-items:center;height:${LINE_HEIGHT}px;overflow:auto hidden;scrollbar-width:none;color:var(--_text);font-size:13px;white-space:nowrap}
[part=line] small{margin:0 4px 0 7px;font-weight:600}
[part=line] button{height:30px;padding:0 5px;border-radius:5px}
@media (hover:hover){[part=line] button:hover{box-shadow:inset 0 0 0 99px var(--_line)}}
@media print{[part=line],[part=graph] :is(button,output){display:none}}`);

/**
 * A game whose comments are only what people wrote, with its engines' lines after its own nodes.
 * @param {Game} game
 * @returns {Game}
 */
export function withLines(game) {
  const nodes = [...game.nodes];
  for (const { node, prose, lines = [] } of game.analysis?.notes ?? []) {
    const engineLines = lines.map((first) => {
      const line = [];
      let back = node;
      for (let move = /** @type {AddedMove | undefined} */ (first); move; move = move.lines?.[0]) {
        const [index, side] = [nodes.length, sideOf(move.piece ?? "")];
        nodes.push({ ...move, kind: "move", ply: nodes[back].ply + 1, side, back });
        if (back !== node) nodes[back].next = index;
        line.push(index);
        back = index;
      }
      for (const index of line.slice(0, -1)) nodes[index].end = back;
      return { score: first.score ?? "", line };
    });
    nodes[node] = { ...nodes[node], comment: prose, engineLines };
  }
  return { ...game, nodes };
}

export class AnalysisPanel {
  #describer;
  #say;
  #graph = new Graph();
  #score = html("output");
  #lines = html("div", { part: "line", role: "group" });

  /**
   * @param {Screen} screen
   * @param {Describer} describer
   */
  constructor(screen, describer) {
    const { analysis: { points = [], notes = [] } = {} } = describer.game;
    const hasLines = notes.some((note) => note.lines);
    this.#describer = describer;
    this.#say = speaker(describer.say("tag"));
    set(this.#lines, { "aria-label": this.#say("line") });
    const parts = [points.length ? this.#makeGraph() : "", hasLines ? this.#lines : ""];
    if (points.length || hasLines)
      screen.pane.element.after(html("div", { part: "analysis" }, ...parts));
    screen.layout.list += (points.length && GRAPH_HEIGHT) + (hasLines ? LINE_HEIGHT : 0);
  }

  /** @param {number} index */
  show(index) {
    const { game } = this.#describer;
    const path = [0, ...lineTo(game, index)];
    const points = game.analysis?.points ?? [];
    const ply = points.findLastIndex(({ node }, n) => path[n] === node);
    const { score, judgement } = (points[ply]?.node === index && points[ply]) || {};
    this.#graph.mark(ply);
    const legend = game.analysis?.byPlayers
      ? [0, 1].map((side) => html("i", {}, ...withMarks("▲△"[side])))
      : [];
    this.#score.replaceChildren(dotted(score, !!judgement && this.#say(judgement)), ...legend);
    // While a line is being played, it stays in its row.
    const from = path.findLast((at) =>
      game.nodes[at].engineLines?.some(({ line }) => line.includes(index)),
    );
    const instead = judgement ? (game.nodes[path[path.length - 2]].engineLines ?? []) : [];
    const better = instead
      .filter(
        ({ line }) =>
          this.#describer.move(game.nodes[line[0]]) !== this.#describer.move(game.nodes[index]),
      )
      .map(({ line }) => ({ score: this.#say("better"), line }));
    const shown = better.length ? better : (game.nodes[from ?? index].engineLines ?? []);
    const rows = shown.flatMap(({ score, line }) => [
      html("small", {}, score || "·"),
      ...line.map((at) => {
        const attributes = { "data-node": at, "aria-current": at === index || undefined };
        return html("button", attributes, ...withMarks(this.#describer.move(game.nodes[at])));
      }),
    ]);
    this.#lines.replaceChildren(...rows);
    if (from === undefined) this.#lines.scrollLeft = 0;
  }

  #makeGraph() {
    const describer = this.#describer;
    const { nodes, analysis: { points = [], byPlayers } = {} } = describer.game;
    const kinds = points.some(({ seconds }) => seconds) ? ["chances", "times"] : [];
    const buttons = kinds.map((kind) => html("button", {}, this.#say(kind)));
    const label = (/** @type {(typeof points)[0]} */ { node, score }) =>
      dotted(`${node ? describer.number(nodes[node]) : ""} ${describer.move(nodes[node])}`, score);
    const draw = (/** @type {number} */ chosen) => {
      const name = this.#say(chosen ? "times" : "chances");
      this.#graph.draw(points, { times: chosen > 0, byPlayers, name, label });
      for (const [n, button] of buttons.entries())
        set(button, { "aria-pressed": `${n === chosen}` });
    };
    for (const [n, button] of buttons.entries()) button.addEventListener("click", () => draw(n));
    draw(0);
    return html("div", { part: "graph" }, this.#score, ...buttons, this.#graph.element);
  }
}
