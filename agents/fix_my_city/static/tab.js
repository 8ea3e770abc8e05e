// The reports that this person has filed or joined, in any conversation.

import { api } from "/static/js/api.js";
import { el } from "/static/js/dom.js";
import { reportList } from "./report.js";
import { t } from "./words.js";

/** @type {import("/static/js/stage.js").Render} */
export async function render() {
  const reports = await api("/v1/complaints/mine");
  return [
    el("h2", {}, t("tab")),
    reports.length ? reportList(reports) : el("p", { className: "muted" }, t("mine.empty")),
    el("a", { href: "/track" }, t("mine.track")),
  ];
}
