// A filed report as a resident sees it. Whoever filed or joined it can also act on it.

import { api } from "/static/js/api.js";
import { el, facts, moment } from "/static/js/dom.js";
import { field, form, outcomeLine, photo, timeline } from "./controls.js";
import { badge, label, noticed, title } from "./labels.js";
import { t } from "./words.js";

/**
 * @param {any} report
 * @returns {HTMLElement}
 */
export function reportCard(report) {
  const onChange = (/** @type {object} */ changed) => card.replaceWith(reportCard(changed));
  const card = el(
    "article",
    { className: "city-card" },
    el("div", { className: "spread" }, el("h2", {}, title(report)), badge(report.status)),
    report.description && el("p", { className: "city-words" }, report.description),
    ...(report.photos ?? []).map((/** @type {string} */ id) => photo(id)),
    facts(
      /** @type {[string, string][]} */ (
        [
          [t("report.reference"), report.reference],
          [t("report.noticed"), noticed(report)],
          ...Object.entries(report.answers ?? {}),
          [t("report.contact"), report.user_contact],
          [
            t("report.reported_by"),
            report.voices > 1 && t("report.people", { count: report.voices }),
          ],
          [t("report.merged"), report.is_merged && t("report.follows")],
        ].filter(([, value]) => value)
      ),
    ),
    timeline([{ at: report.filed_at, what: t("report.filed") }, ...report.updates.map(step)]),
    report.is_followed && commentForm(report, onChange),
    report.is_followed && updatesForm(report, onChange),
  );
  return card;
}

/** @param {{at: string, status: string | null, note: string | null, is_from_staff: boolean}} update */
function step({ at, status, note, is_from_staff: isFromStaff }) {
  if (status) return { at, what: status === "open" ? t("report.reopened") : label(status) };
  return { at, note, what: t(isFromStaff ? "report.city_note" : "report.own_comment") };
}

/**
 * @param {any} report
 * @param {(changed: object) => void} onChange
 */
function commentForm(report, onChange) {
  const words = el("textarea", { rows: 2, required: true });
  const outcome = outcomeLine();
  const add = el("button", {}, t("report.comment"));
  const reopen = el("button", { type: "button" }, t("report.reopen"));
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
    field(t("report.tell_more"), words),
    outcome.line,
    el("div", { className: "city-actions" }, add, isDone && reopen),
  );
}

/**
 * @param {any} report
 * @param {(changed: object) => void} onChange
 */
function updatesForm(report, onChange) {
  if (!report.can_mail) return el("small", { className: "muted" }, t("updates.none"));
  const { updates_to: email, is_confirmed: isConfirmed } = report;
  const address = el("input", { type: "email", required: true, autocomplete: "email" });
  const button = el("button", {}, email ? t("updates.stop") : t("updates.ask"));
  const outcome = outcomeLine();
  const path = `/v1/complaints/${report.reference}/updates`;
  const send = () =>
    email
      ? api(path, "DELETE")
      : api(path, "PUT", { email: address.value }, { 400: t("invalid.updates_to") });
  const standing = isConfirmed ? t("updates.sending", { email }) : t("updates.waiting", { email });
  return form(
    "city-stack",
    () => outcome.attempt(async () => onChange(await send()), button),
    email && el("p", { className: "city-outcome" }, standing),
    el(
      "div",
      { className: "city-inline" },
      !email && field(t("field.updates_to"), address),
      button,
    ),
    outcome.line,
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
        el("p", { className: "city-excerpt" }, report.description ?? t("report.joined")),
        el(
          "small",
          {},
          t("report.line", { reference: report.reference, when: moment(report.filed_at) }),
        ),
      ),
    ),
  );
  return el("ul", { className: "rows" }, ...rows);
}
