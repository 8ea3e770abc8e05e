// The parts that the panel and the printed report share.

import { el } from "/static/js/dom.js";
import { locale } from "/static/js/words.js";
import { t } from "./words.js";

export const STRONG = 7;
const WEAK = 4;

/** @param {number} value */
export const rounded = (value) => Number(value.toFixed(2)).toLocaleString(locale());

/** @param {number} value */
export function score(value) {
  const band = value >= STRONG ? "strong" : value > WEAK ? "fair" : "weak";
  return el("span", { className: `viva-score viva-${band}` }, `${rounded(value)}/10`);
}

/**
 * @param {any} answer
 * @param {number} index
 * @param {boolean} isOpen
 */
export function markedAnswer(answer, index, isOpen) {
  const notes = [
    t(`difficulty.${answer.difficulty}`),
    answer.hinted && t("marks.hinted"),
    answer.retaken && t("marks.retaken"),
    answer.probed && t("marks.probed"),
  ];
  const source = answer.reference_is_from_model ? "marks.models_reference" : "marks.reference";
  return el(
    "details",
    { className: "viva-answer", open: isOpen },
    el("summary", {}, el("span", {}, `${index + 1}. ${answer.question}`), score(answer.score)),
    part(t("marks.you_said", { notes: notes.filter(Boolean).join(", ") }), answer.answer),
    part(t("marks.feedback"), answer.feedback),
    part(t(source), answer.reference_answer),
    answer.missed?.length > 0 && part(t("marks.missed"), answer.missed.join(", ")),
    answer.passage && part(t("marks.passage"), answer.passage),
    whoseMark(answer),
  );
}

/** @param {any} answer one of an older report has neither field */
function whoseMark({ examiners_score: first, is_sure }) {
  const words = typeof first === "number" ? t("marks.own", { first }) : t("marks.unsure");
  const isNoted = typeof first === "number" || is_sure === false;
  return isNoted && el("p", {}, el("span", { className: "badge warm" }, words));
}

/** @param {any} viva */
export function result(viva) {
  const count = viva.answers.length;
  return el(
    "div",
    { className: "viva-result" },
    el(
      "p",
      {},
      el("strong", { className: "viva-average" }, rounded(viva.average)),
      ` ${t("marks.over", { count })}`,
    ),
    listed(t("marks.strengths"), viva.strengths),
    listed(t("marks.to_revise"), viva.to_revise),
  );
}

/** @param {any} viva */
export function heading(viva) {
  const about = [viva.subject !== viva.title && viva.subject, viva.level].filter(Boolean);
  return el(
    "div",
    {},
    el("h3", { className: "viva-title" }, viva.title),
    el("p", { className: "muted" }, about.join(" · ")),
  );
}

/**
 * @param {string} name
 * @param {string} words
 */
function part(name, words) {
  return el("p", {}, el("small", { className: "muted" }, name), words);
}

/**
 * @param {string} name
 * @param {string[]} items
 */
function listed(name, items) {
  const list = el("ul", {}, ...items.map((item) => el("li", {}, item)));
  return items.length > 0 && el("div", {}, el("h4", {}, name), list);
}
