// Either board, with clicking and dragging. It offers only the moves that the server calls legal.

import { flatBoard } from "./flat-board.js";
import { pictureOf } from "./position.js";
import { t } from "./words.js";

const LEAST_DRAG_PX = 6;
// A piece waits this long on its new square for the server to agree.
const LONGEST_WAIT_MS = 4000;
/** @type {Record<string, string>} */
const CASTLED = { e1h1: "g1", e1a1: "c1", e8h8: "g8", e8a8: "c8" };

export class PlayableBoard {
  /** @type {any} */
  #state = null;
  /** @type {string | null} */
  #selected = null;
  /** @type {{x: number, y: number, isDrag: boolean, wasSelected: boolean} | null} */
  #press = null;
  /** @type {[string, string] | null} */
  #sent = null;
  #waiting = 0;
  #board;
  #host;
  #say;

  /**
   * @param {HTMLElement} host
   * @param {(text: string) => void} say
   * @param {(host: HTMLElement) => import("./position.js").Board} make
   */
  constructor(host, say, make = flatBoard) {
    this.#host = host;
    this.#say = say;
    this.#board = make(host);
    host.onpointerdown = (event) => this.#down(event);
    host.onpointermove = (event) => this.#move(event);
    host.onpointerup = (event) => this.#up(event);
    host.onpointercancel = () => this.#select(null);
    host.onclick = ({ detail, target }) => {
      const square = !detail && target instanceof HTMLElement && target.dataset.square;
      if (square) this.#choose(this.#meant(square)); // by keyboard
    };
  }

  /** @param {any} state */
  show(state) {
    const isNewPosition = state.fen !== this.#state?.fen;
    this.#state = state;
    if (isNewPosition || state.question) this.#sent = null;
    if (isNewPosition) this.#select(null);
    else this.#draw();
  }

  close() {
    clearTimeout(this.#waiting);
    this.#board.close();
  }

  /** @param {string | null} square */
  #targetsOf(square) {
    /** @type {string[]} */
    const moves = square && !this.#sent && isUsersTurn(this.#state) ? this.#state.legal_moves : [];
    return moves.filter((move) => move.slice(0, 2) === square).map((move) => move.slice(2, 4));
  }

  /**
   * Where the selected piece is meant to go: a king that is put on its rook castles.
   * @param {string | null} square
   */
  #meant(square) {
    const isKing = this.#selected && this.#state.board[this.#selected]?.[1] === "K";
    const castled = isKing && CASTLED[`${this.#selected}${square}`];
    return castled && this.#targetsOf(this.#selected).includes(castled) ? castled : square;
  }

  /** @param {PointerEvent} event */
  #squareAt(event) {
    return this.#meant(this.#board.squareAt(event, this.#targetsOf(this.#selected)));
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button !== 0 || !this.#state) return;
    const square = this.#squareAt(event);
    const wasSelected = square === this.#selected;
    this.#choose(square);
    if (!this.#selected) return;
    this.#press = { x: event.clientX, y: event.clientY, isDrag: false, wasSelected };
    this.#host.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (!press || !this.#selected) return;
    press.isDrag ||= Math.hypot(event.clientX - press.x, event.clientY - press.y) > LEAST_DRAG_PX;
    if (press.isDrag) this.#board.carry(this.#selected, event);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    this.#press = null;
    if (!press?.isDrag) return press?.wasSelected && this.#select(null);
    const square = this.#squareAt(event);
    if (square && this.#targetsOf(this.#selected).includes(square)) this.#choose(square);
    else this.#select(square === this.#selected ? square : null);
  }

  /** @param {string | null} square */
  #choose(square) {
    const from = this.#selected;
    if (from && square && this.#targetsOf(from).includes(square)) {
      this.#sent = [from, square];
      clearTimeout(this.#waiting);
      this.#waiting = setTimeout(() => {
        this.#sent = null;
        this.#draw();
      }, LONGEST_WAIT_MS);
      this.#say(t("say.move", { from, to: square }));
    }
    const isOwn = square && this.#state.board[square]?.[0] === this.#state.turn[0];
    this.#select(isOwn && !this.#sent && isUsersTurn(this.#state) ? square : null);
  }

  /** @param {string | null} square */
  #select(square) {
    this.#selected = square;
    this.#press = null;
    this.#draw();
  }

  #draw() {
    const picture = pictureOf(this.#state);
    picture.targets = this.#targetsOf(this.#selected);
    if (this.#selected) picture.tints[this.#selected] = "selected";
    if (this.#sent) {
      const [from, to] = this.#sent;
      const { [from]: piece, ...others } = picture.placement;
      picture.placement = { ...others, [to]: piece };
    }
    this.#board.show(picture);
  }
}

/** @param {any} state */
export function isUsersTurn({ status, mode, turn, human_side }) {
  return status === "in_progress" && (mode === "human_vs_human" || turn === human_side);
}
