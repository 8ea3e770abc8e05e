// The buttons that act on the whole warehouse.

import { api } from "/static/js/api.js";
import { el } from "/static/js/dom.js";
import { clearNotice, showNotice } from "/static/js/notice.js";
import { pickListDialog } from "./picks.js";
import { fileInput, upload } from "./upload.js";
import { t } from "./words.js";

/**
 * @param {string} query names the conversation
 * @param {(text: string) => void} say
 * @param {(state: import("./timeline.js").State) => void} show
 */
export function controls(query, say, show) {
  /** @param {Promise<import("./timeline.js").State>} request */
  const follow = (request) => request.then(show, (error) => showNotice(error.message));
  const file = fileInput(t("layout.file"), ".json,.map", (chosen) => {
    clearNotice();
    follow(upload(`layout?${query}`, chosen));
  });
  const picks = pickListDialog(query, show);
  const choices = el(
    "div",
    { onclick: () => menu.removeAttribute("open") },
    el("button", { onclick: () => file.click() }, t("layout.load")),
    el("a", { href: `/v1/warehouse/layout?${query}`, download: "" }, t("layout.download")),
    el("button", { onclick: () => say(t("say.default_layout")) }, t("layout.default")),
    el("button", { onclick: () => say(t("say.reset")) }, t("layout.reset")),
  );
  const menu = el(
    "details",
    { className: "warehouse-menu" },
    el("summary", {}, t("layout.menu")),
    choices,
  );
  // Not through the conversation, where it could wait behind a slow reply.
  const stop = () => follow(api(`/v1/warehouse/stop?${query}`, "POST"));
  const buttons = el(
    "div",
    { className: "warehouse-controls" },
    file,
    menu,
    el("button", { onclick: () => picks.showModal() }, t("picks.title")),
    el("button", { onclick: () => say(t("say.undo")) }, t("button.undo")),
    el("button", { className: "halt", onclick: stop }, t("button.stop")),
  );
  return { buttons, picks };
}
