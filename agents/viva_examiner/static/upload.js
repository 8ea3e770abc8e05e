// Sends a question bank or notes, and says what was made of the file.

import { api } from "/static/js/api.js";
import { el } from "/static/js/dom.js";
import { t } from "./words.js";

const LARGEST_FILE_MIB = 20;

/** @param {string} sessionId */
export function uploader(sessionId) {
  const picker = el("input", { type: "file", hidden: true, ariaLabel: t("upload.label") });
  picker.accept = ".csv,.tsv,.txt,.md,.markdown,.pdf";
  const button = el("button", { onclick: () => picker.click() }, t("upload.button"));
  const outcome = el("div", { className: "viva-outcome", role: "alert" });

  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (!file) return;
    button.disabled = true;
    outcome.replaceChildren(t("upload.reading", { file: file.name }));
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
    throw new Error(t("upload.too_large", { size: LARGEST_FILE_MIB }));
  const body = new FormData();
  body.append("file", file);
  return api(`/v1/viva/material?${new URLSearchParams({ session_id: sessionId })}`, "POST", body);
}

/** @param {{questions: number, passages: number, left_out: number, problems: string[]}} read */
function described({ questions, passages, left_out, problems }) {
  const lines = Object.entries({ questions, passages, left_out }).flatMap(([name, count]) =>
    count ? t(`upload.${name}`, { count }) : [],
  );
  return [
    el("p", {}, lines.join(" ")),
    ...problems.map((problem) => el("p", { className: "muted" }, problem)),
  ];
}
