// The parts that the panel and the printed plan share.

import { el } from "/static/js/dom.js";
import { locale } from "/static/js/words.js";
import { t } from "./words.js";

const LICENCE = "https://creativecommons.org/licenses/by-sa/4.0/";

/**
 * @param {any} sight
 * @param {...import("/static/js/dom.js").Child} controls
 */
export function sightRow(sight, ...controls) {
  const about = [sight.city, sight.kind].filter(Boolean).join(" · ");
  const detail = el("small", { className: "muted" }, about, sight.unverified && unverified());
  const row = el("div", { className: "trip-line" }, el("div", {}, sight.name, detail), ...controls);
  return el("li", { className: "trip-sight" }, row, sight.listing && listed(sight.listing));
}

/** @param {any} listing */
function listed({ description, hours, price, checked, revised, article, url }) {
  const dating = checked
    ? t("checked", { date: dateName(checked) })
    : revised && t("revised", { date: dateName(revised) });
  const stated = [hours, price].filter(Boolean).join(" · ");
  return el(
    "div",
    { className: "trip-listing" },
    description && el("p", {}, description),
    stated && el("p", { className: "trip-stated" }, stated),
    el(
      "p",
      { className: "muted" },
      link(url, t("source", { article })),
      stated && dating && ` · ${dating}`,
    ),
  );
}

/**
 * @param {string} href
 * @param {string} words
 */
function link(href, words) {
  return el("a", { href, target: "_blank", rel: "noreferrer" }, words);
}

/**
 * What the guide's licence asks for, and the warning that goes with any plan.
 * @param {any} trip
 */
export function smallPrint(trip) {
  const isQuoted = [...trip.saved, ...trip.suggestions].some((one) => one.listing);
  const credit = isQuoted ? [`${t("credit")} `, link(LICENCE, "CC BY-SA 4.0"), ". "] : [];
  return el("small", { className: "muted trip-credit" }, ...credit, t("caveat"));
}

/** @param {any} trip */
export function countriesOf(trip) {
  return new Intl.ListFormat(locale()).format(trip.countries);
}

/**
 * The sum of what the guide states, beside the budget. Nothing, until it states something.
 * @param {any} trip
 */
export function costs({ costs: { totals, priced, unknown }, budget, saved }) {
  if (!(/** @type {any[]} */ (saved).some((one) => one.listing))) return [];
  const sums = /** @type {any[]} */ (totals).map(({ amount, currency }) =>
    amount.toLocaleString(locale(), {
      style: "currency",
      currency,
      minimumFractionDigits: amount % 1 ? 2 : 0,
    }),
  );
  const sum = sums.length
    ? t("costs.at_least", { sums: sums.join(" + ") })
    : priced
      ? t("costs.free")
      : t("costs.none");
  const rows = [
    [t("costs.sights"), sum],
    [t("field.budget"), budget],
    [t("costs.unknown"), unknown.join(", ")],
  ].filter(([, value]) => value);
  const lines = rows.map(([name, value]) =>
    el(
      "li",
      { className: "trip-cost" },
      el("span", { className: "muted" }, name),
      el("span", {}, value),
    ),
  );
  return [section(t("costs.title"), lines)];
}

export function unverified() {
  return el("span", { className: "trip-unverified" }, t("unverified"));
}

/**
 * The plan by day or, until the trip has a length, the plain list.
 * @param {any} trip
 * @param {(sight: any, day?: number) => Node} row
 * @param {(day: any) => Node | false} [control] for a day's heading
 */
export function plan(trip, row, control) {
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
    const title = [
      t("day", { number: day.day }),
      day.date && dayName(day.date),
      day.city ?? day.country,
    ].filter(Boolean);
    const rows = /** @type {string[]} */ (day.attractions).map((name) =>
      row(
        saved.find((one) => one.name === name),
        day.day,
      ),
    );
    const free = el(
      "li",
      { className: "trip-row muted" },
      day.is_kept_free ? t("kept_free") : t("free_day"),
    );
    const way = day.journey && { from: day.journey.from, km: day.journey.km };
    const journey = way
      ? [
          el(
            "li",
            { className: "trip-journey" },
            day.journey.is_long ? t("long_journey", way) : t("journey", way),
          ),
        ]
      : [];
    const isFree = !rows.length && (day.is_kept_free || !day.journey?.is_long);
    return section(title.join(" · "), [...journey, ...(isFree ? [free] : rows)], control?.(day));
  });
}

/**
 * @param {string} title
 * @param {Node[]} rows
 * @param {Node | false} [control]
 */
export function section(title, rows, control) {
  const heading = el("div", { className: "trip-heading" }, el("h4", {}, title), control);
  return el("section", { className: "trip-section" }, heading, el("ul", {}, ...rows));
}

/** @param {string} iso */
function dateName(iso) {
  return new Date(`${iso}T12:00`).toLocaleDateString(locale(), { dateStyle: "medium" });
}

/** @param {string} iso */
function dayName(iso) {
  const noon = new Date(`${iso}T12:00`);
  return noon.toLocaleDateString(locale(), { weekday: "short", day: "numeric", month: "short" });
}
