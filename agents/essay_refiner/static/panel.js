// The essay, and every draft with its critique and what changed.

import { el } from "/static/js/dom.js";
import { t } from "./words.js";

/**
 * @typedef {object} Version
 * @property {string} text
 * @property {{approved: boolean, findings: string[]} | null} critique
 * @property {["kept" | "removed" | "added", string][] | null} changes
 */

const TAGS = /** @type {const} */ ({ kept: "span", removed: "del", added: "ins" });

/**
 * @param {Version} version
 * @param {number} index
 */
function draft({ text, critique, changes }, index) {
  const verdict = critique
    ? critique.approved
      ? t("approved")
      : t("not_approved")
    : t("not_judged");
  const badge = el("span", { className: critique?.approved ? "badge" : "badge warm" }, verdict);
  const runs = changes?.map(([kind, words]) => el(TAGS[kind], {}, words)) ?? [text];
  return el(
    "details",
    { className: "row" },
    el("summary", {}, el("strong", {}, t("draft", { number: index + 1 })), badge),
    critique &&
      el("p", { className: "muted" }, t("critic", { findings: critique.findings.join(" ") })),
    el("p", { className: "essay-text" }, ...runs),
  );
}

/** @type {import("/static/js/stage.js").Render} */
export function render({ state }) {
  if (!state?.topic) return [el("p", { className: "muted" }, t("empty"))];
  return [
    el("h3", { className: "essay-topic" }, state.topic),
    el("p", { className: "essay-text" }, state.essay ?? t("no_draft")),
    ...state.versions.map(draft),
  ];
}
