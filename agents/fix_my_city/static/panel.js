// The draft as it fills in, and the reference once it is filed.

import { api } from "/static/js/api.js";
import { el } from "/static/js/dom.js";
import { attachments } from "./attachments.js";
import { outcomeLine } from "./controls.js";
import { draftFields } from "./draft-fields.js";
import { TIME_ZONE, title } from "./labels.js";
import { t } from "./words.js";

/** @type {import("/static/js/stage.js").Mount} */
export function mount(host, context) {
  const query = new URLSearchParams({ session_id: context.sessionId, timezone: TIME_ZONE });
  const outcome = outcomeLine();
  const say = (/** @type {string} */ words) => context.say(words, t("language"));
  /** @type {import("./attachments.js").Send} */
  const send = async (path, method, body, refusal) =>
    show(
      await api(
        `/v1/complaints/draft${path}?${query}`,
        method,
        body,
        refusal ? { 400: refusal } : {},
      ),
    );
  let saving = Promise.resolve(true);
  /** @param {() => Promise<unknown>} action runs after those before it */
  const inTurn = (action) => {
    saving = saving.then(() => outcome.attempt(action));
    return saving;
  };
  const fields = draftFields((change, refusal) => inTurn(() => send("", "PATCH", change, refusal)));
  const attached = attachments(send, inTurn);

  /**
   * @param {string} name
   * @param {string} words what the resident would say instead
   * @param {boolean} [files] it must then wait for whatever was just typed
   */
  function speaking(name, words, files = true) {
    const onclick = async () => {
      await saving;
      if (!files || fields.isSaved()) say(words);
    };
    return el("button", { onclick }, name);
  }
  const file = Object.assign(speaking("", t("say.file")), { className: "primary" });
  const join = speaking(t("draft.join"), t("say.join"));
  const cancel = speaking(t("draft.cancel"), t("say.cancel"), false);
  const danger = el("p", { className: "city-notice city-danger" });
  const duplicate = el("p", { className: "city-notice" });
  const heading = el("div");
  const filed = el("div", { className: "city-stack" });
  const draft = el(
    "div",
    { className: "city-stack" },
    danger,
    heading,
    fields.element,
    ...attached.nodes,
    outcome.line,
    duplicate,
    el("div", { className: "city-actions city-decide" }, file, join, cancel),
  );
  host.append(filed, draft);

  /** @param {any} state */
  function show(state) {
    const reference = !state?.asking && state?.complaint_id;
    const isComplete = ["confirm", "change"].includes(state?.asking);
    filed.replaceChildren(...(reference ? receipt(reference, state.has_joined, say) : []));
    filed.hidden = !reference;
    draft.hidden = Boolean(reference);
    danger.hidden = !state?.emergency_number;
    danger.textContent = t("draft.danger", { number: state?.emergency_number });
    const standing = t(state?.asking ? "draft.unfiled" : "draft.empty");
    heading.replaceChildren(
      el("strong", {}, state && title(state.draft)),
      el("p", { className: "muted" }, standing),
    );
    fields.update(state);
    attached.update(state);
    join.hidden = duplicate.hidden = !state?.duplicate;
    duplicate.textContent = t(state?.duplicate?.is_own ? "draft.own_duplicate" : "draft.duplicate");
    file.hidden = !isComplete;
    file.textContent = t(state?.duplicate ? "draft.file_anyway" : "draft.file");
    if (!state?.is_read_back) file.textContent = t("draft.review");
    cancel.hidden = !state?.asking;
  }

  show(context.state);
  return { update: ({ state }) => show(state), close: attached.close };
}

/**
 * @param {string} reference
 * @param {boolean} hasJoined
 * @param {(text: string) => void} say
 */
function receipt(reference, hasJoined, say) {
  return [
    el(
      "div",
      { className: "city-filed" },
      el("p", {}, hasJoined ? t("report.joined") : t("filed.title")),
      el("p", { className: "city-reference" }, reference),
    ),
    el(
      "p",
      { className: "muted" },
      `${t("filed.keep")} `,
      el("a", { href: `/track#${reference}` }, t("filed.track")),
    ),
    el(
      "div",
      { className: "city-actions" },
      el("button", { onclick: () => say(t("say.status", { reference })) }, t("filed.status")),
      el("button", { onclick: () => say(t("say.another")) }, t("filed.another")),
    ),
  ];
}
