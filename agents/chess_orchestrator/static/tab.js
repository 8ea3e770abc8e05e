// The Chess tab. Its buttons say what a player would say, so the transcript has the whole game.

import { api } from "/static/js/api.js";
import { el } from "/static/js/dom.js";
import { showNotice } from "/static/js/notice.js";
import { hasWebGl } from "/static/js/scene-support.js";
import { askForImport, askForNewGame } from "./dialogs.js";
import { PlayableBoard } from "./playable-board.js";
import { inSentence, pictureOf } from "./position.js";
import { moveRows, player, prompt } from "./standing.js";
import { t } from "./words.js";

const LEVELS = ["beginner", "easy", "medium", "hard", "expert"];
const VIEW_KEY = "maatu.chess.view";
// The computer can answer at once; the user's own move is seen to finish first.
const LEAST_MS_BETWEEN_MOVES = 420;

/** @type {import("/static/js/stage.js").Mount} */
export function mount(host, context) {
  const tab = new ChessTab(host, context);
  tab.update(context);
  return tab;
}

class ChessTab {
  /** @type {any} */
  #state = null;
  /** @type {PlayableBoard | null} */
  #board = null;
  #isTurned = false;
  #isClosed = false;
  #movedAt = 0;
  #pending = 0;
  #say;
  #query;
  #prompt = el("div", { className: "chess-top" });
  #far = el("div");
  #near = el("div");
  #surface = el("div", { className: "chess-surface" });
  #moves = el("ol", { className: "chess-moves", ariaLabel: t("standing.moves"), tabIndex: 0 });
  #level = el(
    "select",
    { ariaLabel: t("button.level") },
    ...LEVELS.map((one) => new Option(t(`level.${one}`), one)),
  );
  #view = button("3D", () => this.#chooseView(this.#view.ariaPressed !== "true"));
  #inPlay;

  /**
   * @param {HTMLElement} host
   * @param {import("/static/js/stage.js").Context} context
   */
  constructor(host, { say: sayIn, sessionId }) {
    const say = (/** @type {string} */ words) => sayIn(words, t("language"));
    this.#say = say;
    this.#query = String(new URLSearchParams(sessionId ? { session_id: sessionId } : {}));
    this.#level.onchange = () =>
      say(t("say.level", { level: inSentence(`level.${this.#level.value}`) }));
    this.#inPlay = [
      button(t("button.hint"), () => say(t("say.hint"))),
      button(t("button.draw"), () => say(t("say.draw"))),
      button(t("button.resign"), () => say(t("say.resign"))),
    ];
    const actions = el(
      "div",
      { className: "chess-actions" },
      button(t("button.undo"), () => say(t("say.undo"))),
      ...this.#inPlay,
      button(t("button.flip"), () => this.#flip()),
      this.#view,
      button(t("button.import"), () => askForImport(host, this.#state, this.#query)),
      el("a", { href: `/v1/chess/pgn?${this.#query}`, download: "" }, t("button.export")),
      this.#level,
      el(
        "button",
        { className: "primary", onclick: () => askForNewGame(host, this.#state, say) },
        t("button.new"),
      ),
    );
    const table = el("div", { className: "chess-table" }, this.#far, this.#surface, this.#near);
    host.append(el("div", { className: "chess" }, this.#prompt, table, this.#moves, actions));
    this.#view.disabled = !hasWebGl();
    if (!hasWebGl()) this.#view.title = t("solid.no_webgl");
    this.#useView(hasWebGl() && localStorage.getItem(VIEW_KEY) !== "flat");
  }

  /** @param {import("/static/js/stage.js").Context} context */
  update({ state }) {
    clearTimeout(this.#pending);
    if (!state) {
      // The first state of a conversation in which nobody has spoken of chess.
      api(`/v1/chess/state?${this.#query}`).then(
        (first) => this.#state ?? this.#show(first),
        (error) => showNotice(error.message),
      );
      return;
    }
    const wait = this.#movedAt + LEAST_MS_BETWEEN_MOVES - performance.now();
    if (wait > 0) this.#pending = setTimeout(() => this.#show(state), wait);
    else this.#show(state);
  }

  close() {
    this.#isClosed = true;
    clearTimeout(this.#pending);
    this.#board?.close();
  }

  /** @param {any} state */
  #show(state) {
    if (!state || this.#isClosed) return;
    if (this.#state && this.#state.fen !== state.fen) this.#movedAt = performance.now();
    if (this.#state?.human_side !== state.human_side) this.#isTurned = false;
    this.#state = state;
    const sides = ["black", "white"];
    if (pictureOf(state).isFlipped !== this.#isTurned) sides.reverse();
    this.#prompt.replaceChildren(prompt(state, this.#say));
    this.#far.replaceChildren(player(state, sides[0]));
    this.#near.replaceChildren(player(state, sides[1]));
    this.#moves.replaceChildren(...moveRows(state));
    this.#moves.scrollTo(this.#moves.scrollWidth, this.#moves.scrollHeight);
    this.#level.value = state.level;
    for (const one of this.#inPlay) one.disabled = Boolean(state.ending);
    this.#board?.show(state, this.#isTurned);
  }

  #flip() {
    this.#isTurned = !this.#isTurned;
    this.#show(this.#state);
  }

  /** @param {boolean} isSolid */
  #chooseView(isSolid) {
    localStorage.setItem(VIEW_KEY, isSolid ? "solid" : "flat");
    this.#useView(isSolid);
  }

  /** @param {boolean} isSolid */
  async #useView(isSolid) {
    this.#view.ariaPressed = String(isSolid);
    try {
      const solid = isSolid ? await import("./solid-board.js") : undefined;
      if (this.#isClosed || this.#view.ariaPressed !== String(isSolid)) return;
      this.#board?.close();
      this.#board = null;
      const make =
        solid &&
        ((/** @type {HTMLElement} */ host) => solid.solidBoard(host, () => this.#useView(false)));
      this.#board = new PlayableBoard(this.#surface, this.#say, make);
      this.#show(this.#state);
    } catch (error) {
      if (!isSolid) throw error;
      showNotice(t("solid.failed"));
      await this.#useView(false);
    }
  }
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
function button(label, onclick) {
  return el("button", { onclick }, label);
}
