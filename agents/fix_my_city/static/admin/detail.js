// One report: what was filed, its history, and what staff can do with it.

import { ApiError } from "/static/js/api.js";
import { el, facts, moment } from "/static/js/dom.js";
import { field, form, mapAddress, outcomeLine, outsideLink, photo } from "../controls.js";
import { counted, noticed, place, title } from "../labels.js";
import { pinMap } from "../pin.js";
import { reportAddress, staffApi } from "./client.js";
import { editForm } from "./edit.js";
import { historyOf } from "./history.js";
import { queueAddress } from "./queue.js";
import { standing } from "./table.js";

const MOST_DUPLICATES_SHOWN = 5;

/** @type {import("./client.js").View} */
export async function detailView(host, query, team, left) {
  const path = `/complaints/${encodeURIComponent(query.get("reference") ?? "")}`;
  host.append(el("a", { href: queueAddress }, "← Back to the queue"));
  let [detail, templates] = await Promise.all([staffApi(path), staffApi("/templates")]);
  const story = el("div", { className: "city-stack" });
  const merging = el("section", { className: "city-card" });
  const edit = editForm(detail.complaint, team, templates, (change) =>
    send("", "PATCH", { change }),
  );

  /**
   * After a conflict the page shows the colleague's change, and saving again is an informed choice.
   * @param {string} deed
   * @param {string} method
   * @param {object} content
   */
  async function send(deed, method, content) {
    const body = { version: detail.complaint.version, ...content };
    try {
      detail = await staffApi(path + deed, { method, body });
    } catch (error) {
      if (!(error instanceof ApiError) || error.status !== 409) throw error;
      detail = await staffApi(path);
      throw new Error(`${error.message} Read the history, and try again if it still applies.`);
    } finally {
      draw();
    }
  }

  const outcome = outcomeLine();
  const other = el("input", { required: true, placeholder: "Its reference", autocomplete: "off" });
  /** @param {string} into */
  const merge = (into) => outcome.attempt(() => send("/merge", "POST", { into }));
  const byReference = form(
    "city-inline",
    () => merge(other.value),
    field("Merge this into another report", other),
    el("button", {}, "Merge"),
  );

  const moving = outcomeLine();
  const keep = el("button", { hidden: true }, "Save the pin here");
  const map = pinMap((location) => {
    keep.hidden = false;
    keep.onclick = async () => {
      keep.hidden = await moving.attempt(() => send("", "PATCH", { change: { location } }), keep);
    };
  });
  const where = el("section", { className: "city-card" }, map.element, moving.line, keep);
  left.addEventListener("abort", map.close);

  function draw() {
    const { complaint, history, photos, duplicates } = detail;
    const { latitude, longitude, is_approximate: isApproximate, city } = complaint;
    map.show(latitude === null ? null : { latitude, longitude }, isApproximate, city);
    edit.update(complaint);
    story.replaceChildren(
      summary(complaint, photos),
      where,
      el(
        "section",
        { className: "city-card" },
        el("h2", {}, "History"),
        historyOf(complaint, history, team),
      ),
    );
    const alike = duplicates.slice(0, MOST_DUPLICATES_SHOWN);
    merging.replaceChildren(
      el("h2", {}, "Duplicates"),
      ...(complaint.merged_into
        ? [mergedNotice(complaint.merged_into)]
        : [...alike.map((/** @type {any} */ one) => candidate(one, merge)), byReference]),
      outcome.line,
    );
  }

  draw();
  const side = el("div", { className: "city-stack" }, edit.element, merging);
  host.append(el("div", { className: "city-detail" }, story, side));
}

/**
 * @param {any} complaint
 * @param {string[]} photos
 */
function summary(complaint, photos) {
  const isLocated = complaint.latitude !== null && !complaint.is_approximate;
  const search = new URLSearchParams({ query: place(complaint) });
  const map = isLocated
    ? outsideLink("See the spot on a map", mapAddress(complaint))
    : outsideLink("Find the area on a map", `https://www.openstreetmap.org/search?${search}`);
  return el(
    "article",
    { className: "city-card" },
    el(
      "div",
      { className: "spread" },
      el("span", { className: "muted" }, complaint.reference),
      standing(complaint),
    ),
    el("h2", { className: "city-title" }, title(complaint)),
    el("p", { className: "city-words" }, complaint.description),
    el("div", { className: "city-attached" }, ...photos.map((id) => photo(id))),
    facts([
      ...Object.entries(complaint.answers ?? {}),
      ["Department", complaint.department],
      ["Due", moment(complaint.due_at)],
      ["Map", map],
      ["Noticed", noticed(complaint) || "Not known"],
      ["Filed", moment(complaint.filed_at)],
      ["Contact", complaint.user_contact ?? "None given"],
      ["Voices", counted(complaint.voices, "resident")],
    ]),
  );
}

/** @param {string} reference */
function mergedNotice(reference) {
  const link = el("a", { href: reportAddress(reference) }, reference);
  return el("p", {}, "This was merged into ", link, ". Give it another status to separate them.");
}

/**
 * @param {any} complaint
 * @param {(into: string) => unknown} merge
 */
function candidate({ reference, area, description }, merge) {
  return el(
    "div",
    { className: "row" },
    el("div", {}, el("a", { href: reportAddress(reference) }, reference), ` ${area}`),
    el("p", { className: "city-excerpt muted" }, description),
    el("button", { onclick: () => merge(reference) }, `Merge into ${reference}`),
  );
}
