// Starting a game, and importing one.

import { api } from "/static/js/api.js";
import { el } from "/static/js/dom.js";
import { t } from "./words.js";

const LARGEST_FILE = 500_000;
const LOOKS_LIKE_FEN = /^(?:\s*#.*\n)*[\s"']*(?:[a-z\d]+\/){2,}/i;

/**
 * @param {HTMLElement} host
 * @param {string} title
 * @param {Node[]} fields
 * @param {string} action
 * @param {() => unknown} submit what it throws is shown, and the dialog stays open
 */
function ask(host, title, fields, action, submit) {
  const problem = el("p", { className: "error", role: "alert" });
  const cancel = el("button", { onclick: () => dialog.close() }, t("dialog.cancel"));
  cancel.type = "button";
  const buttons = el(
    "div",
    { className: "chess-buttons" },
    cancel,
    el("button", { className: "primary" }, action),
  );
  const form = el("form", {}, el("h2", {}, title), ...fields, problem, buttons);
  const dialog = el("dialog", { className: "chess-dialog", ariaLabel: title }, form);
  form.onsubmit = async (event) => {
    event.preventDefault();
    try {
      await submit();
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
 * @param {string} query names the conversation
 */
export function askForImport(host, state, query) {
  const text = el("textarea", { rows: 7, required: true, spellcheck: false });
  const file = el("input", { type: "file", accept: ".pgn,.fen,.txt" });
  const number = el("input", { type: "number", min: "1" });
  const fields = [
    el("label", {}, t("dialog.paste"), text),
    el("label", {}, t("dialog.file"), file),
    el("label", {}, t("dialog.number"), number),
    ...warning(state),
  ];
  const problem = ask(host, t("button.import"), fields, t("button.import"), () => {
    const kind = LOOKS_LIKE_FEN.test(text.value) ? "fen" : "pgn";
    const body = { [kind]: text.value, game: number.valueAsNumber || undefined };
    return api(`/v1/chess/position?${query}`, "POST", body);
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
