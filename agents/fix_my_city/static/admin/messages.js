// E-mails and webhook events that have not been delivered.

import { el, moment } from "/static/js/dom.js";
import { outcomeLine } from "../controls.js";
import { counted } from "../labels.js";
import { keepShowing, reportAddress, staffApi } from "./client.js";
import { heading } from "./editable.js";

/** @type {import("./client.js").View} */
export async function messagesView(host, _query, team, left) {
  const outcome = outcomeLine();
  const rows = el("div", { className: "city-stack" });
  /**
   * @param {string} words
   * @param {string} path
   * @param {string} method
   * @param {string} said
   */
  function action(words, path, method, said) {
    const button = el("button", {}, words);
    button.onclick = async () => {
      if (await outcome.attempt(() => staffApi(path, { method }), button)) outcome.say(said);
      await refresh();
    };
    return button;
  }
  const help = [
    team.sends_mail ? "E-mail is on." : "No e-mail is sent, since MAATU_SMTP_URL is not set.",
    team.has_webhook ? "The webhook is on." : "There is no webhook.",
    "A message that fails is kept until it is delivered or discarded.",
  ].join(" ");
  const retry = action("Try all again now", "/outbox/retry", "POST", "They are being tried again.");
  host.append(heading("Messages not delivered", help, retry), outcome.line, rows);

  /** @param {any} message */
  function row({ id, address, reference, written_at, due_at, attempts, error }) {
    const next = due_at ? `next try ${moment(due_at)}` : "refused, and not tried again by itself";
    const words = el(
      "div",
      {},
      el("strong", {}, address || "Webhook"),
      " ",
      reference && el("a", { href: reportAddress(reference) }, reference),
      el("p", { className: "error" }, error),
      el(
        "small",
        { className: "muted" },
        `${moment(written_at)} · ${counted(attempts, "attempt")} · ${next}`,
      ),
    );
    const discard = action("Discard", `/outbox/${id}`, "DELETE", "Discarded.");
    return el("div", { className: "city-card city-entry" }, words, discard);
  }

  const refresh = await keepShowing("/outbox", rows, row, "Nothing has failed.", left);
}
