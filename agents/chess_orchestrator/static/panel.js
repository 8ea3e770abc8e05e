// A small board beside the conversation.

import { el } from "/static/js/dom.js";
import { PlayableBoard } from "./playable-board.js";
import { prompt } from "./standing.js";
import { t } from "./words.js";

/** @type {import("/static/js/stage.js").Mount} */
export function mount(host, context) {
  const say = (/** @type {string} */ words) => context.say(words, t("language"));
  const standing = el("div");
  const surface = el("div", { className: "chess-surface small" });
  const board = new PlayableBoard(surface, say);
  const openTab = () => document.getElementById("tab-chess_orchestrator")?.click();
  host.append(standing, surface, el("button", { onclick: openTab }, t("full_board")));

  /** @param {import("/static/js/stage.js").Context} context */
  function update({ state }) {
    const invitation = el("p", { className: "muted" }, t("empty"));
    standing.replaceChildren(state ? prompt(state, say) : invitation);
    surface.hidden = !state;
    if (state) board.show(state);
  }

  update(context);
  return { update, close: () => board.close() };
}
