// The Chess tab. Its buttons say what a player would say, so the transcript has the whole game.

import { api } from "/static/js/api.js";
import { el } from "/static/js/dom.js";
import { showNotice } from "/static/js/notice.js";
import { hasWebGl } from "/static/js/scene-support.js";
import { Clocks } from "./clocks.js";
import { askForClock, askForGame, askForImport, askForNewGame } from "./dialogs.js";
import { PlayableBoard } from "./playable-board.js";
import { inSentence, pictureOf } from "./position.js";
import { promptAt, reviewOf, stateAt } from "./review.js";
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
  /** @type {any} the last that the page was told, which may be long ago */
  #told;
  /** @type {any} the turning point that the board shows */
  #point = null;
  #clocks = new Clocks(() => this.#fetch());
  #review = el("div", { className: "chess-review" });
  #reviewButton;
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
    this.#reviewButton = button(t("button.review"), () => say(t("say.review")));
    const actions = el(
      "div",
      { className: "chess-actions" },
      button(t("button.undo"), () => say(t("say.undo"))),
      ...this.#inPlay,
      button(t("button.flip"), () => say(t("say.flip"))),
      this.#view,
      button(t("button.clock"), () => askForClock(host, this.#state, say)),
      this.#reviewButton,
      button(t("button.games"), () => askForGame(host, this.#query)),
      button(t("button.import"), () => askForImport(host, this.#state, this.#query, say)),
      el("a", { href: `/v1/chess/pgn?${this.#query}`, download: "" }, t("button.export")),
      this.#level,
      el(
        "button",
        { className: "primary", onclick: () => askForNewGame(host, this.#state, say) },
        t("button.new"),
      ),
    );
    const table = el("div", { className: "chess-table" }, this.#far, this.#surface, this.#near);
    host.append(
      el("div", { className: "chess" }, this.#prompt, table, this.#review, this.#moves, actions),
    );
    this.#view.disabled = !hasWebGl();
    if (!hasWebGl()) this.#view.title = t("solid.no_webgl");
    this.#useView(hasWebGl() && localStorage.getItem(VIEW_KEY) !== "flat");
  }

  /** @param {import("/static/js/stage.js").Context} context */
  update({ state }) {
    if (state && state === this.#told) return;
    clearTimeout(this.#pending);
    // Nobody has spoken of chess yet, or a clock has run on while another tab was open.
    const isOutdated = !state || (state.clock && !this.#told);
    this.#told = state;
    if (isOutdated) this.#fetch();
    if (!state) return;
    const wait = this.#movedAt + LEAST_MS_BETWEEN_MOVES - performance.now();
    if (wait > 0) this.#pending = setTimeout(() => this.#show(state), wait);
    else this.#show(state);
  }

  close() {
    this.#isClosed = true;
    clearTimeout(this.#pending);
    this.#clocks.close();
    this.#board?.close();
  }

  #fetch() {
    const told = this.#told;
    api(`/v1/chess/state?${this.#query}`).then(
      (state) => told === this.#told && this.#show(state),
      (error) => showNotice(error.message),
    );
  }

  /** @param {any} state */
  #show(state) {
    if (!state || this.#isClosed) return;
    if (this.#state && this.#state.fen !== state.fen) this.#movedAt = performance.now();
    if (state !== this.#state) this.#point = null;
    this.#state = state;
    const sides = ["black", "white"];
    if (pictureOf(state).isFlipped) sides.reverse();
    this.#clocks.show(state.clock);
    this.#far.replaceChildren(player(state, sides[0], this.#clocks.faces[sides[0]]));
    this.#near.replaceChildren(player(state, sides[1], this.#clocks.faces[sides[1]]));
    this.#moves.replaceChildren(...moveRows(state));
    this.#level.value = state.level;
    for (const one of this.#inPlay) one.disabled = Boolean(state.ending);
    this.#reviewButton.disabled = state.san.length === 0;
    const hadReview = this.#review.hasChildNodes();
    this.#lookAt(this.#point);
    this.#moves.scrollTo(this.#moves.scrollWidth, this.#moves.scrollHeight);
    if (state.review && !hadReview) this.#review.scrollIntoView({ block: "nearest" });
  }

  /** @param {any} point a turning point, or null for the game as it stands */
  #lookAt(point) {
    const state = this.#state;
    const focused = [...this.#review.querySelectorAll("button")].findIndex((one) =>
      one.matches(":focus"),
    );
    this.#point = point;
    this.#prompt.replaceChildren(
      point ? promptAt(point, this.#say, () => this.#lookAt(null)) : prompt(state, this.#say),
    );
    const parts = state.review ? reviewOf(state.review, point, (one) => this.#lookAt(one)) : [];
    this.#review.replaceChildren(...parts);
    this.#review.querySelectorAll("button")[focused]?.focus();
    this.#board?.show(point ? stateAt(state, point) : state);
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
