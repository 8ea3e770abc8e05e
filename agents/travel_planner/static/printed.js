// The plan on a page of its own, for printing. The address's fragment names the conversation.

import { api } from "/static/js/api.js";
import { byId, el, facts } from "/static/js/dom.js";
import { plan, sightRow } from "./days.js";
import { t } from "./words.js";

const FIELDS = ["start", "length", "party", "budget"];

async function page() {
  const trip = await api(`/v1/trip?${new URLSearchParams(location.hash.slice(1))}`);
  if (!trip.country) return [el("p", { className: "muted" }, t("no_trip"))];
  const known = FIELDS.filter((name) => trip[name]);
  return [
    el(
      "div",
      { className: "spread" },
      el("h2", { className: "trip-title" }, t("your_trip", { country: trip.country })),
      el("button", { className: "primary", onclick: () => print() }, t("print")),
    ),
    facts(known.map((name) => [t(`field.${name}`), String(trip[name])])),
    ...plan(trip, (sight) => sightRow(sight)),
    el("small", { className: "muted" }, t("caveat")),
  ];
}

const nodes = await page().catch((error) => [el("p", { className: "error" }, error.message)]);
byId("page").className = "printable trip-stack";
byId("page").replaceChildren(...nodes);
