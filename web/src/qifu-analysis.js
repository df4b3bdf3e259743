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
const GRAPH_HEIGHT = 62;
const LINE_HEIGHT = 38;

const speaker = speakersOf({
  chances: "Winning chances|形势|形勢|形勢",
  times: "Time|用时|用時|消費時間",
  line: "The engine's line|引擎的变化|引擎的變化|読み筋",
  inaccuracy: "Dubious move|疑问手|疑問手|緩手",
  mistake: "Mistake|劣着|劣著|疑問手",
  blunder: "Blunder|败着|敗著|悪手",
});

export const sheet = new CSSStyleSheet();
sheet.replaceSync(`${GRAPH_STYLE}
[part=analysis]{flex:none;--graph-first:var(--_accent);--graph-second:var(--_arrow-blue);--graph-ground:var(--_tint);--graph-cursor:var(--_text);color:var(--_muted)}
[part=graph]{position:relative;height:${GRAPH_HEIGHT}px}
[part=graph] output{position:absolute;top:2px;left:7px;color:var(--_text);font-size:12px;font-weight:600;font-variant-numeric:tabular-nums;pointer-events:none}
[part=graph] button{position:absolute;bottom:0;left:0;min-width:44px;height:28px;padding:0 7px;font-size:12px;text-align:left}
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
    this.#score.replaceChildren(dotted(score, !!judgement && this.#say(judgement)));
    // While a line is being played, it stays in its row.
    const from = path.findLast((at) =>
      game.nodes[at].engineLines?.some(({ line }) => line.includes(index)),
    );
    const rows = (game.nodes[from ?? index].engineLines ?? []).flatMap(({ score, line }) => [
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
    const toggle = html("button", {
      hidden: points.some(({ seconds }) => seconds) ? undefined : "",
    });
    let times = false;
    const label = (/** @type {(typeof points)[0]} */ { node, score }) =>
      dotted(`${node ? describer.number(nodes[node]) : ""} ${describer.move(nodes[node])}`, score);
    const draw = () => {
      this.#graph.draw(points, {
        times,
        byPlayers,
        name: this.#say(times ? "times" : "chances"),
        label,
      });
      toggle.replaceChildren(`⇄ ${this.#say(times ? "chances" : "times")}`);
    };
    toggle.addEventListener("click", () => {
      times = !times;
      draw();
    });
    draw();
    return html("div", { part: "graph" }, this.#graph.element, this.#score, toggle);
  }
}
