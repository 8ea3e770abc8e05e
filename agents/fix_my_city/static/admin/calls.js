// Residents who asked for a person.

import { el, moment } from "/static/js/dom.js";
import { outcomeLine } from "../controls.js";
import { keepShowing, reportAddress, staffApi } from "./client.js";
import { heading } from "./editable.js";

const LANGUAGES = new Intl.DisplayNames("en", { type: "language" });

/** @type {import("./client.js").View} */
export async function callsView(host, _query, _team, left) {
  const outcome = outcomeLine();
  const rows = el("div", { className: "city-stack" });
  const help = "Residents who asked for a person, longest waiting first.";
  host.append(heading("Calls to return", help), outcome.line, rows);

  /** @param {any} call */
  function row({ id, contact, about, reference, language, asked_at, done_at, done_by }) {
    const done = el("button", { ariaLabel: `Mark ${contact} as called` }, "Mark as called");
    done.onclick = async () => {
      await outcome.attempt(() => staffApi(`/calls/${id}/done`, { method: "POST" }), done);
      await refresh();
    };
    const href = contact.includes("@")
      ? `mailto:${contact}`
      : `tel:${contact.replace(/[^\d+]/g, "")}`;
    const words = el(
      "div",
      {},
      el("div", {}, el("a", { href }, el("strong", {}, contact))),
      about && el("p", { className: "city-words" }, about),
      el(
        "small",
        { className: "muted" },
        `${moment(asked_at)} · ${LANGUAGES.of(language)}`,
        reference && " · ",
        reference && el("a", { href: reportAddress(reference) }, reference),
      ),
    );
    const made =
      done_at && el("small", { className: "muted" }, `Called by ${done_by}, ${moment(done_at)}`);
    return el("div", { className: "city-card city-entry" }, words, made || done);
  }

  const refresh = await keepShowing("/calls", rows, row, "Nobody is waiting for a call.", left);
}
