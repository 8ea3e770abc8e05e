// A small board beside the conversation.

import { el } from "/static/js/dom.js";
import { PlayableBoard } from "./playable-board.js";
import { prompt } from "./standing.js";

/** @type {import("/static/js/stage.js").Mount} */
export function mount(host, context) {
  const standing = el("div");
  const surface = el("div", { className: "chess-surface small" });
  const board = new PlayableBoard(surface, context.say);
  const openTab = () => document.getElementById("tab-chess_orchestrator")?.click();
  host.append(standing, surface, el("button", { onclick: openTab }, "Open the full board"));

  /** @param {import("/static/js/stage.js").Context} context */
  function update({ state, say }) {
    const invitation = el("p", { className: "muted" }, "Say a move, and the game begins.");
    standing.replaceChildren(state ? prompt(state, say) : invitation);
    surface.hidden = !state;
    if (state) board.show(state);
  }

  update(context);
  return { update, close: () => board.close() };
}
