// Which language the page is in: the user's choice, or the conversation's, or the browser's.

import { byId } from "./dom.js";
import {
  browserLanguage,
  chosenLanguage,
  language,
  rememberChoice,
  showIn,
  wording,
} from "./words.js";

const picker = /** @type {HTMLSelectElement} */ (byId("language"));
const automatic = picker.options[0];

/** @param {import("./call.js").Call} call */
export function followLanguage(call) {
  const isOffered = [...picker.options].some(({ value }) => value === chosenLanguage());
  let chosen = isOffered ? chosenLanguage() : "";
  let ofConversation = "";

  function showPicker() {
    picker.value = chosen || language();
    automatic.hidden = automatic.disabled = !chosen;
  }

  async function show() {
    await showIn(chosen || ofConversation || browserLanguage);
    showPicker();
  }

  picker.addEventListener("change", () => {
    chosen = picker.value;
    rememberChoice(chosen);
    call.configure({ language: chosen });
    show();
  });
  for (const kind of ["loaded", "language"]) {
    call.addEventListener(kind, (event) => {
      ofConversation = /** @type {CustomEvent} */ (event).detail.language ?? "";
      show();
    });
  }
  wording.addEventListener("change", showPicker);
  call.configure({ language: chosen });
  showPicker();
}
