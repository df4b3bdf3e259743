/** A ready-made view, as `qifu render -o OUT.json` writes it. */
export interface QifuView {
  qifu: "view";
  version: number;
  art: object;
  games: object[];
}

export interface QifuMoveDetail {
  /** Steps from the start. */
  ply: number;
  /** The FEN or SFEN. */
  position: string;
  /** The node's index in the view. */
  node: number;
  /** The move, in the notation that is shown. */
  text: string;
}

export interface QifuSolveDetail {
  /** Whether the reader's move was right. */
  correct: boolean;
  /** Whether it was the last that the reader had to find. */
  solved: boolean;
}

/** An arrow or, without `from`, a marked square. A square is `row × 9 + column`, from the top left. */
export interface QifuShape {
  from?: number;
  to: number;
  color?: "green" | "red" | "blue" | "yellow";
}

/** A piece's move or, without `from`, a drop. */
export interface QifuMove {
  from?: number;
  to: number;
  /** The piece as FEN or SFEN writes it, such as `C` or `+p`. */
  piece: string;
  promotes: boolean;
}

export interface QifuPlayDetail extends QifuMove {
  /** The node that was on the board. */
  node: number;
  /** The move in ICCS or USI. Only without an `editor`. */
  move?: string;
  /** The move, in the notation that is shown. Only without an `editor`. */
  text?: string;
}

export interface QifuDrawDetail extends QifuShape {
  /** The node that is on the board. */
  node: number;
  color: NonNullable<QifuShape["color"]>;
}

/** A page's own rules for edit mode. */
export interface QifuEditor {
  /** The moves to offer at a node of the view. */
  moves(node: number): QifuMove[] | Promise<QifuMove[]>;
  /** Whether either side's piece may go anywhere. */
  free: boolean;
}

/** What a key or a button does. */
export type QifuCommand =
  | "next"
  | "back"
  | "start"
  | "end"
  | "next-branch"
  | "previous-branch"
  | "next-variation"
  | "previous-variation"
  | "main-line"
  | "autoplay"
  | "flip"
  | "notation"
  | "scroll-down"
  | "scroll-up"
  | "next-game"
  | "previous-game"
  | "take-back"
  | "clear"
  | "copy";

/** `<qifu-board>`. Importing this module defines it. */
export interface QifuBoard extends HTMLElement {
  /** Resolves, and never rejects, once the current source's board or message is shown. */
  readonly ready: Promise<void>;
  /** The FEN or SFEN on the board. */
  readonly position: string;
  /** Steps from the start. */
  readonly ply: number;
  /** The index in the view of the node on the board. */
  readonly node: number;
  /** Whether the second player sits at the bottom. Setting it sets the `flip` attribute. */
  flipped: boolean;
  /** The name of the notation that is shown. Setting it sets the `notation` attribute. */
  notation: string;
  /** Arrows and marks that are drawn with the record's, until others are set. */
  shapes: QifuShape[];
  /** The message that is shown above the board, if there is one. */
  readonly error: string | null;
  /** The view that is shown. Setting one replaces the source. */
  view: QifuView | null;
  /** With one, edit mode plays nothing itself: the page answers its events by setting `view`. */
  editor: QifuEditor | null;
  next(): void;
  back(): void;
  toStart(): void;
  toEnd(): void;
  flip(): void;
  /** Goes to a node of the view. False if there is no such node, or a problem is being solved. */
  goTo(node: number): boolean;
  /** Does what a key or a button does. False if it does not apply here. */
  run(command: QifuCommand): boolean;
}

declare global {
  interface HTMLElementTagNameMap {
    "qifu-board": QifuBoard;
  }

  interface GlobalEventHandlersEventMap {
    "qifu-move": CustomEvent<QifuMoveDetail>;
    "qifu-solve": CustomEvent<QifuSolveDetail>;
    "qifu-play": CustomEvent<QifuPlayDetail>;
    "qifu-draw": CustomEvent<QifuDrawDetail>;
  }
}
