// Importing a CSV file: a preview first, and nothing stored until the clerk agrees.

import { el, moment } from "/static/js/dom.js";
import { choice, field, outcomeLine } from "../controls.js";
import { counted, label, place } from "../labels.js";
import { staffApi } from "./client.js";

const LARGEST_FILE_MIB = 25;
const HELP =
  "The file needs a header row with a description, an area and, unless a default is set, a city. " +
  "It may also have a type, a status, dates, a contact and the other columns of an export. " +
  "Rows that are here already are skipped, so a corrected file can be imported again.";

/** @type {import("./client.js").View} */
export async function importView(host) {
  const picker = el("input", { type: "file", accept: ".csv,.tsv,.txt,text/csv" });
  const order = choice("date_order", [
    ["", "As the file shows"],
    ["day_first", "Day first: 03/04 is 3 April"],
    ["month_first", "Month first: 03/04 is March 4"],
  ]);
  const outcome = outcomeLine();
  const results = el("div", { className: "city-stack" });

  /** @param {boolean} preview */
  async function run(preview) {
    results.replaceChildren();
    const [file] = picker.files ?? [];
    if (!file) return;
    if (file.size > LARGEST_FILE_MIB * 2 ** 20)
      throw new Error(`A file can be up to ${LARGEST_FILE_MIB} MiB. Split it.`);
    outcome.say(preview ? "Reading the file…" : "Importing…");
    const body = new FormData();
    body.append("file", file);
    const query = { preview: String(preview), ...(order.value && { date_order: order.value }) };
    const read = await staffApi("/import", { method: "POST", query, body });
    outcome.say(
      read.needs_date_order ? "Choose whether the day or the month comes first." : "",
      true,
    );
    const confirm = el("button", { className: "primary" }, `Import ${counted(read.new, "report")}`);
    confirm.onclick = () => outcome.attempt(() => run(false));
    const next = preview ? read.new > 0 && confirm : el("a", { href: "#queue" }, "See the queue");
    results.append(
      summary(read, preview, next),
      ...problems(read),
      ...(preview ? sample(read) : []),
    );
  }

  // Emptied first, or choosing the same file again after mending it would change nothing.
  picker.onclick = () => {
    picker.value = "";
    results.replaceChildren();
  };
  picker.onchange = order.onchange = () => outcome.attempt(() => run(true));
  host.append(
    el(
      "section",
      { className: "city-card" },
      el("h2", { className: "city-title" }, "Import reports"),
      el("p", { className: "muted" }, HELP),
      el("div", { className: "city-inline" }, field("CSV file", picker), field("Dates", order)),
      outcome.line,
    ),
    results,
  );
}

/**
 * @param {any} read
 * @param {boolean} preview
 * @param {Node | false} next
 */
function summary(read, preview, next) {
  const used = Object.entries(read.headings).map(([ours, theirs]) =>
    ours === theirs.toLowerCase() ? theirs : `${theirs} (as ${label(ours).toLowerCase()})`,
  );
  const tally = `${read.new.toLocaleString()} new, ${read.known.toLocaleString()} already here or repeated, ${read.failed.toLocaleString()} with errors.`;
  return el(
    "section",
    { className: "city-card" },
    el(
      "h2",
      {},
      preview ? "Preview: nothing is stored yet" : `Imported ${counted(read.new, "report")}`,
    ),
    el("p", {}, tally),
    el("p", { className: "muted" }, `Columns read: ${used.join(", ")}.`),
    read.ignored.length > 0 &&
      el("p", { className: "muted" }, `Left out: ${read.ignored.join(", ")}.`),
    el("div", {}, next),
  );
}

/** @param {{failed: number, problems: {line: number, message: string}[]}} read */
function problems({ failed, problems: listed }) {
  const caption = failed > listed.length ? `The first ${listed.length} errors` : "Rows with errors";
  const rows = listed.map(({ line, message }) => [line, message]);
  return table(`${caption}, which are not imported`, ["Line", "Error"], rows);
}

/** @param {{sample: any[]}} read */
function sample(read) {
  const rows = read.sample.map((one) => [
    one.line,
    label(one.issue_type),
    one.description.slice(0, 200),
    place(one),
    label(one.status),
    moment(one.filed_at),
  ]);
  return table(
    "The first new reports",
    ["Line", "Type", "Problem", "Place", "Status", "Filed"],
    rows,
  );
}

/**
 * @param {string} caption
 * @param {string[]} headings
 * @param {(string | number)[][]} rows
 */
function table(caption, headings, rows) {
  if (!rows.length) return [];
  const header = el("tr", {}, ...headings.map((name) => el("th", {}, name)));
  const body = rows.map((cells) => el("tr", {}, ...cells.map((cell) => el("td", {}, `${cell}`))));
  const whole = el(
    "table",
    { className: "city-table" },
    el("thead", {}, header),
    el("tbody", {}, ...body),
  );
  return [el("h2", {}, caption), el("div", { className: "city-scroll", tabIndex: 0 }, whole)];
}
