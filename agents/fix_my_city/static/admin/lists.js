// The two lists that any member of staff keeps: answers for residents, and reply templates.

import { el } from "/static/js/dom.js";
import { choice, field } from "../controls.js";
import { label, STATUSES } from "../labels.js";
import { staffApi } from "./client.js";
import { editableList, lines } from "./editable.js";

/** @type {import("./client.js").View} */
export function answersView(host) {
  return editableList(host, {
    title: "Answers",
    help: "The desk answers residents' questions from this list, word for word, and otherwise says that it does not know.",
    adding: "Add an answer",
    load: () => staffApi("/answers"),
    describe: (/** @type {any} */ entry) => [entry.questions[0], entry.answer],
    edit(entry) {
      const questions = lines("questions", entry?.questions);
      questions.control.required = true;
      const answer = textBox("answer", entry?.answer, 1000);
      return {
        fields: [
          field("The question, and other ways to ask it, one on each line", questions.control),
          field("The answer, as it should be spoken", answer),
        ],
        ...stored("/answers", entry, () => ({ questions: questions.read(), answer: answer.value })),
      };
    },
  });
}

/** @type {import("./client.js").View} */
export function templatesView(host) {
  return editableList(host, {
    title: "Reply templates",
    help: "A template fills in a public note, and may set the status. It can be changed before it is saved.",
    adding: "Add a template",
    load: () => staffApi("/templates"),
    describe: (/** @type {any} */ { title, text, status }) => [
      title,
      status ? `${label(status)} · ${text}` : text,
    ],
    edit(entry) {
      const title = el("input", { name: "title", required: true, value: entry?.title ?? "" });
      const text = textBox("text", entry?.text, 4000);
      const status = choice("status", [["", "Unchanged"], ...STATUSES], entry?.status ?? "");
      const read = () => ({ title: title.value, text: text.value, status: status.value || null });
      return {
        fields: [field("Title", title), field("Text", text), field("Status", status)],
        ...stored("/templates", entry, read),
      };
    },
  });
}

/**
 * @param {{title: string, text: string, status: string | null}[]} templates
 * @param {(template: {text: string, status: string | null}) => void} onChoose
 */
export function templateChoice(templates, onChoose) {
  /** @type {[string, string][]} */
  const options = templates.map(({ title }, at) => [String(at), title]);
  const select = choice("template", [["", "Choose…"], ...options]);
  select.onchange = () => {
    if (select.value) onChoose(templates[Number(select.value)]);
    select.value = "";
  };
  return templates.length > 0 && field("Template", select);
}

/**
 * @param {string} name
 * @param {string | undefined} value
 * @param {number} maxLength
 */
function textBox(name, value, maxLength) {
  return el("textarea", { name, required: true, maxLength, value: value ?? "" });
}

/**
 * @param {string} path
 * @param {{id: number} | null} entry
 * @param {() => object} read
 */
function stored(path, entry, read) {
  const own = entry ? `${path}/${entry.id}` : path;
  return {
    save: () => staffApi(own, { method: entry ? "PUT" : "POST", body: read() }),
    remove: entry !== null && (() => staffApi(own, { method: "DELETE" })),
  };
}
