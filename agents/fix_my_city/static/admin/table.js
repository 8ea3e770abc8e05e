// The queue's rows.

import { el, moment } from "/static/js/dom.js";
import { badge, counted, label, typeName } from "../labels.js";
import { reportAddress } from "./client.js";

/** The heading, the key that it sorts by, and whether it starts from the top. */
export const SORTS = /** @type {const} */ ([
  ["Report", "type", false],
  ["Place", "area", false],
  ["Status", "status", false],
  ["Priority", "priority", true],
  ["Assignee", "assignee", false],
  ["Voices", "voices", true],
  ["Filed", "filed", true],
  ["Updated", "updated", true],
]);

/**
 * @param {any[]} complaints
 * @param {object} view
 * @param {Map<string, number>} view.selected each with the version that was seen when it was ticked
 * @param {Set<string>} view.fresh
 * @param {string} view.sort
 * @param {boolean} view.descending
 * @param {(sort: string, descending: boolean) => void} view.onSort
 * @param {() => void} view.onSelect
 */
export function queueTable(complaints, { selected, fresh, sort, descending, onSort, onSelect }) {
  const all = el("input", { type: "checkbox", id: "select-all", ariaLabel: "Select this page" });
  const boxes = complaints.map(({ reference }) =>
    el("input", { type: "checkbox", id: `select-${reference}`, ariaLabel: `Select ${reference}` }),
  );
  const showSelection = () => {
    for (const [at, box] of boxes.entries()) box.checked = selected.has(complaints[at].reference);
    all.checked = boxes.every((box) => box.checked);
  };
  /**
   * @param {any[]} chosen
   * @param {boolean} isTicked
   */
  const select = (chosen, isTicked) => {
    for (const { reference, version } of chosen) {
      if (isTicked) selected.set(reference, version);
      else selected.delete(reference);
    }
    showSelection();
    onSelect();
  };
  all.onchange = () => select(complaints, all.checked);
  for (const [at, box] of boxes.entries())
    box.onchange = () => select([complaints[at]], box.checked);
  showSelection();

  const headings = SORTS.map(([name, key, fromTheTop]) => {
    const onclick = () => onSort(key, key === sort ? !descending : fromTheTop);
    const ariaSort = key === sort ? `${descending ? "de" : "a"}scending` : null;
    return el("th", { ariaSort }, el("button", { id: `sort-${key}`, onclick }, name));
  });
  const rows = complaints.map((one, at) => row(one, boxes[at], fresh.has(one.reference)));
  return el(
    "table",
    { className: "city-table city-queue" },
    el("thead", {}, el("tr", {}, el("th", {}, all), ...headings)),
    el("tbody", {}, ...rows),
  );
}

/** @param {any} complaint */
export function standing({ status, merged_into: mergedInto, is_overdue: isOverdue }) {
  return el(
    "div",
    { className: "city-badges" },
    badge(mergedInto ? "merged" : status),
    isOverdue && badge("overdue"),
  );
}

/**
 * @param {any} complaint
 * @param {HTMLInputElement} box
 * @param {boolean} isFresh
 */
function row(complaint, box, isFresh) {
  const { reference, priority, assignee, voices } = complaint;
  const link = el("a", { id: `open-${reference}`, href: reportAddress(reference) }, reference);
  /** @param {string} iso */
  const when = (iso) => {
    const date = new Date(iso);
    const isToday = date.toDateString() === new Date().toDateString();
    const shown = date.toLocaleString(
      undefined,
      isToday ? { timeStyle: "short" } : { dateStyle: "medium" },
    );
    return el("time", { dateTime: iso, title: moment(iso) }, shown);
  };
  /**
   * @param {string} words
   * @param {boolean} isUsual a phone leaves it out
   */
  const plain = (words, isUsual) => el("span", { className: isUsual ? "city-usual" : "" }, words);
  const cells = [
    [box],
    [
      el(
        "div",
        {},
        link,
        " ",
        el("strong", {}, typeName(complaint.issue_type, complaint.type_name)),
        " ",
        isFresh && badge("new"),
      ),
      el("p", { className: "city-excerpt muted" }, complaint.description.slice(0, 300)),
    ],
    [el("p", { className: "city-excerpt" }, complaint.area), el("small", {}, complaint.city)],
    [standing(complaint)],
    [["high", "urgent"].includes(priority) ? badge(priority) : plain(label(priority), true)],
    [Object.assign(plain(assignee?.split("@")[0] ?? "—", !assignee), { title: assignee ?? "" })],
    [plain(voices > 1 ? counted(voices, "voice") : "1", voices === 1)],
    [when(complaint.filed_at)],
    [when(complaint.updated_at)],
  ];
  return el("tr", {}, ...cells.map((content) => el("td", {}, ...content)));
}
