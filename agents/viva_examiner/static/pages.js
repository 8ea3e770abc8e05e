// The frame of the examiner's own pages, and the links between them.

import { byId, el } from "/static/js/dom.js";
import { problem } from "./upload.js";
import { t } from "./words.js";

/** What is due today depends on when the student's day ends. */
export const ZONE = new URLSearchParams({
  timezone: Intl.DateTimeFormat().resolvedOptions().timeZone,
});
const PATHS = ["/decks", "/progress", "/vivas"];

/** @param {string} [target] */
export function links(target = "") {
  const each = PATHS.map((href) => {
    const ariaCurrent = href === location.pathname ? "page" : null;
    return el("a", { href, target, ariaCurrent }, t(`pages.${href}`));
  });
  return el("nav", { className: "viva-links unprinted", ariaLabel: t("links") }, ...each);
}

/**
 * @param {(id: string) => Promise<import("/static/js/dom.js").Child[]>} view of what follows the #
 * @returns {() => Promise<void>} draws it again
 */
export function showPage(view) {
  async function show() {
    const id = location.hash.slice(1);
    const nodes = await view(id).catch((error) => [problem(error)]);
    if (id === location.hash.slice(1))
      byId("page").replaceChildren(el("div", { className: "viva-stack" }, links(), ...nodes));
  }
  byId("page").className = "printable viva-page";
  addEventListener("hashchange", show);
  show();
  return show;
}
