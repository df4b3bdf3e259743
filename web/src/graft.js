// A game with a reader's move or drawing added. The record's nodes keep their indexes.

import { childrenOf } from "./revise.js";

/** @import { Arrow, Game, GameNode } from "./view.js" */

/**
 * Adds a move after a node, as the last node of the game.
 * @param {Game} game
 * @param {number} back
 * @param {GameNode} move
 * @returns {Game}
 */
export function withMove(game, back, move) {
  const nodes = game.nodes.map((node) => ({ ...node }));
  const parent = nodes[back];
  const others = childrenOf(parent);
  const index = nodes.push({ ...move, back, ply: parent.ply + 1, own: true }) - 1;
  if (others.length) parent.choices = [...others, index];
  else parent.next = index;
  // The header's result stays with the record's last move.
  if (back === nodes[0].end && !parent.own && !game.problems?.length) parent.result ??= game.result;
  link(nodes);
  return { ...game, nodes };
}

/**
 * Adds a shape, or takes it away if it is there. One in another colour gives way to it.
 * @param {Game} game
 * @param {number} index
 * @param {Arrow} shape
 * @returns {Game}
 */
export function withShape(game, index, shape) {
  const nodes = [...game.nodes];
  const { shapes = [] } = nodes[index];
  const old = shapes.find(({ from, to }) => from === shape.from && to === shape.to);
  const others = shapes.filter((other) => other !== old);
  nodes[index] = {
    ...nodes[index],
    shapes: old?.color === shape.color ? others : [...others, shape],
  };
  return { ...game, nodes };
}

/**
 * Works out where the buttons lead, as docs/view-json.md has it. A node comes after its parent.
 * @param {GameNode[]} nodes
 */
export function link(nodes) {
  /** The alternative to the first move of each node's variation. @type {(number | undefined)[]} */
  const following = [];
  nodes.forEach((parent, back) => {
    childrenOf(parent).forEach((index, place, all) => {
      const node = nodes[index];
      following[index] = place ? all[place + 1] : following[back];
      node.nextVariation = all[place + 1] ?? following[index];
      node.previousVariation = place ? all[place - 1] : parent.previousVariation;
      node.previousBranch = parent.choices ? back : parent.previousBranch;
    });
  });
  for (const node of [...nodes].reverse()) {
    if (!node.next) continue;
    const next = nodes[node.next];
    node.end = next.end ?? node.next;
    node.nextBranch = next.choices ? node.next : next.nextBranch;
  }
}
