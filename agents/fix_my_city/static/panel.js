// The draft as it fills in, and the reference once it is filed.

import { api } from "/static/js/api.js";
import { el } from "/static/js/dom.js";
import { attachments } from "./attachments.js";
import { outcomeLine } from "./controls.js";
import { draftFields } from "./draft-fields.js";
import { TIME_ZONE, title } from "./labels.js";

/** @type {import("/static/js/stage.js").Mount} */
export function mount(host, context) {
  const query = new URLSearchParams({ session_id: context.sessionId, timezone: TIME_ZONE });
  const outcome = outcomeLine();
  /** @type {import("./attachments.js").Send} */
  const send = async (path, method, body) =>
    show(await api(`/v1/complaints/draft${path}?${query}`, method, body));
  let saving = Promise.resolve(true);
  /** @param {() => Promise<unknown>} action runs after those before it */
  const inTurn = (action) => {
    saving = saving.then(() => outcome.attempt(action));
    return saving;
  };
  const fields = draftFields((change) => inTurn(() => send("", "PATCH", change)));
  const attached = attachments(send, inTurn);

  /**
   * @param {string} name
   * @param {string} words what the resident would say instead
   * @param {boolean} [files] it must then wait for whatever was just typed
   */
  function speaking(name, words, files = true) {
    const onclick = async () => {
      await saving;
      if (!files || fields.isSaved()) context.say(words);
    };
    return el("button", { onclick }, name);
  }
  const file = Object.assign(speaking("", "Yes, file it"), { className: "primary" });
  const join = speaking("Add my voice to it", "Add my voice to it");
  const cancel = speaking("Cancel", "Cancel the report", false);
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
    filed.replaceChildren(...(reference ? receipt(reference, context.say) : []));
    filed.hidden = !reference;
    draft.hidden = Boolean(reference);
    danger.hidden = !state?.emergency_number;
    danger.textContent = `If anyone is in danger, call ${state?.emergency_number} now.`;
    const standing = state?.asking
      ? "Draft: nothing is filed until you say yes."
      : "Describe a problem, and your report fills in here. You can also type it.";
    heading.replaceChildren(
      el("strong", {}, state && title(state.draft)),
      el("p", { className: "muted" }, standing),
    );
    fields.update(state);
    attached.update(state);
    join.hidden = duplicate.hidden = !state?.duplicate;
    duplicate.textContent = `${state?.duplicate?.is_own ? "You have" : "Someone has"} already reported this problem there.`;
    file.hidden = !isComplete;
    file.textContent = state?.duplicate ? "File anyway" : "File report";
    if (!state?.is_read_back) file.textContent = "Review and file";
    cancel.hidden = !state?.asking;
  }

  show(context.state);
  return { update: ({ state }) => show(state) };
}

/**
 * @param {string} reference
 * @param {(text: string) => void} say
 */
function receipt(reference, say) {
  return [
    el(
      "div",
      { className: "city-filed" },
      el("p", {}, "Your report is filed"),
      el("p", { className: "city-reference" }, reference),
    ),
    el(
      "p",
      { className: "muted" },
      "Keep this reference. With it you can ask for the status, or ",
      el("a", { href: `/track#${reference}` }, "track the report"),
      ", from any device.",
    ),
    el(
      "div",
      { className: "city-actions" },
      el(
        "button",
        { onclick: () => say(`What's the status of ${reference}?`) },
        "Check its status",
      ),
      el("button", { onclick: () => say("I want to report another problem") }, "New report"),
    ),
  ];
}
