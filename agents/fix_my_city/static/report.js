// A filed report as a resident sees it. Its owner can also comment on it and reopen it.

import { api } from "/static/js/api.js";
import { el, facts, moment } from "/static/js/dom.js";
import { field, form, outcomeLine, photo, timeline } from "./controls.js";
import { badge, label, noticed, title } from "./labels.js";

/**
 * @param {any} report
 * @returns {HTMLElement}
 */
export function reportCard(report) {
  const card = el(
    "article",
    { className: "city-card" },
    el("div", { className: "spread" }, el("h2", {}, title(report)), badge(report.status)),
    report.description && el("p", { className: "city-words" }, report.description),
    ...(report.photos ?? []).map((/** @type {string} */ id) => photo(id)),
    facts(
      /** @type {[string, string][]} */ (
        [
          ["Reference", report.reference],
          ["Noticed", noticed(report)],
          ["Contact", report.user_contact],
          ["Reported by", report.voices > 1 && `${report.voices} people`],
          ["Merged", report.is_merged && "It follows another report of the same problem."],
        ].filter(([, value]) => value)
      ),
    ),
    timeline([{ at: report.filed_at, what: "Filed" }, ...report.updates.map(step)]),
    report.is_own && ownerForm(report, (changed) => card.replaceWith(reportCard(changed))),
  );
  return card;
}

/** @param {{at: string, status: string | null, note: string | null, is_from_staff: boolean}} update */
function step({ at, status, note, is_from_staff: isFromStaff }) {
  if (status) return { at, what: status === "open" ? "Reopened" : label(status) };
  return { at, note, what: isFromStaff ? "Note from the city" : "Your comment" };
}

/**
 * @param {any} report
 * @param {(changed: object) => void} onChange
 */
function ownerForm(report, onChange) {
  const words = el("textarea", { rows: 2, required: true });
  const outcome = outcomeLine();
  const add = el("button", {}, "Add comment");
  const reopen = el("button", { type: "button" }, "Not fixed: reopen it");
  /**
   * @param {string} deed
   * @param {HTMLButtonElement} button
   */
  const post = (deed, button) =>
    outcome.attempt(async () => {
      const path = `/v1/complaints/${report.reference}/${deed}`;
      onChange(await api(path, "POST", { text: words.value }));
    }, button);
  reopen.onclick = () => post("reopen", reopen);
  const isDone = ["resolved", "closed"].includes(report.status);
  return form(
    "city-stack",
    () => post("comments", add),
    field("Tell the city more", words),
    outcome.line,
    el("div", { className: "city-actions" }, add, isDone && reopen),
  );
}

/** @param {any[]} reports each links to its tracking page */
export function reportList(reports) {
  const rows = reports.map((report) =>
    el(
      "li",
      {},
      el(
        "a",
        { className: "row city-link", href: `/track#${report.reference}` },
        el("div", { className: "spread" }, el("strong", {}, title(report)), badge(report.status)),
        el(
          "p",
          { className: "city-excerpt" },
          report.description ?? "You added your voice to this.",
        ),
        el("small", {}, `Reference ${report.reference} · filed ${moment(report.filed_at)}`),
      ),
    ),
  );
  return el("ul", { className: "rows" }, ...rows);
}
