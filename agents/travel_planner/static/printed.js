// The plan on a page of its own, for printing. The address's fragment names the conversation.

import { api } from "/static/js/api.js";
import { byId, el, facts } from "/static/js/dom.js";
import { CAVEAT, plan, sightRow } from "./days.js";

const LABELS = { start: "Starts", length: "Days", party: "Party", budget: "Budget" };

async function page() {
  const trip = await api(`/v1/trip?${new URLSearchParams(location.hash.slice(1))}`);
  if (!trip.country) return [el("p", { className: "muted" }, "No trip yet. Say “plan a trip”.")];
  const known = Object.entries(LABELS).filter(([name]) => trip[name]);
  return [
    el(
      "div",
      { className: "spread" },
      el("h2", { className: "trip-title" }, `Your trip: ${trip.country}`),
      el("button", { className: "primary", onclick: () => print() }, "Print"),
    ),
    facts(known.map(([name, label]) => [label, String(trip[name])])),
    ...plan(trip, (sight) => sightRow(sight)),
    el("small", { className: "muted" }, CAVEAT),
  ];
}

const nodes = await page().catch((error) => [el("p", { className: "error" }, error.message)]);
byId("page").className = "printable trip-stack";
byId("page").replaceChildren(...nodes);
