// The `history` attribute: the game and the move, kept in the address's fragment.

/** The numbers that the address holds; NaN for those that it lacks. */
export function readAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [game, move, node] = ["game", "move", "node"].map((name) =>
    Number.parseInt(fields.get(name) ?? "", 10),
  );
  return { game, move, node };
}

/**
 * A move of the main line is kept by its number, and one of a variation by its node.
 * @param {number} game
 * @param {"move" | "node"} name
 * @param {number} value
 */
export function writeAddress(game, name, value) {
  try {
    history.replaceState(
      history.state,
      "",
      `${location.href.split("#")[0]}#game=${game}&${name}=${value}`,
    );
  } catch {
    // Safari refuses more than a hundred changes in ten seconds, as when a key is held down.
  }
}
