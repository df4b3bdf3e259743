// Shows a changed game in the screen of the old one, so that nothing flashes, jumps or folds.

import { dotted } from "./dom.js";
import { lineTo } from "./view.js";

/** @import { Game, GameNode } from "./view.js" */
/** @import { Viewer } from "./viewer.js" */

/**
 * The nodes that may follow one.
 * @param {GameNode} node
 */
export const childrenOf = ({ choices, next }) => choices ?? (next ? [next] : []);

/**
 * An edit renumbers nodes, so one is found again by the positions that lead to it.
 * @param {Game} before
 * @param {number} index
 * @param {Game} after
 * @returns {number} -1 if it is gone
 */
function counterpart(before, index, { nodes }) {
  let at = 0;
  for (const step of lineTo(before, index)) {
    const { kind, fen } = before.nodes[step];
    const isSame = (/** @type {number} */ child) =>
      nodes[child].fen === fen && nodes[child].kind === kind;
    at = childrenOf(nodes[at]).find(isSame) ?? -1;
    if (at < 0) break;
  }
  return at;
}

/**
 * All that a screen is built from, as opposed to what it shows from move to move.
 * @param {Viewer} viewer
 */
function frameOf({ game: { nodes, opensAt, problems, solutions, ...rest }, describer }) {
  const hasDetails = !!rest.headers?.length || nodes.some((node) => node.bookmarks);
  return JSON.stringify([rest, hasDetails, describer.notation]);
}

/**
 * @param {Viewer} viewer
 * @param {Game} game
 * @param {number} index the node to show
 * @returns {string} what to say of it; nothing if the board has stayed where it was
 */
export function revise(viewer, game, index) {
  const { screen, game: before, index: left } = viewer;
  const frame = frameOf(viewer);
  const here = counterpart(before, left, game);
  viewer.game = game;
  viewer.index = index;
  if (!screen) return "";
  const { list, pane, boardPanel } = screen;
  const top = list?.element.scrollTop;
  if (list) {
    const unfolded = [...list.unfolded].map((node) => counterpart(before, node, game));
    list.unfolded.clear();
    for (const node of unfolded) list.unfolded.add(node);
    list.index = here;
    list.forget();
  }
  pane.index = -1;
  boardPanel.describer.game = game;
  viewer.autoplay(false);
  if (frame === frameOf(viewer)) viewer.refresh();
  else viewer.redraw();
  // A new list starts at its top, and WebKit scrolls an old one up while its rows are replaced.
  if (top) viewer.screen?.list?.element.scrollTo(0, top);
  if (index === here) return "";

  const { node, describer } = viewer;
  const old = before.nodes[left];
  const forward = index > 0 && (node.back ?? 0) === here;
  const move = forward ? node : counterpart(before, old.back ?? 0, game) === index && old;
  if (viewer.settings.smooth && move && move.kind === "move") {
    viewer.screen?.boardPanel.diagram.slide(move, forward);
  }
  return dotted(describer.action(node), describer.status(node));
}
