// The staff's pages. The fragment names the view and holds its filters, so both can be bookmarked.

import { byId, el } from "/static/js/dom.js";
import { alertLine } from "./admin/alerts.js";
import { callsView } from "./admin/calls.js";
import { staffApi } from "./admin/client.js";
import { dashboardView } from "./admin/dashboard.js";
import { detailView } from "./admin/detail.js";
import { importView } from "./admin/import.js";
import { answersView, templatesView } from "./admin/lists.js";
import { mapView } from "./admin/map.js";
import { messagesView } from "./admin/messages.js";
import { queueView } from "./admin/queue.js";
import { servicesView } from "./admin/services.js";
import { staffView } from "./admin/staff.js";
import { outcomeLine } from "./controls.js";
import { label } from "./labels.js";

/** @type {Record<string, import("./admin/client.js").View>} */
const VIEWS = {
  queue: queueView,
  report: detailView,
  map: mapView,
  dashboard: dashboardView,
  calls: callsView,
  messages: messagesView,
  answers: answersView,
  templates: templatesView,
  import: importView,
  categories: servicesView,
  staff: staffView,
};
const FOR_ADMINISTRATORS = ["#categories", "#staff"];

const links = Object.keys(VIEWS)
  .filter((name) => name !== "report")
  .map((name) => el("a", { href: `#${name}` }, label(name)));
const outcome = outcomeLine();
const alerts = alertLine();
let host = el("div");
let leaving = new AbortController();

/** @param {boolean} isAdministrator */
function showLinks(isAdministrator) {
  for (const link of links)
    link.hidden = FOR_ADMINISTRATORS.includes(link.hash) && !isAdministrator;
}

async function route() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const [asked, query] = location.hash.slice(1).split("?");
  const name = Object.hasOwn(VIEWS, asked) ? asked : "queue";
  for (const link of links)
    link.ariaCurrent = link.hash === `#${name === "report" ? "queue" : name}` ? "page" : null;
  links.find((link) => link.ariaCurrent)?.scrollIntoView({ block: "nearest", inline: "center" });
  const next = el("div", { className: "city-stack" });
  host.replaceWith(next);
  host = next;
  alerts.refresh();
  await outcome.attempt(async () => {
    const team = await staffApi("/members");
    showLinks(team.is_administrator);
    if (FOR_ADMINISTRATORS.includes(`#${name}`) && !team.is_administrator)
      throw new Error("That page is for administrators.");
    if (!signal.aborted) await VIEWS[name](next, new URLSearchParams(query), team, signal);
  });
}

showLinks(false);
byId("page").className = "city-page";
byId("page").replaceChildren(
  el("nav", { className: "city-nav", ariaLabel: "Staff" }, ...links),
  alerts.element,
  outcome.line,
  host,
);
addEventListener("hashchange", route);
route();
