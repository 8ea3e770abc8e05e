// The engine's view of a game: a graph of who stood better, and the moves where it turned.

import { el } from "/static/js/dom.js";
import { t } from "./words.js";

// As on the server: a lead of this many hundredths of a pawn makes the odds of winning e to 1.
const SCALE = 270;
/** @type {Record<string, string>} */
const MARKS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/**
 * Such as "12… Nf6??".
 * @param {any} point
 */
function written({ number, side, played, grade }) {
  return `${number}${side === "white" ? "." : "…"} ${played.san}${MARKS[grade]}`;
}

/**
 * @param {any} review
 * @param {any} shown the turning point that is on the board
 * @param {(point: any) => void} choose
 */
export function reviewOf({ scores, turning_points: points }, shown, choose) {
  const x = (/** @type {number} */ ply) => `${(100 * ply) / (scores.length - 1)}%`;
  const y = (/** @type {number} */ ply) => `${100 / (1 + Math.exp(scores[ply] / SCALE))}%`;
  const white = el("div");
  const edge = [...scores.keys()].map((ply) => `${x(ply)} ${y(ply)}`);
  white.style.clipPath = `polygon(0 100%, ${edge.join(", ")}, 100% 100%)`;
  const graph = el(
    "div",
    { className: "chess-graph", role: "img", ariaLabel: t("review.graph") },
    white,
  );
  const list = el("div", { role: "group", ariaLabel: t("review.title") });
  for (const point of points) {
    const isShown = point.ply === shown?.ply;
    const onclick = () => choose(isShown ? null : point);
    const dot = el("i", { className: `${point.grade}${isShown ? " shown" : ""}`, onclick });
    Object.assign(dot.style, { left: x(point.ply + 1), top: y(point.ply + 1) });
    graph.append(dot);
    list.append(
      el(
        "button",
        { onclick, ariaPressed: String(isShown), title: t(`review.${point.grade}`) },
        el("strong", { className: point.grade }, written(point)),
        el("small", {}, t("review.better", { move: point.better.san })),
      ),
    );
  }
  return [graph, points.length ? list : el("p", { className: "muted" }, t("review.none"))];
}

/**
 * The state for a board that shows the position before a turning point, and the better move.
 * @param {any} state
 * @param {any} point
 */
export function stateAt(state, point) {
  const { uci } = point.played;
  return {
    ...state,
    board: point.board,
    fen: `before ${point.ply}`,
    status: "finished",
    last_move: { from: uci.slice(0, 2), to: uci.slice(2, 4) },
    hint: point.better.uci,
    check: null,
    question: null,
  };
}

/**
 * @param {any} point
 * @param {(text: string) => void} say
 * @param {() => void} back
 */
export function promptAt(point, say, back) {
  const tryAgain = () =>
    say(t("say.play_from", { number: point.number, side: t(`side.${point.side}`) }));
  return el(
    "div",
    { className: "chess-prompt asking" },
    el("p", {}, t("review.before", { played: written(point), better: point.better.san })),
    el(
      "div",
      {},
      el("button", { onclick: tryAgain }, t("review.try")),
      el("button", { onclick: back }, t("review.back")),
    ),
  );
}
