// The essay, every draft with its critique and what changed, and the earlier essays.

import { api } from "/static/js/api.js";
import { el } from "/static/js/dom.js";
import { showNotice } from "/static/js/notice.js";
import { t } from "./words.js";

/**
 * @typedef {object} Version
 * @property {string} text
 * @property {{approved: boolean, findings: string[]} | null} critique
 * @property {["kept" | "removed" | "added", string][] | null} changes
 */

const TAGS = /** @type {const} */ ({ kept: "span", removed: "del", added: "ins" });

/**
 * @param {Version} version
 * @param {number} number
 * @param {(() => unknown) | null} restore null for the one that stands
 */
function draft({ text, critique, changes }, number, restore) {
  const verdict = critique
    ? critique.approved
      ? t("approved")
      : t("not_approved")
    : t("not_judged");
  const badge = el("span", { className: critique?.approved ? "badge" : "badge warm" }, verdict);
  const runs = changes?.map(([kind, words]) => el(TAGS[kind], {}, words)) ?? [text];
  return el(
    "details",
    { className: "row" },
    el("summary", {}, el("strong", {}, t(restore ? "draft" : "current_draft", { number })), badge),
    critique &&
      el("p", { className: "muted" }, t("critic", { findings: critique.findings.join(" ") })),
    el("p", { className: "essay-text" }, ...runs),
    restore &&
      el("button", { className: "essay-restore", onclick: restore }, t("restore", { number })),
  );
}

/**
 * @param {string} text
 * @param {URLSearchParams} query
 */
function waysOut(text, query) {
  const copy = el("button", {}, t("copy"));
  copy.onclick = async () => {
    try {
      await navigator.clipboard.writeText(text);
      copy.textContent = t("copied");
    } catch {
      showNotice(t("not_copied"));
    }
  };
  return el(
    "div",
    { className: "essay-actions" },
    copy,
    el("a", { href: `/v1/essay/essay.txt?${query}` }, t("download")),
    el("a", { href: `/essay#${query}`, target: "_blank" }, t("print")),
  );
}

/**
 * @param {{topic: string, essay: string}} earlier
 * @param {() => unknown} onclick
 */
function earlierEssay({ topic, essay }, onclick) {
  return el(
    "details",
    { className: "row" },
    el("summary", {}, el("strong", { className: "essay-topic" }, topic)),
    el("p", { className: "essay-text" }, essay),
    el("button", { className: "essay-restore", onclick }, t("open")),
  );
}

/** @type {import("/static/js/stage.js").Mount} */
export function mount(host, context) {
  const query = new URLSearchParams({ session_id: context.sessionId });

  /** @param {{topic?: string, version?: number}} wanted */
  function bringBack(wanted) {
    api(`/v1/essay?${query}`, "PUT", wanted).then(show, (error) => showNotice(error.message));
  }

  /** @param {any} state */
  function show(state) {
    if (!state?.topic) return host.replaceChildren(el("p", { className: "muted" }, t("empty")));
    const drafts = /** @type {Version[]} */ (state.versions).map((one, at) =>
      draft(one, at + 1, at + 1 === state.version ? null : () => bringBack({ version: at + 1 })),
    );
    const earlier = /** @type {any[]} */ (state.earlier).map((one) =>
      earlierEssay(one, () => bringBack({ topic: one.topic })),
    );
    host.replaceChildren(
      el("h3", { className: "essay-topic" }, state.topic),
      el("p", { className: "essay-text" }, state.essay ?? t("no_draft")),
      ...(state.essay ? [waysOut(state.essay, query)] : []),
      ...drafts,
      ...(earlier.length ? [el("h4", { className: "essay-earlier" }, t("earlier"))] : []),
      ...earlier,
    );
  }

  show(context.state);
  return { update: ({ state }) => show(state) };
}
