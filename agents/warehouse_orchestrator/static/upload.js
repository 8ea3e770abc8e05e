// Choosing a file and sending it.

import { el } from "/static/js/dom.js";
import { language } from "/static/js/words.js";
import { t } from "./words.js";

const LARGEST_FILE = 1024 * 1024;

/**
 * @param {string} ariaLabel
 * @param {string} accept
 * @param {(file: File) => void} take
 */
export function fileInput(ariaLabel, accept, take) {
  const input = el("input", { type: "file", accept, hidden: true, ariaLabel });
  input.onchange = () => {
    const [chosen] = input.files ?? [];
    if (chosen) take(chosen);
    input.value = ""; // so that the same file can be chosen again, once it is mended
  };
  return input;
}

/**
 * The bytes go as they are, since the server works out how the file was saved.
 * @param {string} path
 * @param {File} file
 */
export async function upload(path, file) {
  if (file.size > LARGEST_FILE) throw new Error(t("layout.too_large"));
  const headers = { "Accept-Language": language() };
  const response = await fetch(`/v1/warehouse/${path}`, { method: "POST", headers, body: file });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.detail);
  return answer;
}
