// The server's agents, as it wrote them into the page.

import { byId } from "./dom.js";
import { t } from "./words.js";

/**
 * @typedef {object} Agent
 * @property {string} name
 * @property {string | null} panel the address of a module that exports `render`
 * @property {boolean} comesForward
 * @property {{module: string} | null} tab
 */

/** @type {Agent[]} */
export const agents = JSON.parse(byId("agents").textContent ?? "[]");

/** @param {string | null} name */
export function agentNamed(name) {
  return agents.find((agent) => agent.name === name);
}

/** @param {string} name */
export function titleOf(name) {
  return agentNamed(name) ? t(`agents.${name}.title`) : name;
}
