// Past vivas, and the printable report of the one that the address names.

import { api } from "/static/js/api.js";
import { el, moment } from "/static/js/dom.js";
import { heading, markedAnswer, result, score } from "./marks.js";
import { showPage } from "./pages.js";
import { t } from "./words.js";

async function list() {
  /** @type {any[]} */
  const vivas = await api("/v1/viva/reports");
  const rows = vivas.map((viva) =>
    el(
      "a",
      { className: "row", href: `#${viva.id}` },
      el("span", { className: "spread" }, el("strong", {}, viva.title), score(viva.average)),
      el("small", {}, t("report.line", { when: moment(viva.taken_at), count: viva.answered })),
    ),
  );
  const none = el("p", { className: "muted" }, t("report.empty"));
  return [el("h2", {}, t("pages./vivas")), ...(rows.length ? rows : [none])];
}

/** @param {string} id */
async function report(id) {
  const viva = await api(`/v1/viva/reports/${encodeURIComponent(id)}`);
  const answers = /** @type {any[]} */ (viva.answers).map((one, at) => markedAnswer(one, at, true));
  const skipped = /** @type {string[]} */ (viva.skipped).map((one) =>
    el("p", { className: "muted" }, t("report.skipped", { question: one })),
  );
  return [
    el(
      "div",
      { className: "spread unprinted" },
      el("a", { href: "#" }, t("report.all")),
      el(
        "div",
        { className: "choices" },
        el("button", { onclick: () => remove(id) }, t("report.delete")),
        el("button", { className: "primary", onclick: () => print() }, t("report.print")),
      ),
    ),
    el("h2", {}, t("report.title", { when: moment(viva.taken_at) })),
    heading(viva),
    result(viva),
    el("div", {}, ...answers),
    ...skipped,
  ];
}

/** @param {string} id */
async function remove(id) {
  if (!confirm(t("report.warning"))) return;
  await api(`/v1/viva/reports/${encodeURIComponent(id)}`, "DELETE").then(
    () => location.assign("#"),
    (error) => alert(error.message),
  );
}

showPage((id) => (id ? report(id) : list()));
