// The server's agents, as it wrote them into the page.

import { byId } from "./dom.js";

/**
 * @typedef {object} Agent
 * @property {string} name
 * @property {string} title
 * @property {string} description
 * @property {string[]} examples
 * @property {string | null} panel the address of a module that exports `render`
 * @property {boolean} comesForward
 * @property {{title: string, module: string} | null} tab
 */

/** @type {Agent[]} */
export const agents = JSON.parse(byId("agents").textContent ?? "[]");

/** @param {string | null} name */
export function agentNamed(name) {
  return agents.find((agent) => agent.name === name);
}
