// The desk's values in words.

import { el } from "/static/js/dom.js";
import { locale } from "/static/js/words.js";
import { t } from "./words.js";

export const BUILT_IN = ["pothole", "garbage", "streetlight", "water", "noise", "other"];
export const STATUSES = ["open", "in_progress", "resolved", "closed"];
export const PRIORITIES = ["low", "normal", "high", "urgent"];
export const TIME_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
const PARTS_OF_DAY = ["morning", "afternoon", "evening", "night", "all day"];

/**
 * @param {string} code
 * @param {string | null} [name] the city's, for a type of its own
 */
export function typeName(code, name) {
  return BUILT_IN.includes(code) ? t(`type.${code}`) : (name ?? code);
}

/** @param {string} name such as `in_progress` */
export function label(name) {
  if (STATUSES.includes(name)) return t(`status.${name}`);
  return name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");
}

/**
 * @param {string} iso a day with no time, which must not shift with the time zone
 * @param {Intl.DateTimeFormatOptions} [style]
 */
export function day(iso, style = { dateStyle: "medium" }) {
  return new Date(`${iso}T12:00`).toLocaleDateString(locale(), style);
}

/** @param {{area: string | null, city: string | null}} report */
export function place({ area, city }) {
  return [area, city].filter(Boolean).join(", ");
}

/** @param {{issue_type: string | null, type_name: string | null, area: string | null, city: string | null}} report */
export function title(report) {
  return [report.issue_type && typeName(report.issue_type, report.type_name), place(report)]
    .filter(Boolean)
    .join(" · ");
}

/** @param {{incident_date?: string | null, incident_time?: string | null}} report */
export function noticed({ incident_date: date, incident_time: time }) {
  const when = time && PARTS_OF_DAY.includes(time) ? t(`time.${time}`) : time;
  return [date && day(date), when].filter(Boolean).join(", ");
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} name a status, a priority, `overdue` or `merged` */
export function badge(name) {
  return el("span", { className: `badge city-${name}` }, label(name));
}
