// The panel of an agent made from agent.json: its steps, what it knows, and what needs approval.

import { api } from "./api.js";
import { el, facts } from "./dom.js";
import { showNotice } from "./notice.js";

/**
 * @typedef {object} Operation
 * @property {string} id
 * @property {string} tool
 * @property {string} status
 * @property {Record<string, unknown>} [arguments]
 * @property {unknown} [result]
 * @property {string | null} [error]
 */

/** @type {Record<string, [verdict: string, label: string][]>} */
const CHOICES = {
  awaiting_approval: [
    ["approve", "Approve"],
    ["decline", "Decline"],
  ],
  unknown: [
    ["happened", "It happened"],
    ["did_not_happen", "It did not"],
  ],
};
const BOOKKEEPING = /^(?:verbatim|repair):/;

/** @param {string} name */
const inWords = (name) =>
  name
    .replace(/^derived:/, "")
    .replace(/[_:-]+/g, " ")
    .replace(/^./, (first) => first.toUpperCase());

/**
 * @param {unknown} value
 * @returns {string}
 */
function shown(value) {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (Array.isArray(value)) return value.map(shown).join(", ");
  if (!value || typeof value !== "object") return String(value ?? "");
  return Object.entries(value)
    .map(([name, inner]) => `${inWords(name)}: ${shown(inner)}`)
    .join("\n");
}

/** @param {[string, unknown][]} entries */
const listed = (entries) => facts(entries.map(([name, value]) => [inWords(name), shown(value)]));

/**
 * @param {Operation} operation
 * @param {(verdict: string) => void} decide
 */
function request(operation, decide) {
  const { tool, status, result, error } = operation;
  const buttons = (CHOICES[status] ?? []).map(([verdict, label]) =>
    el(
      "button",
      { className: verdict === "approve" ? "primary" : "", onclick: () => decide(verdict) },
      label,
    ),
  );
  const badge = { className: status === "succeeded" ? "badge" : "badge warm" };
  const details = Object.entries({ ...operation.arguments, ...(result ? { result } : {}) });
  return el(
    "section",
    { className: "row" },
    el(
      "p",
      { className: "spread" },
      el("strong", {}, inWords(tool)),
      el("span", badge, inWords(status)),
    ),
    listed(details),
    status === "unknown" &&
      el(
        "p",
        {},
        `Nobody knows whether this happened${error ? ` (${error})` : ""}. Check, then say.`,
      ),
    buttons.length > 0 && el("p", { className: "choices" }, ...buttons),
  );
}

/** @type {import("./stage.js").Render} */
export function render({ state, sessionId }) {
  if (!state) return [el("p", { className: "muted" }, "Say hello to begin.")];
  const address = `/v1/agents/${state.agent}/decide?session_id=${encodeURIComponent(sessionId)}`;
  const requests = /** @type {Operation[]} */ (state.operations)
    .toReversed()
    .map((operation) =>
      request(operation, (verdict) =>
        api(address, "POST", { operation: operation.id, verdict }).catch((error) =>
          showNotice(error.message),
        ),
      ),
    );
  const steps = /** @type {string[]} */ (state.steps).map((id) =>
    el(
      "li",
      {
        className: state.done.includes(id) ? "done" : "",
        ariaCurrent: state.active.includes(id) ? "step" : null,
      },
      inWords(id),
    ),
  );
  const tasks = /** @type {{skill: string, status: string}[]} */ (state.tasks);
  const known = Object.entries(state.state).filter(([key]) => !BOOKKEEPING.test(key));
  return [
    ...requests,
    ...(steps.length ? [el("ol", { className: "steps" }, ...steps)] : []),
    listed([
      ...tasks.map((task) => /** @type {[string, string]} */ ([task.skill, inWords(task.status)])),
      ...known,
    ]),
  ];
}
