// Importing a spreadsheet: a preview first, and nothing stored until the clerk agrees.

import { el, moment } from "/static/js/dom.js";
import { choice, field, outcomeLine } from "../controls.js";
import { counted, label, place } from "../labels.js";
import { nameOf, staffApi } from "./client.js";

const LARGEST_FILE_MIB = 25;
const HELP =
  "A CSV file or an .xlsx workbook, with a column that says what each problem is and one that says where. " +
  "Rows that are here already are skipped, so a corrected file can be imported again.";
/** @type {Record<string, string>} */
const COLUMN_NAMES = {
  issue_type: "Type",
  area: "Street or address",
  location: "Coordinates in one cell",
  incident_date: "Day noticed",
  incident_time: "Time noticed",
  user_contact: "Contact",
  email: "E-mail",
};
const USUAL_COLUMNS = [
  "description",
  "issue_type",
  "area",
  "city",
  "status",
  "filed_at",
  "reference",
];

/** @type {import("./client.js").View} */
export async function importView(host, _query, team) {
  const picker = el("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx,text/csv" });
  const order = choice("date_order", [
    ["", "As the file shows"],
    ["day_first", "Day first: 03/04 is 3 April"],
    ["month_first", "Month first: 03/04 is March 4"],
  ]);
  const city = el("input", { maxLength: 200 });
  /** @type {Record<string, string>} the headings that the clerk has chosen, by our column */
  let chosen = {};
  const mapping = el("div");
  const outcome = outcomeLine();
  // One file is read at a time, so a second change waits for the first.
  let reading = Promise.resolve(true);
  const readAgain = () => {
    reading = reading.then(() => outcome.attempt(() => run(true)));
  };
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
    body.append("columns", JSON.stringify(chosen));
    const query = {
      preview: String(preview),
      city: city.value,
      ...(order.value && { date_order: order.value }),
    };
    const read = await staffApi("/import", { method: "POST", query, body });
    mapping.replaceChildren(
      columnChoices(read, mapping.querySelector("details")?.open ?? false, (ours, theirs) => {
        const taken = Object.keys(read.headings).find((one) => read.headings[one] === theirs);
        chosen = { ...chosen, ...(taken && { [taken]: "" }), [ours]: theirs };
        readAgain();
      }),
    );
    if (read.missing.length)
      throw new Error(`Choose the column that says ${read.missing.join(" and ")} each problem is.`);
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
      ...(preview ? sample(read, team) : []),
    );
  }

  // Emptied first, or choosing the same file again after mending it would change nothing.
  picker.onclick = () => {
    picker.value = "";
    mapping.replaceChildren();
    results.replaceChildren();
  };
  picker.onchange = () => {
    chosen = {};
    readAgain();
  };
  order.onchange = city.onchange = readAgain;
  host.append(
    el(
      "section",
      { className: "city-card" },
      el("h2", { className: "city-title" }, "Import reports"),
      el("p", { className: "muted" }, HELP),
      el(
        "div",
        { className: "city-inline" },
        field("File", picker),
        field("Dates", order),
        field("City for rows that have none", city),
      ),
      mapping,
      outcome.line,
    ),
    results,
  );
}

/**
 * @param {{columns: string[], header: string[], headings: Record<string, string>}} read
 * @param {boolean} isOpen whether the columns that are seldom needed are shown
 * @param {(ours: string, theirs: string) => void} onChoose
 */
function columnChoices({ columns, header, headings }, isOpen, onChoose) {
  /** @type {[string, string][]} */
  const options = [["", "—"], ...header.map((one) => /** @type {[string, string]} */ ([one, one]))];
  /** @param {string[]} names */
  const grid = (names) => {
    const fields = names.map((ours) => {
      const select = choice(ours, options, headings[ours] ?? "");
      select.onchange = () => onChoose(ours, select.value);
      return field(COLUMN_NAMES[ours] ?? label(ours), select);
    });
    return el("div", { className: "city-columns" }, ...fields);
  };
  const first = [...new Set([...USUAL_COLUMNS, ...Object.keys(headings)])];
  const rest = grid(columns.filter((one) => !first.includes(one)));
  return el(
    "div",
    { className: "city-stack" },
    el("h2", {}, "Which column holds what"),
    grid(first),
    el("details", { open: isOpen }, el("summary", {}, "More columns"), rest),
  );
}

/**
 * @param {any} read
 * @param {boolean} preview
 * @param {Node | false} next
 */
function summary(read, preview, next) {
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
    read.ignored.length > 0 &&
      el("p", { className: "muted" }, `Left out: ${read.ignored.join(", ")}.`),
    el("div", {}, next),
  );
}

/** @param {{failed: number} & Record<"problems" | "repeats", {line: number, message: string}[]>} read */
function problems({ failed, problems: listed, repeats }) {
  const caption = failed > listed.length ? `The first ${listed.length} errors` : "Rows with errors";
  const [errors, repeated] = [listed, repeats].map((rows) =>
    rows.map((one) => [one.line, one.message]),
  );
  return [
    ...table(`${caption}, which are not imported`, ["Line", "Error"], errors),
    ...table("Repeated rows, which are imported once", ["Line", "Why"], repeated),
  ];
}

/**
 * @param {{sample: any[]}} read
 * @param {import("./client.js").Team} team
 */
function sample(read, team) {
  const rows = read.sample.map((one) => [
    one.line,
    nameOf(team, one.issue_type),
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
