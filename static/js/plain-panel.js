// The panel of an agent that has none of its own.

import { byId, facts } from "./dom.js";

/** @type {import("./stage.js").Render} */
export function render({ state }) {
  if (!state) return [/** @type {HTMLTemplateElement} */ (byId("tips")).content.cloneNode(true)];
  return [
    facts(
      Object.entries(state).map(([name, value]) => [
        name,
        typeof value === "string" ? value : JSON.stringify(value, null, 1),
      ]),
    ),
  ];
}
