// Sends cards or notes, and shows what was found in the file.

import { api } from "/static/js/api.js";
import { el } from "/static/js/dom.js";
import { t } from "./words.js";

const LARGEST_FILE_MIB = 20;

/**
 * @typedef {object} Found
 * @property {number} questions
 * @property {number} passages
 * @property {number} left_out
 * @property {string[]} problems
 * @property {{question: string, answer: string}[]} preview
 */

/**
 * @param {string} path where the file goes
 * @param {(file: File) => Node} [offer] what follows the preview
 */
export function uploader(path, offer) {
  const picker = el("input", { type: "file", hidden: true, ariaLabel: t("upload.label") });
  picker.accept = ".csv,.tsv,.xlsx,.apkg,.colpkg,.txt,.md,.markdown,.docx,.pdf";
  const button = el("button", { onclick: () => picker.click() }, t("upload.button"));
  const outcome = el("div", { className: "viva-outcome viva-stack", role: "alert" });

  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (!file) return;
    button.disabled = true;
    outcome.replaceChildren(t("upload.reading", { file: file.name }));
    try {
      outcome.replaceChildren(...described(await send(path, file)), offer?.(file) ?? "");
    } catch (error) {
      outcome.replaceChildren(problem(error));
    }
    button.disabled = false;
  };
  return { button: el("span", {}, button, picker), outcome };
}

/**
 * @param {string} path
 * @param {File} file
 */
export async function send(path, file) {
  if (file.size > LARGEST_FILE_MIB * 2 ** 20)
    throw new Error(t("upload.too_large", { size: LARGEST_FILE_MIB }));
  const body = new FormData();
  body.append("file", file);
  return api(path, "POST", body);
}

/** @param {unknown} error */
export function problem(error) {
  return el("p", { className: "error" }, error instanceof Error ? error.message : String(error));
}

/** @param {Found} found */
function described({ questions, passages, left_out, problems, preview }) {
  const lines = Object.entries({ questions, passages, left_out }).flatMap(([name, count]) =>
    count ? t(`upload.${name}`, { count }) : [],
  );
  const cards = preview.flatMap((one) => [el("dt", {}, one.question), el("dd", {}, one.answer)]);
  return [
    el("p", {}, lines.join(" ")),
    ...(cards.length ? [el("dl", { className: "viva-preview" }, ...cards)] : []),
    ...problems.map((cause) => el("p", { className: "muted" }, cause)),
  ];
}
