// Shows a language's recogniser and voice being fetched, and says if one cannot be had.

import { byId, el } from "./dom.js";
import { language, t, wording } from "./words.js";

/**
 * @typedef {{state: "fetching" | "ready" | "unavailable", progress: number | null}} Part
 * @type {{language: string, recogniser?: Part, voice?: Part}}
 */
let status = { language: "" };

/** @param {any} latest a `maatu.speech_status` event */
export function showSpeechStatus(latest) {
  status = latest;
  const parts = status.language === language() ? ["recogniser", "voice"] : [];
  const rows = parts.flatMap((name) => row(name, latest[name]));
  byId("speech-status").replaceChildren(...rows);
  byId("speech-status").hidden = !rows.length;
}

/** Whether it already says why replies are not spoken. */
export function explainsSilence() {
  return status.language === language() && (status.voice?.state ?? "ready") !== "ready";
}

/**
 * @param {string} name
 * @param {Part | undefined} part
 */
function row(name, part) {
  if (!part || part.state === "ready") return [];
  const words = t(`speech.${name}.${part.state}`);
  const bar = el("progress", { ariaLabel: words });
  if (part.progress !== null) bar.value = part.progress;
  return [el("p", { className: `of-${name}` }, words, part.state === "fetching" && bar)];
}

wording.addEventListener("change", () => showSpeechStatus(status));
