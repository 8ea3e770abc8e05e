// The draft as it fills in, and the reference once it is filed.

import { el, facts } from "/static/js/dom.js";
import { day, label } from "./labels.js";

/** @type {[string, string, (value: string) => string][]} */
const FIELDS = [
  ["issue_type", "Type", label],
  ["description", "Problem", String],
  ["city", "City", String],
  ["area", "Area", String],
  ["incident_date", "Day", day],
  ["incident_time", "Time", label],
];

/** @type {import("/static/js/stage.js").Render} */
export function render({ state, say }) {
  if (state?.complaint_id && !state.asking) {
    return [
      el(
        "div",
        { className: "city-filed" },
        el("p", {}, "Your report is filed"),
        el("p", { className: "city-reference" }, state.complaint_id),
      ),
      el(
        "p",
        { className: "muted" },
        "Keep this reference. With it you can ask for the status from any device.",
      ),
      el(
        "button",
        { onclick: () => say("What's the status of my complaint?") },
        "Check its status",
      ),
    ];
  }

  /** @type {[string, Node | string][]} */
  const rows = FIELDS.map(([field, name, shown]) => {
    const value = state?.draft[field];
    if (value) return [name, shown(value)];
    if (state?.asking === field)
      return [name, el("span", { className: "badge warm" }, "Asking now")];
    return [
      name,
      el("span", { className: "muted" }, state?.unknown.includes(field) ? "Not known" : "—"),
    ];
  });
  const standing = state?.asking
    ? "Draft: nothing is filed until you say yes."
    : "Describe a problem, and your report fills in here.";
  const actions = el(
    "div",
    { className: "city-actions" },
    state?.asking === "confirm" &&
      el("button", { className: "primary", onclick: () => say("Yes, file it") }, "File report"),
    state?.asking && el("button", { onclick: () => say("Cancel the report") }, "Cancel"),
  );
  return [el("p", { className: "muted" }, standing), facts(rows), actions];
}
