// The panel's inputs. They outlast each redrawing, so that what is being typed is never lost.

import { el } from "/static/js/dom.js";
import { clearProblems, showBeside } from "/static/js/problems.js";
import { t } from "./words.js";

const MOST_DAYS = 90;
const LONGEST_NAME = 120;

/** @param {(change: object) => Promise<void>} save rejects with the refusal */
export function detailFields(save) {
  /** @type {any} */
  let stored = {};
  const inputs = {
    start: el("input", { type: "date", ariaLabel: t("field.start") }),
    length: el("input", {
      type: "number",
      min: "1",
      max: `${MOST_DAYS}`,
      ariaLabel: t("field.length"),
    }),
    party: el("input", { maxLength: LONGEST_NAME, ariaLabel: t("field.party") }),
    budget: el("input", { maxLength: LONGEST_NAME, ariaLabel: t("field.budget") }),
  };
  const labels = Object.entries(inputs).map(([name, input]) => {
    const blank = input.type === "text" ? "" : null;
    input.onchange = () => {
      const isHalfTyped = input.type === "date" && input.value.startsWith("0");
      if (isHalfTyped || !input.reportValidity()) return;
      clearProblems(input.parentElement);
      save({ [name]: input.value || blank }).catch((error) => {
        showBeside(input, error.message);
        // A date passes through the past while it is typed, so it is put back only when left.
        if (input !== document.activeElement) input.value = stored[name] ?? "";
      });
    };
    input.onblur = () => {
      if (input.ariaInvalid) input.value = stored[name] ?? "";
    };
    return el("label", {}, el("small", { className: "muted" }, input.ariaLabel), input);
  });

  /** @param {any} trip */
  function update(trip) {
    stored = trip;
    for (const [name, input] of Object.entries(inputs))
      if (input !== document.activeElement) input.value = trip[name] ?? "";
  }
  return { element: el("div", { className: "trip-details" }, ...labels), update };
}

/** @param {(sight: {name: string, city: string}) => Promise<boolean>} add */
export function ownSightForm(add) {
  const [name, city] = [t("own_sight"), t("city")].map((words) =>
    el("input", { maxLength: LONGEST_NAME, placeholder: words, ariaLabel: words }),
  );
  name.required = true;
  const form = el("form", { className: "trip-own" }, name, city, el("button", {}, t("add")));
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (await add({ name: name.value, city: city.value })) form.reset();
  };
  return form;
}
