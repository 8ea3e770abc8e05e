// The open question, the marks so far, and the upload of a question bank or notes.

import { el } from "/static/js/dom.js";
import { heading, markedAnswer, result, rounded } from "./marks.js";
import { uploader } from "./upload.js";
import { t } from "./words.js";

const REQUESTS = ["repeat", "hint", "skip", "give_up", "stop"];

/** @type {import("/static/js/stage.js").Mount} */
export function mount(host, context) {
  const viva = el("div", { className: "viva-stack" });
  const upload = uploader(context.sessionId);
  const past = el("a", { href: "/vivas", target: "_blank" }, t("pages./vivas"));
  host.append(viva, el("div", { className: "spread" }, upload.button, past), upload.outcome);

  /**
   * @param {string} name
   * @param {string} [words] what the student would say instead
   */
  const speaking = (name, words = name, className = "") =>
    el("button", { className, onclick: () => context.say(words, t("language")) }, name);

  /** @param {any} state */
  function openQuestion(state) {
    const number = t("question", { number: state.answers.length + 1, length: state.length });
    const level = el("span", { className: "badge" }, t(`difficulty.${state.difficulty}`));
    return [
      el(
        "div",
        { className: "viva-open" },
        el("div", { className: "spread" }, el("small", {}, number), state.question && level),
        el("p", { className: "viva-question" }, state.question ?? t("coming")),
        el("progress", {
          max: state.length,
          value: state.answers.length,
          ariaLabel: t("answered"),
        }),
      ),
      actions(
        ...(state.question ? REQUESTS : ["continue", "stop"]).map((one) =>
          speaking(t(`say.${one}`)),
        ),
      ),
    ];
  }

  /** @param {any} state */
  function marks(state) {
    const last = state.answers.length - 1;
    const report = el("a", { href: `/vivas#${state.id}`, target: "_blank" }, t("report.printable"));
    const answers = /** @type {any[]} */ (state.answers).map((answer, index) =>
      markedAnswer(answer, index, index === last && state.stage === "running"),
    );
    return [
      state.stage === "finished"
        ? result(state)
        : el("p", { className: "muted" }, t("so_far", { average: rounded(state.average) })),
      el("div", {}, ...answers.reverse()),
      el("div", { className: "spread" }, speaking(t("answer_again"), t("say.misheard")), report),
    ];
  }

  /** @param {any} state */
  function invitation(state) {
    const words = t("empty");
    return [
      !state?.answers.length && el("p", { className: "muted" }, words),
      state?.upload &&
        speaking(t("start_on", { file: state.upload }), t("say.from_file"), "primary"),
    ];
  }

  /** @param {any} state */
  function show(state) {
    const isRunning = state?.stage === "running";
    if (isRunning) upload.outcome.replaceChildren();
    const parts = [
      state?.title && heading(state),
      ...(isRunning ? openQuestion(state) : []),
      ...(state?.answers.length ? marks(state) : []),
      ...(isRunning ? [] : invitation(state)),
    ];
    viva.replaceChildren(...parts.filter(Boolean));
  }

  show(context.state);
  return { update: ({ state }) => show(state) };
}

/** @param {...Node} buttons */
function actions(...buttons) {
  return el("div", { className: "viva-actions" }, ...buttons);
}
