// What the pages are built with.

import { el } from "./el.js";
import { locale } from "./words.js";

export { el };

/** @typedef {import("./el.js").Child} Child */

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/** @param {[string, Child][]} pairs */
export function facts(pairs) {
  const rows = pairs.map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value)));
  return el("dl", { className: "facts" }, ...rows);
}

/** @param {string} iso */
export function moment(iso) {
  return new Date(iso).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
}
