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
 * @returns {Promise<any>}
 */
export async function api(path, method = "GET", body = undefined) {
  const content =
    !body || body instanceof FormData
      ? { body }
      : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const response = await fetch(path, { method, ...content }).catch(() => {
    throw new ApiError(0, "The server cannot be reached.");
  });
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer;
  const problems = answer?.error?.details?.errors;
  throw new ApiError(response.status, answer?.detail ?? response.statusText, problems);
}
