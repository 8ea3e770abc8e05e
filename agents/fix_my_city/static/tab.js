// The reports that this person has filed or joined, in any conversation.

import { api } from "/static/js/api.js";
import { el } from "/static/js/dom.js";
import { reportList } from "./report.js";

/** @type {import("/static/js/stage.js").Render} */
export async function render() {
  const reports = await api("/v1/complaints/mine");
  const none =
    "You have filed nothing yet. Tell me about a pothole, garbage, a streetlight, water or noise.";
  return [
    el("h2", {}, "My reports"),
    reports.length ? reportList(reports) : el("p", { className: "muted" }, none),
    el("a", { href: "/track" }, "Track a report by its reference"),
  ];
}
