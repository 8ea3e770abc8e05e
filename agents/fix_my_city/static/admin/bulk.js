// One change to every selected report.

import { el } from "/static/js/dom.js";
import { choice, field, form, ticked } from "../controls.js";
import { counted, PRIORITIES, STATUSES } from "../labels.js";
import { people, staffApi } from "./client.js";
import { templateChoice } from "./lists.js";

/** @type {[string, string]} */
const UNCHANGED = ["unchanged", "Unchanged"];

/**
 * @param {Map<string, number>} selected
 * @param {import("./client.js").Team} team
 * @param {ReturnType<typeof import("../controls.js").outcomeLine>} outcome
 * @param {any[]} templates
 * @param {() => Promise<void>} onDone
 */
export function bulkForm(selected, team, outcome, templates, onDone) {
  const count = el("strong");
  const status = choice("status", [UNCHANGED, ...STATUSES]);
  const priority = choice("priority", [UNCHANGED, ...PRIORITIES]);
  const assignee = choice("assignee", [UNCHANGED, ["", "Nobody"], ...people(team)]);
  const note = el("input");
  const isPublic = el("input", { type: "checkbox" });
  const button = el("button", { className: "primary" }, "Apply");

  async function apply() {
    const chosen = [status, priority, assignee].filter(({ value }) => value !== UNCHANGED[0]);
    if (!chosen.length && !note.value.trim()) throw new Error("Choose a change, or write a note.");
    const change = Object.fromEntries(chosen.map(({ name, value }) => [name, value]));
    const body = {
      complaints: [...selected].map(([reference, version]) => ({ reference, version })),
      change: { ...change, note: note.value, note_is_public: isPublic.checked },
    };
    const { changed, skipped } = await staffApi("/complaints", { method: "PATCH", body });
    const reasons = Object.values(skipped);
    selected.clear();
    if (!reasons.length) element.reset();
    await onDone();
    outcome.say(
      [`Changed ${counted(changed.length, "report")}.`, ...reasons].join("\n"),
      reasons.length > 0,
    );
  }

  const element = form(
    "city-card city-bulk",
    () => outcome.attempt(apply, button),
    count,
    field("Set status", status),
    field("Set priority", priority),
    field("Assign to", assignee),
    templateChoice(templates, (template) => {
      note.value = template.text.replaceAll("\n", " ");
      isPublic.checked = true;
      status.value = template.status ?? status.value;
    }),
    field("Note", note),
    ticked("Public", isPublic),
    button,
  );

  function update() {
    element.hidden = selected.size === 0;
    count.textContent = `${selected.size} selected`;
  }
  update();
  return { element, update };
}
