// From the data of `SSHACK.board.addKif` to the attributes of <qifu-board>.

/**
 * @typedef {{ S?: string[], G?: string[] }} Sides
 *
 * @typedef {object} BoardData
 * @property {Sides} [onBoard]
 * @property {Sides} [onHand]
 * @property {string[]} [moves]
 * @property {string} [initialComment]
 * @property {string} [caption]
 * @property {string} [markerAt] CSS classes for a file and a rank: `c2 r4`
 * @property {number | boolean} [smooth]
 * @property {number | boolean} [mysteryMoves]
 * @property {number | string} [tesuu]
 */

/** What the old data file puts above a board that has no caption: that program's name. */
const NO_CAPTION = /^JSShogiBoard\S*$/;

/**
 * These texts were HTML, so their entities stand for characters.
 * @param {string | undefined} html
 */
function unescaped(html) {
  // Only the entity is parsed, so no markup can come of it.
  const decoded = (/** @type {string} */ entity) =>
    new DOMParser().parseFromString(`<body>${entity}`, "text/html").body.textContent ?? entity;
  return html?.toString().replace(/&#?\w+;/g, decoded);
}

/**
 * @param {BoardData} data
 * @returns {Record<string, string | undefined>}
 */
export function attributesOf(data) {
  const { onBoard, onHand, moves } = data;
  const caption = unescaped(data.caption);
  const square = ["c", "r"].map(
    (axis) => new RegExp(`\\b${axis}([1-9])`).exec(`${data.markerAt}`)?.[1],
  );
  return {
    // Unlike the snippet's parameters, `onBoard` replaces both sides.
    sOnBoard: onBoard && `${onBoard.S ?? ""}`,
    gOnBoard: onBoard && `${onBoard.G ?? ""}`,
    sOnHand: onHand?.S?.toString(),
    gOnHand: onHand?.G?.toString(),
    markerAt: square.every(Boolean) ? square.join("") : undefined,
    moves: moves?.length ? JSON.stringify(moves) : undefined,
    comment: unescaped(data.initialComment),
    caption: caption && !NO_CAPTION.test(caption) ? caption : undefined,
    smooth: Number(data.smooth) ? "1" : undefined,
    mysteryMoves: Number(data.mysteryMoves) ? "1" : undefined,
    tesuu: data.tesuu?.toString(),
  };
}
