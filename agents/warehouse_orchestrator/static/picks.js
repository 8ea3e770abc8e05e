// A pick list: choose the file, see what would become of each row, and start it.

import { el } from "/static/js/dom.js";
import { clockFace } from "./timeline.js";
import { fileInput, upload } from "./upload.js";
import { t } from "./words.js";

const EXAMPLE = 'item,to,priority\nitem-1,dock,high\nitem-2,stack-1\nitem-3,"12, 20"';

/** @typedef {{line: number, item: string, to: string, robot: string, seconds: number, problem: string | null}} Row */

/**
 * @param {string} query names the conversation
 * @param {(state: import("./timeline.js").State) => void} show
 */
export function pickListDialog(query, show) {
  const body = el("div");
  const status = el("p", { role: "status" });
  const start = el("button", { className: "primary" });
  const input = fileInput(t("picks.file"), ".csv,.tsv,.txt,.xlsx", preview);
  const choose = el("button", { onclick: () => input.click() }, t("picks.choose"));
  const close = el("button", { onclick: () => dialog.close() }, t("picks.close"));
  const dialog = el(
    "dialog",
    { className: "warehouse-picks", ariaLabel: t("picks.title"), onclose: clear },
    el("h2", {}, t("picks.title")),
    status,
    body,
    el("footer", {}, input, close, choose, start),
  );

  function clear() {
    [status.textContent, status.className, start.hidden] = [t("picks.about"), "", true];
    body.replaceChildren(el("pre", {}, EXAMPLE));
  }

  /** @param {() => Promise<void>} work */
  async function planning(work) {
    [status.textContent, status.className] = [t("queue.planning"), ""];
    choose.disabled = start.disabled = true;
    await work().catch((error) => {
      [status.textContent, status.className] = [error.message, "problem"];
    });
    choose.disabled = start.disabled = false;
  }

  /** @param {File} file */
  function preview(file) {
    clear();
    return planning(async () => {
      /** @type {{rows: Row[], ignored: string[]}} */
      const { rows, ignored } = await upload(`picks/preview?${query}`, file);
      const [good, bad] = [rows.filter((row) => !row.problem), rows.filter((row) => row.problem)];
      const time = clockFace(Math.max(...good.map((row) => row.seconds)));
      const findings = [
        good.length && t("picks.good", { count: good.length, time }),
        bad.length && t("picks.bad", { count: bad.length }),
        ignored.length && t("picks.ignored", { names: ignored.join(", ") }),
      ];
      status.textContent = findings.filter(Boolean).join(" ");
      body.replaceChildren(table([...bad, ...good]));
      [start.textContent, start.hidden] = [t("picks.start", { count: good.length }), !good.length];
      start.onclick = () =>
        planning(async () => {
          show(await upload(`picks?${query}&skip_bad_rows=${bad.length > 0}`, file));
          dialog.close();
        });
    });
  }

  clear();
  return dialog;
}

/** @param {Row[]} rows */
function table(rows) {
  const headings = ["line", "item", "to", "plan"].map((key) => el("th", {}, t(`picks.${key}`)));
  const lines = rows.map(({ line, item, to, robot, seconds, problem }) => {
    const plan = problem ?? t("picks.row", { robot, time: clockFace(seconds) });
    const cells = [String(line), item, to, plan].map((text) => el("td", {}, text));
    return el("tr", { className: problem ? "problem" : "" }, ...cells);
  });
  return el("table", {}, el("thead", {}, el("tr", {}, ...headings)), el("tbody", {}, ...lines));
}
