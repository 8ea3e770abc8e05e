// The open question, the marks so far, and the upload of a question bank or notes.

import { el } from "/static/js/dom.js";
import { heading, markedAnswer, result, rounded } from "./marks.js";
import { uploader } from "./upload.js";

const REQUESTS = ["Repeat", "Hint", "Skip", "I don't know", "Stop"];

/** @type {import("/static/js/stage.js").Mount} */
export function mount(host, context) {
  const viva = el("div", { className: "viva-stack" });
  const upload = uploader(context.sessionId);
  const past = el("a", { href: "/vivas", target: "_blank" }, "Past vivas");
  host.append(viva, el("div", { className: "spread" }, upload.button, past), upload.outcome);

  /**
   * @param {string} name
   * @param {string} [words] what the student would say instead
   */
  const speaking = (name, words = name, className = "") =>
    el("button", { className, onclick: () => context.say(words) }, name);

  /** @param {any} state */
  function openQuestion(state) {
    const number = `Question ${state.answers.length + 1} of ${state.length}`;
    const level = el("span", { className: "badge" }, state.difficulty);
    return [
      el(
        "div",
        { className: "viva-open" },
        el("div", { className: "spread" }, el("small", {}, number), state.question && level),
        el("p", { className: "viva-question" }, state.question ?? "The next question is coming…"),
        el("progress", { max: state.length, value: state.answers.length, ariaLabel: "Answered" }),
      ),
      actions(...(state.question ? REQUESTS : ["Continue", "Stop"]).map((one) => speaking(one))),
    ];
  }

  /** @param {any} state */
  function marks(state) {
    const last = state.answers.length - 1;
    const report = el("a", { href: `/vivas#${state.id}`, target: "_blank" }, "Printable report");
    const answers = /** @type {any[]} */ (state.answers).map((answer, index) =>
      markedAnswer(answer, index, index === last && state.stage === "running"),
    );
    return [
      state.stage === "finished"
        ? result(state)
        : el("p", { className: "muted" }, `Average so far: ${rounded(state.average)} out of 10`),
      el("div", {}, ...answers.reverse()),
      el(
        "div",
        { className: "spread" },
        speaking("Answer again", "That's not what I said"),
        report,
      ),
    ];
  }

  /** @param {any} state */
  function invitation(state) {
    const words = "Say a level, subject and topic, or upload a question bank (CSV) or notes.";
    return [
      !state?.answers.length && el("p", { className: "muted" }, words),
      state?.upload && speaking(`Start on ${state.upload}`, "Quiz me on my file", "primary"),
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
