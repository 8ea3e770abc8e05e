// The staff's pages. The fragment names the view and holds its filters, so both can be bookmarked.

import { byId, el } from "/static/js/dom.js";
import { staffApi } from "./admin/client.js";
import { dashboardView } from "./admin/dashboard.js";
import { detailView } from "./admin/detail.js";
import { importView } from "./admin/import.js";
import { queueView } from "./admin/queue.js";
import { outcomeLine } from "./controls.js";

/** @type {Record<string, import("./admin/client.js").View>} */
const VIEWS = {
  queue: queueView,
  report: detailView,
  dashboard: dashboardView,
  import: importView,
};

const links = ["Queue", "Dashboard", "Import"].map((name) =>
  el("a", { href: `#${name.toLowerCase()}` }, name),
);
const outcome = outcomeLine();
let host = el("div");
let leaving = new AbortController();

async function route() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const [asked, query] = location.hash.slice(1).split("?");
  const name = Object.hasOwn(VIEWS, asked) ? asked : "queue";
  for (const link of links)
    link.ariaCurrent = link.hash === `#${name === "report" ? "queue" : name}` ? "page" : null;
  const next = el("div", { className: "city-stack" });
  host.replaceWith(next);
  host = next;
  await outcome.attempt(async () =>
    VIEWS[name](next, new URLSearchParams(query), await staffApi("/members"), signal),
  );
}

byId("page").className = "city-page";
byId("page").replaceChildren(
  el("nav", { className: "city-nav", ariaLabel: "Staff" }, ...links),
  outcome.line,
  host,
);
addEventListener("hashchange", route);
route();
