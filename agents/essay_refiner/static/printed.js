// The essay on a page of its own, for printing. The address's fragment names the conversation.

import { api } from "/static/js/api.js";
import { byId, el } from "/static/js/dom.js";
import { t } from "./words.js";

async function page() {
  const { topic, essay } = await api(`/v1/essay?${new URLSearchParams(location.hash.slice(1))}`);
  if (!essay) return [el("p", { className: "muted" }, t("no_draft"))];
  document.title = topic;
  const button = el("button", { className: "primary", onclick: () => print() }, t("print"));
  return [
    el("div", { className: "spread" }, el("h2", { className: "essay-topic" }, topic), button),
    el("p", { className: "essay-text" }, essay),
  ];
}

const nodes = await page().catch((error) => [el("p", { className: "error" }, error.message)]);
byId("page").className = "printable essay-page";
byId("page").replaceChildren(...nodes);
