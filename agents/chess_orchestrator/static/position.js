// Squares, pieces, and what a board is asked to show. The rules are all on the server.

import { t } from "./words.js";

/**
 * @typedef {Record<string, string>} Placement such as `{e1: "wK"}`
 *
 * @typedef {object} Picture
 * @property {Placement} placement
 * @property {boolean} isFlipped
 * @property {Record<string, "last" | "selected" | "check">} tints
 * @property {string[]} targets where the selected piece can go
 * @property {{move: string, kind: "choice" | "hint"}[]} arrows
 *
 * @typedef {{clientX: number, clientY: number}} Pointer
 *
 * @typedef {object} Board
 * @property {(picture: Picture) => void} show
 * @property {(pointer: Pointer, prefers?: string[]) => string | null} squareAt
 * @property {(square: string, pointer: Pointer) => void} carry
 * @property {() => void} close
 */

export const FILES = "abcdefgh";
export const SQUARES = [..."87654321"].flatMap((rank) => [...FILES].map((file) => file + rank));

/**
 * A name as it is written inside a sentence; German nouns keep their capitals.
 * @param {string} key
 */
export function inSentence(key) {
  return t("language") === "en" ? t(key).toLowerCase() : t(key);
}

/** @param {string} piece */
export function pieceName(piece) {
  const side = inSentence(piece[0] === "w" ? "side.white" : "side.black");
  return t("piece", { side, kind: inSentence(`kind.${piece[1]}`) });
}

/**
 * From a8, as White sees the board.
 * @param {string} square
 */
export function cell(square) {
  return { column: FILES.indexOf(square[0]), row: 8 - Number(square[1]) };
}

/**
 * @param {number} column
 * @param {number} row
 */
export function squareIn(column, row) {
  const isOnBoard = Math.min(column, row) >= 0 && Math.max(column, row) < 8;
  return isOnBoard ? SQUARES[8 * Math.floor(row) + Math.floor(column)] : null;
}

/**
 * @param {any} state
 * @returns {Picture}
 */
export function pictureOf(state) {
  const { last_move: last, check, question, hint } = state;
  /** @type {string[]} */
  const choices = question?.moves.map((/** @type {string} */ move) => move.slice(0, 4)) ?? [];
  /** @type {Picture["arrows"]} */
  const arrows = [...new Set(choices)].map((move) => ({ move, kind: "choice" }));
  return {
    placement: state.board,
    isFlipped: (state.human_side === "black") !== state.flipped,
    tints: {
      ...(last && { [last.from]: "last", [last.to]: "last" }),
      ...(check && { [check]: "check" }),
    },
    targets: [],
    arrows: hint && !question ? [{ move: hint, kind: "hint" }] : arrows,
  };
}

/**
 * Follows each piece to its new square, so that castling and undoing are animated like any move.
 * @template {{piece: string}} Man
 * @param {Map<string, Man>} men by square, which this brings up to date
 * @param {Placement} placement
 * @param {(piece: string, square: string) => Man} create
 * @returns {Man[]} those that have left the board
 */
export function rearrange(men, placement, create) {
  const loose = [...men].filter(([square, man]) => placement[square] !== man.piece);
  for (const [square] of loose) men.delete(square);
  for (const [square, piece] of Object.entries(placement)) {
    if (men.has(square)) continue;
    loose.sort(([one], [other]) => distance(one, square) - distance(other, square));
    const nearest = loose.findIndex(([, man]) => man.piece === piece);
    men.set(square, nearest < 0 ? create(piece, square) : loose.splice(nearest, 1)[0][1]);
  }
  return loose.map(([, man]) => man);
}

/**
 * @param {string} one
 * @param {string} other
 */
function distance(one, other) {
  return Math.hypot(cell(one).column - cell(other).column, cell(one).row - cell(other).row);
}

/**
 * An arrow's outline, in squares from the corner of a8.
 * @param {string} move
 * @returns {[number, number][]}
 */
export function arrowOutline(move) {
  const [from, to] = [cell(move.slice(0, 2)), cell(move.slice(2, 4))];
  const length = distance(move.slice(0, 2), move.slice(2, 4));
  const [x, y] = [(to.column - from.column) / length, (to.row - from.row) / length];
  const neck = length - 0.48;
  const side = [
    [0.28, 0.085],
    [neck, 0.085],
    [neck, 0.25],
  ];
  const outline = [...side, [length - 0.04, 0], ...side.map(([a, b]) => [a, -b]).reverse()];
  return outline.map(([along, across]) => [
    from.column + 0.5 + along * x - across * y,
    from.row + 0.5 + along * y + across * x,
  ]);
}
