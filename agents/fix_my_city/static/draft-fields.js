// The draft's fields. They follow the conversation, except for one that is being typed in.

import { el } from "/static/js/dom.js";
import { choice, field } from "./controls.js";
import { TYPES } from "./labels.js";
import { t } from "./words.js";

const CHECKED = ["incident_date", "incident_time", "user_contact"];

/** @param {(change: object, refusal: string) => Promise<boolean>} save */
export function draftFields(save) {
  const controls = [
    el("textarea", { name: "description", rows: 2 }),
    el("input", { name: "area" }),
    choice("issue_type", [["", "—"], ...TYPES]),
    el("input", { name: "city" }),
    el("input", { name: "incident_date", type: "date" }),
    el("input", { name: "incident_time" }),
    el("input", { name: "user_contact" }),
  ];
  const unsaved = new Set();
  const element = el("div", { className: "city-draft" });

  for (const control of controls) {
    const commit = async () => {
      if (!unsaved.delete(control)) return;
      const refusal = t(`invalid.${CHECKED.includes(control.name) ? control.name : "other"}`);
      const isSaved = await save({ [control.name]: control.value || null }, refusal);
      control.ariaInvalid = String(!isSaved);
      if (!isSaved) unsaved.add(control);
    };
    control.addEventListener("input", () => unsaved.add(control));
    // A date changes with every digit of its year, so it waits until it is left.
    control.addEventListener(control.type === "date" ? "blur" : "change", commit);
    control.onkeydown = (event) =>
      event.key === "Enter" && control.type === "date" ? commit() : true;
    element.append(field(t(`field.${control.name}`), control));
  }

  /** @param {any} state */
  function update(state) {
    if (!state?.asking) unsaved.clear();
    for (const control of controls) {
      const isAsked = state?.asking === control.name;
      control.classList.toggle("city-asked", isAsked);
      const hint = state?.unknown.includes(control.name) ? t("draft.unknown") : "";
      control.setAttribute("placeholder", isAsked ? t("draft.asked") : hint);
      if (unsaved.has(control)) continue;
      control.value = state?.draft[control.name] ?? "";
      control.ariaInvalid = null;
    }
  }

  return { element, update, isSaved: () => unsaved.size === 0 };
}
