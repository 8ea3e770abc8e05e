// The queue's search box and filters.

import { el } from "/static/js/dom.js";
import { choice, field, form, ticked } from "../controls.js";
import { PRIORITIES, STATUSES } from "../labels.js";
import { departments, people, types } from "./client.js";

const TYPING_PAUSE_MS = 250;

/**
 * @param {URLSearchParams} query is kept in step with the controls
 * @param {import("./client.js").Team} team
 * @param {() => void} onChange
 */
export function filterForm(query, team, onChange) {
  const search = el("input", { name: "q", type: "search", maxLength: 500 });
  search.placeholder = "Words, a place, a contact or a reference";
  const overdue = el("input", { name: "overdue", type: "checkbox" });
  const services = team.services.filter(({ code }) => team.visible?.includes(code) ?? true);
  /** @type {[string, string][]} */
  const offices = departments(services).map((name) => [name, name]);
  /** @type {[string, HTMLInputElement | HTMLSelectElement][]} */
  const narrowing = [
    ["Department", choice("department", [["", "Any"], ...offices])],
    ["Type", choice("issue_type", [["", "Any"], ...types(services)])],
    ["Priority", choice("priority", [["", "Any"], ...PRIORITIES])],
    [
      "Assignee",
      choice("assignee", [["", "Anyone"], "nobody", ...people(team, ...team.assignees)]),
    ],
    ["City", el("input", { name: "city", maxLength: 200 })],
    ["Area", el("input", { name: "area", maxLength: 200 })],
    ["Filed from", el("input", { name: "since", type: "date", min: "1900-01-01" })],
    ["Filed until", el("input", { name: "until", type: "date", min: "1900-01-01" })],
    ["Resolved from", el("input", { name: "resolved_since", type: "date", min: "1900-01-01" })],
  ];
  const status = choice("status", [
    ["", "Any"],
    ["unresolved", "Open or in progress"],
    ...STATUSES,
  ]);
  const controls = [search, status, ...narrowing.map(([, control]) => control)];
  for (const control of controls) control.value = query.get(control.name) ?? "";
  overdue.checked = query.has("overdue");

  function read() {
    const before = String(query);
    const place = () => `${query.get("city")}\n${query.get("area")}`;
    const placeBefore = place();
    for (const { name, value, validity } of controls) {
      if (value.trim() && validity.valid) query.set(name, value.trim());
      else query.delete(name);
    }
    if (place() !== placeBefore) query.delete("exact_place"); // which a dashboard's bar had set
    if (overdue.checked) query.set("overdue", "true");
    else query.delete("overdue");
    if (String(query) !== before) onChange();
  }

  const more = el("div", { className: "city-more" }, ...narrowing.map((one) => field(...one)));
  const toggle = el("button", { type: "button", className: "city-toggle" }, "More filters");
  /** @param {boolean} isOpen */
  const open = (isOpen) => {
    toggle.ariaExpanded = String(more.classList.toggle("city-shown", isOpen));
  };
  open(narrowing.some(([, control]) => control.value));
  toggle.onclick = () => open(toggle.ariaExpanded !== "true");
  const clear = el("button", { type: "button", className: "quiet" }, "Clear");
  const first = [field("Search", search), field("Status", status), ticked("Overdue", overdue)];
  const element = form(
    "city-card city-filters",
    read,
    el("div", { className: "city-inline" }, ...first, toggle, clear),
    more,
  );
  clear.onclick = () => {
    element.reset();
    read();
  };
  let typing = 0;
  element.addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(read, TYPING_PAUSE_MS);
  });
  return element;
}

/** @param {URLSearchParams} query the page's, in which one status stands for two */
export function forTheServer(query) {
  const sent = new URLSearchParams(query);
  if (sent.get("status") === "unresolved") {
    sent.set("status", "open");
    sent.append("status", "in_progress");
  }
  return sent;
}
