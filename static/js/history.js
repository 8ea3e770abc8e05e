// The History tab: this browser's conversations.

import { api } from "./api.js";
import { el, moment } from "./dom.js";

const LONGEST_TITLE = 120;

/** @type {import("./stage.js").Render} */
export async function render({ sessionId, openConversation }) {
  /** @type {{session_id: string, opening: string, used_at: string}[]} */
  const conversations = await api("/v1/conversations");
  const rows = conversations.map(({ session_id, opening, used_at }) => {
    const button = el(
      "button",
      {
        className: "row",
        ariaCurrent: String(session_id === sessionId),
        onclick: () => openConversation(session_id),
      },
      el(
        "span",
        {},
        opening.length > LONGEST_TITLE ? `${opening.slice(0, LONGEST_TITLE)}…` : opening,
      ),
      el("small", {}, moment(used_at)),
    );
    return el("li", {}, button);
  });
  return [
    el("h2", {}, "Conversations"),
    rows.length
      ? el("ul", { className: "rows" }, ...rows)
      : el("p", { className: "muted" }, "Your conversations will be listed here."),
  ];
}
