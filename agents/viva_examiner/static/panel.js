// The open question, the marks so far, and the upload of a question bank or notes.

import { el } from "/static/js/dom.js";
import { heading, markedAnswer, result, rounded, STRONG } from "./marks.js";
import { links } from "./pages.js";
import { uploader } from "./upload.js";
import { t } from "./words.js";

const REQUESTS = ["repeat", "hint", "skip", "give_up", "stop"];
const VERDICTS = ["right", "partly", "wrong"];

/** @type {import("/static/js/stage.js").Mount} */
export function mount(host, context) {
  const viva = el("div", { className: "viva-stack" });
  const upload = uploader(
    `/v1/viva/material?${new URLSearchParams({ session_id: context.sessionId })}`,
  );
  const due = speaking(t("say.due"));
  const tools = el("div", { className: "choices" }, upload.button, due);
  host.append(viva, upload.outcome, tools, links("_blank"));

  /**
   * @param {string} name
   * @param {string} [words] what the student would say instead
   */
  function speaking(name, words = name, className = "") {
    return el("button", { className, onclick: () => context.say(words, t("language")) }, name);
  }

  /** @param {any} answer */
  function verdict(answer) {
    return [
      el(
        "div",
        { className: "viva-open" },
        el("p", { className: "viva-question" }, t("were_you_right")),
        el("p", { className: "viva-probe" }, answer.reference_answer),
      ),
      actions(...VERDICTS.map((one) => speaking(t(`say.${one}`)))),
    ];
  }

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
        state.probe && el("p", { className: "viva-probe" }, state.probe),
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
    const mayOverride = state.answers[last].score < STRONG && !state.awaits_verdict && !state.probe;
    const report = el("a", { href: `/vivas#${state.id}`, target: "_blank" }, t("report.printable"));
    const answers = /** @type {any[]} */ (state.answers).map((answer, index) =>
      markedAnswer(answer, index, index === last && state.stage === "running"),
    );
    return [
      state.stage === "finished"
        ? result(state)
        : el("p", { className: "muted" }, t("so_far", { average: rounded(state.average) })),
      el("div", {}, ...answers.reverse()),
      actions(
        speaking(t("answer_again"), t("say.misheard")),
        ...(state.awaits_verdict || state.probe ? [] : [speaking(t("say.explain"))]),
        ...(mayOverride ? [speaking(t("say.right"))] : []),
      ),
      report,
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
    due.hidden = isRunning;
    const asking = () =>
      state.awaits_verdict ? verdict(state.answers.at(-1)) : openQuestion(state);
    const parts = [
      state?.title && heading(state),
      ...(isRunning ? asking() : []),
      ...(state?.answers.length ? marks(state) : []),
      ...(isRunning ? [] : invitation(state)),
    ];
    viva.replaceChildren(...parts.filter(Boolean));
    // A button further down may have been pressed. On a phone the whole page would move instead.
    const scroller = host.closest(".stage");
    if (isRunning && scroller) scroller.scrollTop = 0;
  }

  show(context.state);
  return { update: ({ state }) => show(state) };
}

/** @param {...Node} buttons */
function actions(...buttons) {
  return el("div", { className: "viva-actions" }, ...buttons);
}
