// Starting a game, setting its clock, importing one, and opening an earlier one.

import { api } from "/static/js/api.js";
import { el, moment } from "/static/js/dom.js";
import { showNotice } from "/static/js/notice.js";
import { isUsersTurn } from "./playable-board.js";
import { t } from "./words.js";

const LARGEST_FILE = 500_000;

/**
 * @param {HTMLElement} host
 * @param {string} title
 * @param {Node[]} fields
 * @param {string} [action] without one, it can only be closed
 * @param {() => unknown} [submit] what it throws is shown, and the dialog stays open
 */
function ask(host, title, fields, action, submit) {
  const problem = el("p", { className: "error", role: "alert" });
  const cancel = el(
    "button",
    { onclick: () => dialog.close() },
    t(action ? "dialog.cancel" : "dialog.close"),
  );
  cancel.type = "button";
  const buttons = el(
    "div",
    { className: "chess-buttons" },
    cancel,
    action && el("button", { className: "primary" }, action),
  );
  const form = el("form", {}, el("h2", {}, title), ...fields, problem, buttons);
  const dialog = el("dialog", { className: "chess-dialog", ariaLabel: title }, form);
  form.onsubmit = async (event) => {
    event.preventDefault();
    try {
      await submit?.();
      dialog.close();
    } catch (error) {
      problem.textContent = error instanceof Error ? error.message : String(error);
    }
  };
  dialog.onclose = () => dialog.remove();
  host.append(dialog);
  dialog.showModal();
  return problem;
}

/** @param {any} state */
function warning({ san, ending }) {
  const isUnderWay = san.length > 0 && !ending;
  return isUnderWay ? [el("p", { className: "muted" }, t("dialog.replaces"))] : [];
}

/**
 * @param {HTMLElement} host
 * @param {any} state
 * @param {(text: string) => void} say
 */
export function askForNewGame(host, state, say) {
  const ways = el(
    "select",
    {},
    new Option(t("dialog.white"), "human vs ai as white"),
    new Option(t("dialog.black"), "human vs ai as black"),
    new Option(t("dialog.friend"), "human vs human"),
  );
  ways.selectedIndex = state.mode === "human_vs_human" ? 2 : Number(state.human_side === "black");
  const fields = [el("label", {}, t("dialog.play_as"), ways), ...warning(state)];
  ask(host, t("button.new"), fields, t("dialog.start"), () => say(`new game ${ways.value}`));
}

/**
 * @param {HTMLElement} host
 * @param {any} state
 * @param {(text: string) => void} say
 */
export function askForClock(host, { clock, ending }, say) {
  const minutes = el("input", { type: "number", min: "1", max: "360", required: true });
  const seconds = el("input", { type: "number", min: "0", max: "300", required: true });
  minutes.valueAsNumber = clock ? Math.round(clock.start_s / 60) : 10;
  seconds.valueAsNumber = clock?.increment_s ?? 5;
  const orders = ending ? [] : [clock?.paused ? "say.resume" : "say.pause"];
  const buttons = (clock ? [...orders, "say.no_clock"] : []).map((key) =>
    choice(() => say(t(key)), t(key)),
  );
  const fields = [
    ...buttons,
    el("label", {}, t("dialog.minutes"), minutes),
    el("label", {}, t("dialog.increment"), seconds),
  ];
  ask(host, t("button.clock"), fields, t("dialog.set"), () =>
    say(t("say.clock", { minutes: minutes.value, seconds: seconds.value })),
  );
}

/**
 * @param {HTMLElement} host
 * @param {string} query names the conversation
 */
export async function askForGame(host, query) {
  const fail = (/** @type {Error} */ error) => showNotice(error.message);
  /** @type {any[] | void} */
  const games = await api(`/v1/chess/games?${query}`).catch(fail);
  if (!games) return;
  const rows = games.map((game) =>
    choice(
      () => api(`/v1/chess/games/${game.id}/open?${query}`, "POST").catch(fail),
      el("strong", {}, game.players),
      el("span", {}, game.outcome),
      el(
        "small",
        { className: "muted" },
        `${moment(game.played_at)} · ${t("games.moves", { count: game.move_count })}`,
      ),
    ),
  );
  const none = el("p", { className: "muted" }, t("games.none"));
  ask(host, t("games.title"), [
    rows.length ? el("div", { className: "chess-games" }, ...rows) : none,
  ]);
}

/**
 * A button that closes its dialog.
 * @param {() => unknown} act
 * @param {...(Node | string)} label
 */
function choice(act, ...label) {
  const one = el("button", { type: "button" }, ...label);
  one.onclick = () => {
    one.closest("dialog")?.close();
    act();
  };
  return one;
}

/**
 * @param {HTMLElement} host
 * @param {any} state
 * @param {string} query names the conversation
 * @param {(text: string) => void} say
 */
export function askForImport(host, state, query, say) {
  const seats = el(
    "select",
    {},
    ...["to_move", "white", "black", "friend"].map((one) => new Option(t(`dialog.${one}`), one)),
  );
  // White is also where nobody has chosen, so it does not count as a choice.
  if (state.human_side === "black") seats.value = "black";
  if (state.mode === "human_vs_human") seats.value = "friend";
  const text = el("textarea", { rows: 7, required: true, spellcheck: false });
  const file = el("input", { type: "file", accept: ".pgn,.fen,.txt" });
  const number = el("input", { type: "number", min: "1" });
  const fields = [
    el("label", {}, t("dialog.paste"), text),
    el("label", {}, t("dialog.file"), file),
    el("label", {}, t("dialog.number"), number),
    el("label", {}, t("dialog.play_as"), seats),
    ...warning(state),
  ];
  const problem = ask(host, t("button.import"), fields, t("button.import"), async () => {
    const imported = await api(`/v1/chess/position?${query}`, "POST", {
      pgn: text.value,
      game: number.valueAsNumber || undefined,
      mode: seats.value === "friend" ? "human_vs_human" : "human_vs_ai",
      side: ["white", "black"].find((side) => side === seats.value),
    });
    if (!imported.ending && !isUsersTurn(imported)) say(t("say.computer"));
  });
  file.onchange = async () => {
    const [chosen] = file.files ?? [];
    const isTooLarge = chosen?.size > LARGEST_FILE;
    problem.textContent = isTooLarge ? t("dialog.too_large", { size: LARGEST_FILE / 1000 }) : "";
    if (!chosen || isTooLarge) return;
    const upload = new FormData();
    upload.set("file", chosen);
    try {
      text.value = await api("/v1/chess/file_text", "POST", upload);
    } catch (error) {
      problem.textContent = error instanceof Error ? error.message : String(error);
    }
  };
}
