// The form in which a clerk changes one report.

import { el } from "/static/js/dom.js";
import { choice, field, form, outcomeLine, ticked } from "../controls.js";
import { PRIORITIES, STATUSES } from "../labels.js";
import { people, types } from "./client.js";
import { templateChoice } from "./lists.js";

/**
 * @param {any} first the complaint as it was when the page opened
 * @param {import("./client.js").Team} team
 * @param {{title: string, text: string, status: string | null}[]} templates
 * @param {(change: object) => Promise<void>} save
 */
export function editForm(first, team, templates, save) {
  const offered = team.services.filter((one) => one.is_offered || one.code === first.issue_type);
  /** @type {[string, HTMLInputElement | HTMLSelectElement][]} */
  const controls = [
    ["Status", choice("status", STATUSES)],
    ["Priority", choice("priority", PRIORITIES)],
    ["Assignee", choice("assignee", [["", "Nobody"], ...people(team, first.assignee)])],
    ["Type", choice("issue_type", types(offered))],
    ["City", el("input", { name: "city", maxLength: 200 })],
    ["Area", el("input", { name: "area", maxLength: 200, required: true })],
  ];
  const note = el("textarea", { rows: 3 });
  const isPublic = el("input", { type: "checkbox" });
  const button = el("button", { className: "primary" }, "Save");
  const outcome = outcomeLine();
  /** Only these are sent, and a colleague's change leaves them as they were chosen. */
  const touched = new Set();
  for (const [, control] of controls) control.oninput = () => touched.add(control);
  const template = templateChoice(templates, ({ text, status }) => {
    note.value = text;
    isPublic.checked = true;
    const [[, statusControl]] = controls;
    if (status) touched.add(Object.assign(statusControl, { value: status }));
  });

  /** @param {any} complaint */
  function update(complaint) {
    for (const [, control] of controls)
      if (!touched.has(control)) control.value = complaint[control.name] ?? "";
  }

  async function submit() {
    if (!touched.size && !note.value.trim()) throw new Error("Change something, or write a note.");
    const change = Object.fromEntries([...touched].map(({ name, value }) => [name, value]));
    await save({ ...change, note: note.value, note_is_public: isPublic.checked });
    touched.clear();
    note.value = "";
    isPublic.checked = false;
    outcome.say("Saved.");
  }

  const element = form(
    "city-card",
    () => outcome.attempt(submit, button),
    el("h2", {}, "Update"),
    el("div", { className: "city-edit" }, ...controls.map((one) => field(...one))),
    template,
    field("Note", note),
    ticked("Public: show the note to residents", isPublic),
    outcome.line,
    button,
  );
  return { element, update };
}
