// The student's decks, and the one that the address names.

import { api } from "/static/js/api.js";
import { el } from "/static/js/dom.js";
import { cardList } from "./cards.js";
import { showPage, ZONE } from "./pages.js";
import { problem, send, uploader } from "./upload.js";
import { t } from "./words.js";

const DECKS = "/v1/viva/decks";

async function list() {
  /** @type {any[]} */
  const decks = await api(`${DECKS}?${ZONE}`);
  const upload = uploader(`${DECKS}?preview=true`, (file) => {
    const keep = () =>
      send(DECKS, file).then(
        ({ deck }) => location.assign(`#${deck}`),
        (error) => upload.outcome.replaceChildren(problem(error)),
      );
    return el(
      "div",
      { className: "choices" },
      el("button", { className: "primary", onclick: keep }, t("decks.keep")),
      el("button", { onclick: () => upload.outcome.replaceChildren() }, t("decks.cancel")),
    );
  });
  return [
    el("div", { className: "spread" }, el("h2", {}, t("pages./decks")), upload.button),
    upload.outcome,
    ...decks.map(row),
    el("p", { className: "muted" }, t(decks.length ? "decks.how" : "decks.empty")),
  ];
}

/** @param {any} deck */
function row(deck) {
  const counts = ["cards", "passages", "new"].flatMap((name) =>
    deck[name] ? t(`decks.${name}`, { count: deck[name] }) : [],
  );
  const due = el("span", { className: "badge warm" }, t("decks.due", { count: deck.due }));
  return el(
    "a",
    { className: "row", href: `#${deck.id}` },
    el("span", { className: "spread" }, el("strong", {}, deck.name), deck.due > 0 && due),
    el("small", {}, counts.join(" · ")),
  );
}

/** @param {string} id */
async function opened(id) {
  const path = `${DECKS}/${encodeURIComponent(id)}`;
  const { name } = await api(`${path}?limit=1`);
  const outcome = el("div", { className: "viva-outcome", role: "alert" });
  const complain = (/** @type {unknown} */ error) => outcome.replaceChildren(problem(error));

  function rename() {
    const wanted = prompt(t("decks.name"), name);
    if (wanted !== null) api(path, "PATCH", { name: wanted }).then(show, complain);
  }

  function remove() {
    if (confirm(t("decks.warning", { name })))
      api(path, "DELETE").then(() => location.assign("#"), complain);
  }

  const exports = ["csv", "anki"].map((format) =>
    el("a", { href: `${path}/export?format=${format}`, download: "" }, t(`decks.${format}`)),
  );
  return [
    el("h2", {}, name),
    el(
      "div",
      { className: "choices viva-tools" },
      el("button", { onclick: rename }, t("decks.rename")),
      el("button", { onclick: remove }, t("report.delete")),
      el("span", { className: "choices" }, ...exports),
    ),
    outcome,
    await cardList(path),
  ];
}

const show = showPage((id) => (id ? opened(id) : list()));
