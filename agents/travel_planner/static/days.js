// The parts that the panel and the printed plan share.

import { el } from "/static/js/dom.js";
import { locale } from "/static/js/words.js";
import { t } from "./words.js";

/**
 * @param {any} sight
 * @param {...import("/static/js/dom.js").Child} controls
 */
export function sightRow(sight, ...controls) {
  const about = [sight.city, sight.kind].filter(Boolean).join(" · ");
  const detail = el("small", { className: "muted" }, about, sight.unverified && unverified());
  return el("li", { className: "trip-row" }, el("div", {}, sight.name, detail), ...controls);
}

export function unverified() {
  return el("span", { className: "trip-unverified" }, t("unverified"));
}

/**
 * The plan by day or, until the trip has a length, the plain list.
 * @param {any} trip
 * @param {(sight: any, day?: number) => Node} row
 */
export function plan(trip, row) {
  /** @type {any[]} */
  const saved = trip.saved;
  if (!trip.days.length)
    return saved.length
      ? [
          section(
            t("list"),
            saved.map((one) => row(one)),
          ),
        ]
      : [];
  return /** @type {any[]} */ (trip.days).map((day) => {
    const title = [t("day", { number: day.day }), day.date && dayName(day.date), day.city].filter(
      Boolean,
    );
    const rows = /** @type {string[]} */ (day.attractions).map((name) =>
      row(
        saved.find((one) => one.name === name),
        day.day,
      ),
    );
    const free = el("li", { className: "trip-row muted" }, t("free_day"));
    return section(title.join(" · "), rows.length ? rows : [free]);
  });
}

/**
 * @param {string} title
 * @param {Node[]} rows
 */
export function section(title, rows) {
  return el("section", { className: "trip-section" }, el("h4", {}, title), el("ul", {}, ...rows));
}

/** @param {string} iso */
function dayName(iso) {
  const noon = new Date(`${iso}T12:00`);
  return noon.toLocaleDateString(locale(), { weekday: "short", day: "numeric", month: "short" });
}
