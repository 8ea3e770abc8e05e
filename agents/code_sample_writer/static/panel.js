// The sample, its score and findings, and the upload of protos.

import { api } from "/static/js/api.js";
import { el, facts } from "/static/js/dom.js";
import { showNotice } from "/static/js/notice.js";
import { t } from "./words.js";

/** @param {any} state */
function sample({ code, tokens, language, score, passed, findings, source, methods }) {
  const copy = el("button", {}, t("copy"));
  copy.onclick = async () => {
    try {
      await navigator.clipboard.writeText(code);
      copy.textContent = t("copied");
    } catch {
      showNotice(t("not_copied"));
    }
  };
  const download = el(
    "a",
    {
      className: "sample-download",
      href: `data:text/plain;charset=utf-8,${encodeURIComponent(code)}`,
      download: language === "Python" ? "sample.py" : "sample.js",
    },
    t("download"),
  );
  const verdict = score === null ? t("not_judged") : t(passed ? "passed" : "failed", { score });
  const runs = /** @type {[string, string][]} */ (tokens).map(([kind, text]) =>
    kind ? el("span", { className: `sample-${kind}` }, text) : text,
  );
  const flaws = /** @type {string[]} */ (findings).map((one) => el("li", {}, one));
  return [
    el(
      "p",
      { className: "spread" },
      el("strong", {}, language),
      el("span", { className: passed ? "badge" : "badge warm" }, verdict),
    ),
    el("pre", { className: "sample-code", tabIndex: 0 }, el("code", {}, ...runs)),
    el("p", { className: "choices" }, copy, download),
    el("ul", { className: "sample-findings", hidden: !flaws.length }, ...flaws),
    facts([
      [t("protos"), source],
      [t("methods"), methods.join("\n")],
    ]),
  ];
}

/** @type {import("/static/js/stage.js").Render} */
export function render({ state, sessionId }) {
  const input = el("input", { type: "file", multiple: true, accept: ".proto", hidden: true });
  input.onchange = () => {
    const form = new FormData();
    for (const file of input.files ?? []) form.append("files", file);
    api(`/v1/code_samples/protos?session_id=${encodeURIComponent(sessionId)}`, "POST", form).catch(
      (error) => showNotice(error.message),
    );
    input.value = "";
  };
  const uploaded = state?.uploaded.length
    ? t("uploaded", { files: state.uploaded.join(", ") })
    : "";
  return [
    ...(state?.code ? sample(state) : []),
    el("p", { className: "muted" }, uploaded || t("empty")),
    el("button", { onclick: () => input.click() }, t("upload")),
    input,
  ];
}
