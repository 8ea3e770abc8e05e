// The reports that this browser has filed, in any conversation.

import { api } from "/static/js/api.js";
import { el, moment } from "/static/js/dom.js";
import { label } from "./labels.js";

/** @type {import("/static/js/stage.js").Render} */
export async function render() {
  /** @type {Record<string, string>[]} */
  const reports = await api("/v1/complaints/mine");
  const rows = reports.map((report) =>
    el(
      "li",
      { className: "row" },
      el(
        "div",
        { className: "spread" },
        el("strong", {}, `${label(report.issue_type)} · ${report.area}, ${report.city}`),
        el(
          "span",
          { className: report.status === "open" ? "badge warm" : "badge" },
          label(report.status),
        ),
      ),
      el("p", {}, report.description),
      el("small", {}, `Reference ${report.reference} · filed ${moment(report.filed_at)}`),
    ),
  );
  const none =
    "You have filed nothing yet. Tell me about a pothole, garbage, a streetlight, water or noise.";
  return [
    el("h2", {}, "My reports"),
    rows.length ? el("ul", { className: "rows" }, ...rows) : el("p", { className: "muted" }, none),
  ];
}
