// The parts that the panel and the printed report share.

import { el } from "/static/js/dom.js";

const STRONG = 7;
const WEAK = 4;

/** @param {number} value */
export const rounded = (value) => String(Number(value.toFixed(2)));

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
  const notes = [answer.difficulty, answer.hinted && "with a hint", answer.retaken && "second try"];
  const source = answer.reference_is_from_model ? " (by the model, unverified)" : "";
  return el(
    "details",
    { className: "viva-answer", open: isOpen },
    el("summary", {}, el("span", {}, `${index + 1}. ${answer.question}`), score(answer.score)),
    part(`You said (${notes.filter(Boolean).join(", ")})`, answer.answer),
    part("Feedback", answer.feedback),
    part(`Reference answer${source}`, answer.reference_answer),
  );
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
      ` out of 10, over ${count} ${count === 1 ? "answer" : "answers"}`,
    ),
    listed("Strengths", viva.strengths),
    listed("To revise", viva.to_revise),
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
