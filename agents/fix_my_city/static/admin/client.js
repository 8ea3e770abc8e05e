// The staff's routes, and the shapes that their views share.

import { ApiError, api } from "/static/js/api.js";
import { el } from "/static/js/dom.js";
import { TIME_ZONE } from "../labels.js";

const REFRESH_MS = 5000;

/**
 * @typedef {object} Service
 * @property {string} code
 * @property {string} name
 * @property {string} department
 * @property {number | null} deadline_days
 * @property {string[]} examples
 * @property {string[]} questions
 * @property {boolean} is_offered
 */

/**
 * @typedef {object} Team
 * @property {string} me
 * @property {boolean} is_administrator
 * @property {string[]} staff
 * @property {string[]} assignees
 * @property {Service[]} services
 * @property {string[] | null} visible
 * @property {number} overdue_days
 * @property {boolean} sends_mail
 * @property {boolean} has_webhook
 */

/**
 * @typedef {(host: HTMLElement, query: URLSearchParams, team: Team, left: AbortSignal) => Promise<void>} View
 */

/**
 * @param {string} path
 * @param {URLSearchParams | Record<string, string>} [query]
 */
export function staffAddress(path, query = {}) {
  const whole = new URLSearchParams(query);
  whole.set("timezone", TIME_ZONE);
  return `/v1/staff${path}?${whole}`;
}

/**
 * @param {string} path
 * @param {{query?: URLSearchParams | Record<string, string>, method?: string, body?: object}} [request]
 */
export async function staffApi(path, { query, method, body } = {}) {
  try {
    return await api(staffAddress(path, query), method, body);
  } catch (error) {
    if (!(error instanceof ApiError) || error.status !== 401) throw error;
    throw new ApiError(401, "You have been signed out. Reload the page to sign in again.");
  }
}

/**
 * Draws a route's list, and again whenever it has changed.
 * @param {string} path
 * @param {HTMLElement} host
 * @param {(entry: any) => Node} row
 * @param {string} none
 * @param {AbortSignal} left
 */
export async function keepShowing(path, host, row, none, left) {
  let drawn = "";
  async function refresh() {
    const entries = await staffApi(path);
    if (JSON.stringify(entries) === drawn) return;
    drawn = JSON.stringify(entries);
    const empty = el("p", { className: "city-card muted" }, none);
    host.replaceChildren(...(entries.length ? entries.map(row) : [empty]));
  }
  const timer = setInterval(() => refresh().catch(() => {}), REFRESH_MS);
  left.addEventListener("abort", () => clearInterval(timer));
  await refresh();
  return refresh;
}

/**
 * @param {Team} team
 * @param {...(string | null)} others stay choices even if they have left the staff
 * @returns {[string, string][]}
 */
export function people(team, ...others) {
  const all = new Set([team.me, ...team.staff, ...others.filter((one) => one !== null)]);
  return [...all].map((email) => [email, email === team.me ? `${email} (me)` : email]);
}

/**
 * @param {Service[]} services
 * @returns {[string, string][]}
 */
export function types(services) {
  return services.map(({ code, name }) => [code, name]);
}

/**
 * @param {Team} team
 * @param {string} code
 */
export function nameOf(team, code) {
  return team.services.find((one) => one.code === code)?.name ?? code;
}

/** @param {Service[]} services */
export function departments(services) {
  return [...new Set(services.map((one) => one.department))].sort();
}

/** @param {string} reference */
export function reportAddress(reference) {
  return `#report?${new URLSearchParams({ reference })}`;
}
