// Past vivas, and the printable report of the one that the address names.

import { api } from "/static/js/api.js";
import { byId, el, moment } from "/static/js/dom.js";
import { heading, markedAnswer, result, score } from "./marks.js";

async function list() {
  /** @type {any[]} */
  const vivas = await api("/v1/viva/reports");
  const rows = vivas.map((viva) =>
    el(
      "a",
      { className: "row", href: `#${viva.id}` },
      el("span", { className: "spread" }, el("strong", {}, viva.title), score(viva.average)),
      el("small", {}, `${moment(viva.taken_at)} · ${viva.answered} answered`),
    ),
  );
  const none = el("p", { className: "muted" }, "None yet. Say “quiz me on…” to take one.");
  return [el("h2", {}, "Past vivas"), ...(rows.length ? rows : [none])];
}

/** @param {string} id */
async function report(id) {
  const viva = await api(`/v1/viva/reports/${encodeURIComponent(id)}`);
  const answers = /** @type {any[]} */ (viva.answers).map((one, at) => markedAnswer(one, at, true));
  const skipped = /** @type {string[]} */ (viva.skipped).map((one) =>
    el("p", { className: "muted" }, `Skipped: ${one}`),
  );
  return [
    el(
      "div",
      { className: "spread unprinted" },
      el("a", { href: "#" }, "All past vivas"),
      el(
        "div",
        { className: "choices" },
        el("button", { onclick: () => remove(id) }, "Delete"),
        el("button", { className: "primary", onclick: () => print() }, "Print"),
      ),
    ),
    el("h2", {}, `Viva report, ${moment(viva.taken_at)}`),
    heading(viva),
    result(viva),
    el("div", {}, ...answers),
    ...skipped,
  ];
}

/** @param {string} id */
async function remove(id) {
  if (!confirm("Delete this viva, with its answers and marks?")) return;
  await api(`/v1/viva/reports/${encodeURIComponent(id)}`, "DELETE").then(
    () => location.assign("#"),
    (error) => alert(error.message),
  );
}

async function show() {
  const id = location.hash.slice(1);
  const nodes = await (id ? report(id) : list()).catch((error) => [
    el("p", { className: "error" }, error.message),
  ]);
  if (id === location.hash.slice(1)) byId("page").replaceChildren(...nodes);
}

byId("page").className = "printable viva-page viva-stack";
addEventListener("hashchange", show);
show();
