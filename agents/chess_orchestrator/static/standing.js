// What stands around a board: whose turn it is, the open question, the players and the moves.

import { el } from "/static/js/dom.js";
import { drawing } from "./flat-pieces.js";
import { isUsersTurn } from "./playable-board.js";
import { inSentence } from "./position.js";
import { t } from "./words.js";

const MOST_CHOICE_BUTTONS = 6;

/** @type {Record<string, number>} */
const WORTH = { K: 0, Q: 9, R: 5, B: 3, N: 3, P: 1 };

/** @param {any} state */
function headline(state) {
  if (state.ending) return state.ending.words;
  const check = state.check ? `${t("standing.check")} ` : "";
  if (state.mode === "human_vs_human")
    return check + t("standing.to_move", { side: t(`side.${state.turn}`) });
  return check + (isUsersTurn(state) ? t("standing.yours") : t("standing.computers"));
}

/**
 * @param {any} state
 * @returns {[string, string][]} each button's label, and what it says
 */
function answers(state) {
  if (state.ending && !state.question) {
    const keys = state.can_play_on ? ["say.play_on", "say.again"] : ["say.again"];
    return keys.map((key) => [t(key), t(key)]);
  }
  if (!state.question)
    return isUsersTurn(state) ? [] : [[t("standing.move_now"), t("say.computer")]];
  /** @type {{about: string, moves: string[]}} */
  const { about, moves } = state.question;
  if (about !== "move" || moves.length === 1)
    return [t("say.agree"), t("say.decline")].map((word) => [word, word]);
  if (moves.length > MOST_CHOICE_BUTTONS) return [];
  const isOneSquare = new Set(moves.map((move) => move.slice(0, 4))).size === 1;
  return moves.map((move) => {
    const kind = move[4] && `kind.${move[4].toUpperCase()}`;
    const squares = t("say.move", { from: move.slice(0, 2), to: move.slice(2, 4) });
    const words = isOneSquare ? t(kind) : `${squares} ${kind ? inSentence(kind) : ""}`.trim();
    return [words, words];
  });
}

/**
 * @param {any} state
 * @param {(text: string) => void} say
 */
export function prompt(state, say) {
  const buttons = answers(state).map(([label, text]) =>
    el("button", { onclick: () => say(text) }, label),
  );
  const kind = state.question
    ? "asking"
    : state.ending
      ? "over"
      : isUsersTurn(state)
        ? ""
        : "waiting";
  return el(
    "div",
    { className: `chess-prompt ${kind}` },
    el("p", {}, state.question?.words ?? headline(state)),
    el("div", {}, ...buttons),
  );
}

/**
 * @param {any} state
 * @param {string} side
 * @param {HTMLElement} clock
 */
export function player(state, side, clock) {
  const isUser = state.human_side === side;
  const role = isUser
    ? t("standing.you")
    : t("standing.computer", { level: inSentence(`level.${state.level}`) });
  /** @type {string[]} */
  const taken = state[side === "white" ? "captured_black" : "captured_white"];
  const lead = Object.values(state.board).reduce(
    (sum, piece) => sum + WORTH[piece[1]] * (piece[0] === side[0] ? 1 : -1),
    0,
  );
  const pieces = taken.toSorted((one, other) => WORTH[other[1]] - WORTH[one[1]]).map(drawing);
  const isSeated = state.mode === "human_vs_ai" && !(state.ending && state.players[side]);
  const name = isSeated ? role : (state.players[side] ?? t(`side.${side}`));
  const hasMove = state.turn === side && !state.ending;
  return el(
    "div",
    { className: `chess-player ${side}${hasMove ? " to-move" : ""}` },
    el("strong", {}, name),
    el(
      "span",
      { role: "group", ariaLabel: t("standing.captured", { side: inSentence(`side.${side}`) }) },
      ...pieces,
    ),
    lead > 0 && el("small", { className: "muted" }, `+${lead}`),
    clock,
  );
}

/** @param {any} state */
export function moveRows(state) {
  /** @type {string[]} */
  const moves = state.move_history[0]?.piece[0] === "b" ? ["…", ...state.san] : state.san;
  const first = state.fullmove_number - Math.floor(moves.length / 2);
  const cell = (/** @type {number} */ index) =>
    el("span", { className: index === moves.length - 1 ? "latest" : "" }, moves[index]);
  const rows = Array.from({ length: Math.ceil(moves.length / 2) }, (_, row) =>
    el("li", {}, el("small", {}, `${first + row}.`), cell(2 * row), cell(2 * row + 1)),
  );
  if (state.result) rows.push(el("li", { className: "note" }, state.result));
  return rows.length ? rows : [el("li", { className: "note" }, t("standing.no_moves"))];
}
