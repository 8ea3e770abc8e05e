// The buttons that act on the whole warehouse.

import { api } from "/static/js/api.js";
import { el } from "/static/js/dom.js";
import { clearNotice, showNotice } from "/static/js/notice.js";
import { t } from "./words.js";

const LARGEST_LAYOUT = 1024 * 1024;

/**
 * @param {string} query names the conversation
 * @param {(text: string) => void} say
 * @param {(state: import("./timeline.js").State) => void} show
 */
export function controls(query, say, show) {
  /** @param {Promise<import("./timeline.js").State>} request */
  const follow = (request) => request.then(show, (error) => showNotice(error.message));
  const file = el("input", {
    type: "file",
    accept: ".json",
    hidden: true,
    ariaLabel: t("layout.file"),
  });
  file.onchange = () => {
    const [chosen] = file.files ?? [];
    if (chosen) follow(upload(chosen, query));
    file.value = ""; // so that the same file can be chosen again, once it is mended
  };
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
  return el(
    "div",
    { className: "warehouse-controls" },
    file,
    menu,
    el("button", { onclick: () => say(t("say.undo")) }, t("button.undo")),
    el("button", { className: "halt", onclick: stop }, t("button.stop")),
  );
}

/**
 * The bytes go as they are, since the server works out how the file was saved.
 * @param {File} file
 * @param {string} query
 */
async function upload(file, query) {
  if (file.size > LARGEST_LAYOUT) throw new Error(t("layout.too_large"));
  const response = await fetch(`/v1/warehouse/layout?${query}`, { method: "POST", body: file });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.detail);
  clearNotice();
  return answer;
}
