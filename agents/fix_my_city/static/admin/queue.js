// The queue, which keeps itself up to date.

import { el } from "/static/js/dom.js";
import { outcomeLine } from "../controls.js";
import { counted } from "../labels.js";
import { bulkForm } from "./bulk.js";
import { staffAddress, staffApi } from "./client.js";
import { filterForm, forTheServer } from "./filters.js";
import { queueTable } from "./table.js";

const REFRESH_MS = 3000;

/** Where "Back to the queue" leads. */
export let queueAddress = "#queue";

/** @type {import("./client.js").View} */
export async function queueView(host, query, team, left) {
  /** @type {Map<string, number>} */
  const selected = new Map();
  const openedAt = Date.now();
  const outcome = outcomeLine();
  const connection = outcomeLine();
  const bulk = bulkForm(selected, team, outcome, await staffApi("/templates"), refresh);
  const total = el("h2", { ariaLive: "polite" });
  const download = el("a", { className: "city-button", download: "" }, "Export CSV");
  const onMap = el("a", { className: "city-button" }, "Show on the map");
  const results = el("div", { className: "city-stack" });
  let latestRequest = 0;
  let drawn = "";

  /** @param {Record<string, string>} changes */
  function go(changes) {
    if (left.aborted) return;
    query.delete("page");
    for (const [name, value] of Object.entries(changes)) query.set(name, value);
    selected.clear(); // what cannot be seen must not be changed
    outcome.say("");
    history.replaceState(null, "", `#queue?${query}`);
    refresh();
  }

  async function refresh() {
    const request = ++latestRequest;
    queueAddress = `#queue?${query}`;
    download.href = staffAddress("/complaints.csv", forTheServer(query));
    onMap.href = `#map?${query}`;
    bulk.update();
    try {
      const page = await staffApi("/complaints", { query: forTheServer(query) });
      connection.say("");
      if (request === latestRequest) draw(page);
    } catch (error) {
      connection.say(/** @type {Error} */ (error).message, true);
    }
  }

  /** @param {{total: number, page: number, pages: number, complaints: any[]}} page */
  function draw(page) {
    const content = JSON.stringify([page, String(query), [...selected]]);
    if (content === drawn) return;
    drawn = content;
    const focused = results.contains(document.activeElement) && document.activeElement?.id;
    const filedSince = page.complaints.filter((one) => Date.parse(one.filed_at) > openedAt);
    const table = queueTable(page.complaints, {
      selected,
      fresh: new Set(filedSince.map((one) => one.reference)),
      sort: query.get("sort") ?? "filed",
      descending: query.get("descending") !== "false",
      onSort: (sort, descending) => go({ sort, descending: String(descending) }),
      onSelect: bulk.update,
    });
    total.textContent = counted(page.total, "report");
    const none = "No reports match. New ones appear here by themselves.";
    results.replaceChildren(
      ...(page.total ? [table, pager(page)] : [el("p", { className: "city-card muted" }, none)]),
    );
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }

  /** @param {{page: number, pages: number}} position */
  function pager({ page, pages }) {
    /**
     * @param {string} name
     * @param {number} to
     */
    const step = (name, to) => {
      const onclick = () => go({ page: String(to) });
      return el("button", { id: `page-${name}`, disabled: to < 1 || to > pages, onclick }, name);
    };
    const where = el("span", {}, `Page ${page.toLocaleString()} of ${pages.toLocaleString()}`);
    const steps = [step("Previous", page - 1), where, step("Next", page + 1)];
    return el("nav", { className: "city-pager", ariaLabel: "Pages", hidden: pages < 2 }, ...steps);
  }

  async function keepRefreshing() {
    if (left.aborted) return;
    if (!document.hidden || !drawn) await refresh();
    setTimeout(keepRefreshing, REFRESH_MS);
  }

  host.append(
    filterForm(query, team, () => go({})),
    el(
      "div",
      { className: "spread" },
      total,
      el("div", { className: "city-actions" }, onMap, download),
    ),
    connection.line,
    outcome.line,
    results,
    bulk.element,
  );
  await keepRefreshing();
}
