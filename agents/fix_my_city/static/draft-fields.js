// The draft's fields. They follow the conversation, except for one that is being typed in.

import { el } from "/static/js/dom.js";
import { choice, field } from "./controls.js";
import { TYPES } from "./labels.js";

/** @param {(change: object) => Promise<boolean>} save */
export function draftFields(save) {
  /** @type {[string, HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement][]} */
  const controls = [
    ["Problem", el("textarea", { name: "description", rows: 2 })],
    ["Street or area", el("input", { name: "area" })],
    ["Type", choice("issue_type", [["", "—"], ...TYPES])],
    ["City", el("input", { name: "city" })],
    ["Day", el("input", { name: "incident_date", type: "date" })],
    ["Time", el("input", { name: "incident_time" })],
    ["Phone or e-mail (optional)", el("input", { name: "user_contact" })],
  ];
  const unsaved = new Set();
  const element = el("div", { className: "city-draft" });

  for (const [name, control] of controls) {
    const commit = async () => {
      if (!unsaved.delete(control)) return;
      const isSaved = await save({ [control.name]: control.value || null });
      control.ariaInvalid = String(!isSaved);
      if (!isSaved) unsaved.add(control);
    };
    control.addEventListener("input", () => unsaved.add(control));
    // A date changes with every digit of its year, so it waits until it is left.
    control.addEventListener(control.type === "date" ? "blur" : "change", commit);
    control.onkeydown = (event) =>
      event.key === "Enter" && control.type === "date" ? commit() : true;
    element.append(field(name, control));
  }

  /** @param {any} state */
  function update(state) {
    if (!state?.asking) unsaved.clear();
    for (const [, control] of controls) {
      const isAsked = state?.asking === control.name;
      control.classList.toggle("city-asked", isAsked);
      const hint = state?.unknown.includes(control.name) ? "Not known" : "";
      control.setAttribute("placeholder", isAsked ? "Say it, or type it" : hint);
      if (unsaved.has(control)) continue;
      control.value = state?.draft[control.name] ?? "";
      control.ariaInvalid = null;
    }
  }

  return { element, update, isSaved: () => unsaved.size === 0 };
}
