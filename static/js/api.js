import { inOwnLanguage, language, t } from "./words.js";

export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {string} message
   * @param {{field: string, message: string}[]} [problems] with particular fields
   */
  constructor(status, message, problems = []) {
    super(message);
    this.problems = problems;
    this.status = status;
  }
}

/**
 * @param {string} path
 * @param {string} [method]
 * @param {object | FormData} [body]
 * @param {Record<number, string>} [refusals] translations of what a status means here
 * @returns {Promise<any>}
 */
export async function api(path, method = "GET", body = undefined, refusals = {}) {
  const headers = new Headers({ "Accept-Language": language() });
  const isJson = body && !(body instanceof FormData);
  if (isJson) headers.set("Content-Type", "application/json");
  const sent = isJson ? JSON.stringify(body) : body;
  const response = await fetch(path, { method, headers, body: sent }).catch(() => {
    throw new ApiError(0, t("notice.unreachable"));
  });
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer;
  const problems = answer?.error?.details?.errors;
  const translation = response.status === 429 ? t("notice.busy") : refusals[response.status];
  const message = inOwnLanguage(answer?.detail ?? response.statusText, translation);
  throw new ApiError(response.status, message, problems);
}
