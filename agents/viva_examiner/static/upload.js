// Sends a question bank or notes, and says what was made of the file.

import { api } from "/static/js/api.js";
import { el } from "/static/js/dom.js";

const LARGEST_FILE_MIB = 20;

/** @param {string} sessionId */
export function uploader(sessionId) {
  const picker = el("input", { type: "file", hidden: true, ariaLabel: "Question bank or notes" });
  picker.accept = ".csv,.tsv,.txt,.md,.markdown,.pdf";
  const button = el("button", { onclick: () => picker.click() }, "Upload a file");
  const outcome = el("div", { className: "viva-outcome", role: "alert" });

  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (!file) return;
    button.disabled = true;
    outcome.replaceChildren(`Reading ${file.name}…`);
    try {
      outcome.replaceChildren(...described(await send(file, sessionId)));
    } catch (error) {
      const cause = error instanceof Error ? error.message : String(error);
      outcome.replaceChildren(el("p", { className: "error" }, cause));
    }
    button.disabled = false;
  };
  return { button: el("span", {}, button, picker), outcome };
}

/**
 * @param {File} file
 * @param {string} sessionId
 */
async function send(file, sessionId) {
  if (file.size > LARGEST_FILE_MIB * 2 ** 20)
    throw new Error(`The file is larger than ${LARGEST_FILE_MIB} MiB. Split it.`);
  const body = new FormData();
  body.append("file", file);
  return api(`/v1/viva/material?${new URLSearchParams({ session_id: sessionId })}`, "POST", body);
}

/** @param {{questions: number, passages: number, left_out: number, problems: string[]}} read */
function described({ questions, passages, left_out, problems }) {
  const counts = { Questions: questions, "Passages to ask about": passages, "Left out": left_out };
  const lines = Object.entries(counts).flatMap(([name, count]) =>
    count ? `${name}: ${count}.` : [],
  );
  return [
    el("p", {}, lines.join(" ")),
    ...problems.map((problem) => el("p", { className: "muted" }, problem)),
  ];
}
