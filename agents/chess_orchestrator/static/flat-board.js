// The board in two dimensions: a button for each square, under the pieces and arrows.

import { el } from "/static/js/dom.js";
import { drawing, svg } from "./flat-pieces.js";
import { arrowOutline, cell, pieceName, rearrange, SQUARES, squareIn } from "./position.js";

const FADE_MS = 260;

/** @type {Record<string, number>} */
const KEY_STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -8, ArrowDown: 8 };

/**
 * @param {HTMLElement} host
 * @returns {import("./position.js").Board}
 */
export function flatBoard(host) {
  const buttons = SQUARES.map((_, index) => el("button", { tabIndex: index === 52 ? 0 : -1 }));
  const pieces = el("div", { className: "chess-men", ariaHidden: "true" });
  const arrows = svg("svg", { class: "chess-arrows", viewBox: "0 0 8 8", "aria-hidden": "true" });
  const board = el("div", { className: "chess-flat" }, ...buttons, pieces, arrows);
  /** @type {Map<string, {piece: string, shape: SVGElement}>} */
  const men = new Map();
  let isFlipped = false;

  board.addEventListener("keydown", (event) => {
    if (!KEY_STEPS[event.key]) return;
    event.preventDefault();
    const focused = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    buttons[focused + KEY_STEPS[event.key]]?.focus();
  });
  host.append(board);

  /** @param {import("./position.js").Picture} picture */
  function showSquares({ placement, tints, targets }) {
    for (const [index, button] of buttons.entries()) {
      const square = SQUARES[isFlipped ? 63 - index : index];
      const piece = placement[square];
      const { column, row } = cell(square);
      const target = targets.includes(square) && (piece ? "capture" : "target");
      const marks = [(column + row) % 2 ? "dark" : "light", tints[square], target];
      button.className = marks.filter(Boolean).join(" ");
      button.ariaLabel = piece ? `${square}, ${pieceName(piece)}` : square;
      button.dataset.square = square;
      button.replaceChildren(
        el("small", { className: "rank" }, index % 8 === 0 && square[1]),
        el("small", { className: "file" }, index >= 56 && square[0]),
      );
    }
  }

  /** @param {import("./position.js").Placement} placement */
  function showPieces(placement) {
    const gone = rearrange(men, placement, (piece) => ({ piece, shape: drawing(piece) }));
    for (const { shape } of gone) {
      shape.classList.add("taken");
      setTimeout(() => shape.remove(), FADE_MS);
    }
    for (const [square, { shape }] of men) {
      const { column, row } = cell(square);
      shape.classList.remove("carried");
      place(shape, isFlipped ? 7 - column : column, isFlipped ? 7 - row : row);
      if (!shape.isConnected) pieces.append(shape);
    }
  }

  /** @param {import("./position.js").Pointer} pointer */
  function cellAt({ clientX, clientY }) {
    const { left, top, width } = board.getBoundingClientRect();
    return [(8 * (clientX - left)) / width, (8 * (clientY - top)) / width];
  }

  return {
    show(picture) {
      isFlipped = picture.isFlipped;
      showSquares(picture);
      showPieces(picture.placement);
      arrows.classList.toggle("flipped", isFlipped);
      arrows.replaceChildren(
        ...picture.arrows.map(({ move, kind }) =>
          svg("polygon", { class: kind, points: arrowOutline(move).join(" ") }),
        ),
      );
    },
    squareAt(pointer) {
      const [column, row] = cellAt(pointer);
      return isFlipped ? squareIn(8 - column, 8 - row) : squareIn(column, row);
    },
    carry(square, pointer) {
      const shape = men.get(square)?.shape;
      const [column, row] = cellAt(pointer).map((at) => Math.min(Math.max(at - 0.5, 0), 7));
      shape?.classList.add("carried");
      if (shape) place(shape, column, row);
    },
    close: () => board.remove(),
  };
}

/**
 * @param {SVGElement} shape
 * @param {number} column
 * @param {number} row
 */
function place(shape, column, row) {
  shape.style.translate = `${100 * column}% ${100 * row}%`;
}
