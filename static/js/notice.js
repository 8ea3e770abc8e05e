// The one place where the page explains a problem.

import { byId } from "./dom.js";

/** @param {string} text */
export function showNotice(text) {
  byId("notice").hidden = !text;
  byId("notice-text").textContent = text;
}

export function clearNotice() {
  showNotice("");
}

byId("dismiss").addEventListener("click", clearNotice);
