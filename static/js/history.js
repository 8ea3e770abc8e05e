// The History tab: this browser's conversations.

import { api } from "./api.js";
import { el, moment } from "./dom.js";
import { showNotice } from "./notice.js";
import { t } from "./words.js";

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
    const remove = el("button", { className: "quiet" }, t("history.delete"));
    const row = el("li", { className: "spread" }, button, remove);
    remove.onclick = async () => {
      if (!confirm(t("history.warning"))) return;
      try {
        await api(`/v1/conversation?session_id=${encodeURIComponent(session_id)}`, "DELETE");
        row.remove();
        if (session_id === sessionId) openConversation("");
      } catch (error) {
        showNotice(error instanceof Error ? error.message : String(error));
      }
    };
    return row;
  });
  return [
    el("h2", {}, t("history.title")),
    rows.length
      ? el("ul", { className: "rows" }, ...rows)
      : el("p", { className: "muted" }, t("history.empty")),
  ];
}
