// Puts a refusal beside the field that it is about.

import { ApiError } from "./api.js";
import { el } from "./dom.js";

let count = 0;

/** @param {Element | null | undefined} within */
export function clearProblems(within) {
  for (const note of within?.querySelectorAll(".field-problem") ?? []) note.remove();
  for (const control of within?.querySelectorAll("[aria-invalid]") ?? []) {
    control.ariaInvalid = null;
    control.removeAttribute("aria-describedby");
  }
}

/**
 * @param {HTMLElement} control
 * @param {string} words
 */
export function showBeside(control, words) {
  const id = `problem-${++count}`;
  control.after(el("small", { id, className: "error field-problem", role: "alert" }, words));
  control.ariaInvalid = "true";
  control.setAttribute("aria-describedby", id);
}

/**
 * @param {Element | null | undefined} within
 * @param {unknown} error
 * @returns {string} what is left to say, about no field there
 */
export function showProblems(within, error) {
  if (!(error instanceof ApiError) || !error.problems.length) {
    return error instanceof Error ? error.message : String(error);
  }
  const unplaced = error.problems.filter(({ field, message }) => {
    const control = within?.querySelector(`[name="${CSS.escape(field.split(".").at(-1) ?? "")}"]`);
    if (!(control instanceof HTMLElement)) return true;
    showBeside(control, message);
    return false;
  });
  return unplaced.map(({ message }) => message).join(" ");
}
