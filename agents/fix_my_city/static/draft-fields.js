// The draft's fields. They follow the conversation, except for one that is being typed in.

import { api } from "/static/js/api.js";
import { el } from "/static/js/dom.js";
import { choice, field } from "./controls.js";
import { typeName } from "./labels.js";
import { t } from "./words.js";

const CHECKED = ["incident_date", "incident_time", "user_contact", "updates_to"];

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control */

/** @param {(change: object, refusal: string) => Promise<boolean>} save */
export function draftFields(save) {
  const type = choice("issue_type", [["", "—"]]);
  const updates = el("input", { name: "updates_to", inputMode: "email", autocomplete: "email" });
  const controls = [
    el("textarea", { name: "description", rows: 2 }),
    el("input", { name: "area" }),
    type,
    el("input", { name: "city" }),
    el("input", { name: "incident_date", type: "date" }),
    el("input", { name: "incident_time" }),
    el("input", { name: "user_contact" }),
    updates,
  ];
  /** @type {Map<string, HTMLInputElement>} by the type's own questions */
  const extras = new Map();
  const unsaved = new Set();
  const element = el("div", { className: "city-draft" });

  /**
   * @param {string} words
   * @param {Control} control
   * @param {(value: string | null) => object} asChange
   */
  function add(words, control, asChange) {
    const commit = async () => {
      if (!unsaved.delete(control)) return;
      const refusal = t(`invalid.${CHECKED.includes(control.name) ? control.name : "other"}`);
      const isSaved = await save(asChange(control.value || null), refusal);
      control.ariaInvalid = String(!isSaved);
      if (!isSaved) unsaved.add(control);
    };
    control.addEventListener("input", () => unsaved.add(control));
    // A date changes with every digit of its year, so it waits until it is left.
    control.addEventListener(control.type === "date" ? "blur" : "change", commit);
    control.onkeydown = (event) =>
      event.key === "Enter" && control.type === "date" ? commit() : true;
    element.append(field(words, control));
  }
  for (const control of controls)
    add(t(`field.${control.name}`), control, (value) => ({ [control.name]: value }));

  /**
   * @param {string} code
   * @param {string | null} name
   */
  function offer(code, name) {
    const option = [...type.options].find(({ value }) => value === code);
    type.add(option ?? new Option(typeName(code, name), code));
  }
  api("/v1/complaints/services").then(
    (services) => {
      const chosen = type.value;
      for (const { code, name } of services) offer(code, name);
      type.value = chosen;
    },
    () => {}, // the type can still be said
  );

  /** @param {Record<string, string | null>} answers */
  function updateExtras(answers) {
    for (const [question, control] of extras) {
      if (question in answers) continue;
      control.parentElement?.remove();
      extras.delete(question);
      unsaved.delete(control);
    }
    for (const question of Object.keys(answers).filter((one) => !extras.has(one))) {
      const control = el("input", { maxLength: 1000 });
      extras.set(question, control);
      add(question, control, (value) => ({ answers: { [question]: value } }));
    }
  }

  /**
   * @param {Control} control
   * @param {string | null | undefined} value
   * @param {boolean} isAsked
   * @param {boolean} isUnknown
   */
  function show(control, value, isAsked, isUnknown) {
    control.classList.toggle("city-asked", isAsked);
    const hint = isUnknown ? t("draft.unknown") : "";
    control.setAttribute("placeholder", isAsked ? t("draft.asked") : hint);
    if (unsaved.has(control)) return;
    control.value = value ?? "";
    control.ariaInvalid = null;
  }

  /** @param {any} state */
  function update(state) {
    if (!state?.asking) unsaved.clear();
    const { issue_type: code, type_name: name } = state?.draft ?? {};
    if (code && ![...type.options].some(({ value }) => value === code)) offer(code, name);
    /** @type {HTMLElement} */ (updates.parentElement).hidden = !state?.can_mail;
    for (const control of controls) {
      const value = control === updates ? state?.updates_to : state?.draft[control.name];
      show(control, value, state?.asking === control.name, state?.unknown.includes(control.name));
    }
    const answers = state?.answers ?? {};
    updateExtras(answers);
    const asked =
      state?.asking === "extra" && [...extras.keys()].find((one) => answers[one] === null);
    for (const [question, control] of extras)
      show(control, answers[question], question === asked, answers[question] === "");
  }

  return { element, update, isSaved: () => unsaved.size === 0 };
}
