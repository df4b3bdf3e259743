// Splits a FEN or SFEN into what stands where.

/**
 * @typedef {object} Position
 * @property {string[]} squares each square's piece, or ""
 * @property {Record<string, number>} hands how many of each piece are held
 * @property {number} turn
 */

/**
 * @param {string} fen
 * @returns {Position}
 */
export function split(fen) {
  const [board, turn, held = ""] = fen.split(" ");
  const squares = (board.match(/\+?[a-z]|\d/gi) ?? []).flatMap((character) =>
    Number(character) ? Array(Number(character)).fill("") : character,
  );
  /** @type {Record<string, number>} */
  const hands = {};
  for (const [, count, letter] of held.matchAll(/(\d*)([a-z])/gi)) hands[letter] = +count || 1;
  // "b" is the first player in shogi's nine rows, and the second in xiangqi's ten.
  return { squares, hands, turn: Number((turn === "b") === squares.length > 81) };
}

/**
 * The side that owns a piece.
 * @param {string} letter
 */
export const sideOf = (letter) => Number(letter !== letter.toUpperCase());
