// A deck's cards: searched, shown a few at a time, and edited where they stand.

import { api } from "/static/js/api.js";
import { el } from "/static/js/dom.js";
import { locale } from "/static/js/words.js";
import { score } from "./marks.js";
import { problem } from "./upload.js";
import { t } from "./words.js";

const AT_A_TIME = 50;
const FIELDS = { question: 1000, answer: 4000, topic: 300, hint: 300, passage: 1000 };

/** @param {string} path the deck's */
export async function cardList(path) {
  const rows = el("div", { className: "viva-stack" });
  const count = el("p", { className: "muted", role: "status" });
  const more = el("button", { onclick: () => load(shown) }, t("cards.more"));
  const search = el("input", { type: "search", maxLength: 200, oninput: () => load(0) });
  search.placeholder = search.ariaLabel = t("cards.search");
  const add = el("button", { onclick: () => rows.prepend(editor({})) }, t("cards.add"));
  let shown = 0;

  /** @param {number} offset */
  async function load(offset) {
    const words = search.value;
    const query = new URLSearchParams({
      search: words,
      offset: `${offset}`,
      limit: `${AT_A_TIME}`,
    });
    try {
      const { cards, total } = await api(`${path}?${query}`);
      if (words !== search.value) return;
      if (!offset) rows.replaceChildren();
      rows.append(...cards.map(row));
      shown = offset + cards.length;
      count.textContent = t("decks.cards", { count: total });
      more.hidden = shown >= total;
    } catch (error) {
      count.replaceChildren(problem(error));
    }
  }

  /** @param {any} card */
  function row(card) {
    const due = card.due_at && new Date(card.due_at).toLocaleDateString(locale());
    const notes = [card.topic, due && t("cards.due", { day: due })].filter(Boolean);
    /** @type {HTMLElement} */
    const shownCard = el(
      "button",
      { className: "row viva-card", onclick: () => edit(shownCard, card) },
      el(
        "span",
        { className: "spread" },
        el("strong", {}, card.question || t("cards.prose")),
        typeof card.last_score === "number" && score(card.last_score),
      ),
      el("span", {}, card.answer || card.passage),
      notes.length > 0 && el("small", {}, notes.join(" · ")),
    );
    return shownCard;
  }

  /**
   * @param {HTMLElement} shownCard
   * @param {any} card
   */
  function edit(shownCard, card) {
    const form = editor(card);
    shownCard.replaceWith(form);
    form.querySelector("textarea")?.focus();
  }

  /** @param {any} card */
  function editor(card) {
    const outcome = el("div", { className: "viva-outcome", role: "alert" });
    const complain = (/** @type {unknown} */ error) => outcome.replaceChildren(problem(error));
    const fields = Object.entries(FIELDS).map(([name, maxLength]) =>
      el(
        "label",
        {},
        el("small", {}, t(`cards.${name}`)),
        el("textarea", { name, maxLength, rows: 1, value: card[name] ?? "" }),
      ),
    );
    const close = () => form.replaceWith(card.id ? row(card) : "");
    const remove = () =>
      confirm(t("cards.warning")) &&
      api(`${path}/cards/${card.id}`, "DELETE").then(() => load(0), complain);
    /** @type {HTMLFormElement} */
    const form = el(
      "form",
      { className: "row viva-editor" },
      ...fields,
      outcome,
      el(
        "div",
        { className: "choices" },
        el("button", { className: "primary" }, t("cards.save")),
        el("button", { type: "button", onclick: close }, t("decks.cancel")),
        card.id && el("button", { type: "button", onclick: remove }, t("report.delete")),
      ),
    );
    form.onsubmit = (event) => {
      event.preventDefault();
      const edited = { ...card, ...Object.fromEntries(new FormData(form)) };
      const saving = card.id
        ? api(`${path}/cards/${card.id}`, "PUT", edited)
        : api(`${path}/cards`, "POST", edited);
      saving.then((made) => form.replaceWith(row({ ...edited, ...made })), complain);
    };
    return form;
  }

  await load(0);
  const tools = el("div", { className: "spread viva-search" }, search, add);
  return el("div", { className: "viva-stack" }, tools, count, rows, more);
}
