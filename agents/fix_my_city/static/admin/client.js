// The staff's routes, and the shapes that their views share.

import { ApiError, api } from "/static/js/api.js";
import { TIME_ZONE } from "../labels.js";

/**
 * @typedef {{me: string, staff: string[]}} Team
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
 * @param {Team} team
 * @param {string | null} [current] stays a choice even if they have left the staff
 * @returns {[string, string][]}
 */
export function people(team, current) {
  const all = new Set([team.me, ...team.staff, ...(current ? [current] : [])]);
  return [...all].map((email) => [email, email === team.me ? `${email} (me)` : email]);
}

/** @param {string} reference */
export function reportAddress(reference) {
  return `#report?${new URLSearchParams({ reference })}`;
}
