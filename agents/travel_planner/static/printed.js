// The plan on a page of its own, for printing. The address's fragment names the conversation.

import { api } from "/static/js/api.js";
import { byId, el, facts } from "/static/js/dom.js";
import { costs, countriesOf, plan, section, sightRow, smallPrint } from "./days.js";
import { tripMap } from "./map.js";
import { t } from "./words.js";

const FIELDS = ["start", "length", "party", "budget"];

/** @param {any} trip */
function mapOf(trip) {
  const map = tripMap();
  map.update(trip);
  return map.element;
}

/**
 * Paper cannot be zoomed, so each town with several sights has a map of its own.
 * @param {any} trip
 */
function townMaps(trip) {
  /** @type {any[]} */
  const stops = trip.stops.length > 1 ? trip.stops : [];
  return stops.flatMap((stop) => {
    const saved = /** @type {any[]} */ (trip.saved).filter(
      (one) => one.city === stop.city && one.position,
    );
    if (saved.length < 2) return [];
    const town = section(stop.city, []);
    town.append(mapOf({ ...trip, stops: [stop], saved }));
    return [town];
  });
}

async function page() {
  const trip = await api(`/v1/trip?${new URLSearchParams(location.hash.slice(1))}`);
  if (!trip.country) return [el("p", { className: "muted" }, t("no_trip"))];
  const known = FIELDS.filter((name) => trip[name]);
  return [
    el(
      "div",
      { className: "spread" },
      el("h2", { className: "trip-title" }, t("your_trip", { country: countriesOf(trip) })),
      el("button", { className: "primary", onclick: () => print() }, t("print")),
    ),
    facts(known.map((name) => [t(`field.${name}`), String(trip[name])])),
    mapOf(trip),
    ...plan(trip, (sight) => sightRow(sight)),
    ...costs(trip),
    ...townMaps(trip),
    smallPrint({ ...trip, suggestions: [] }),
  ];
}

const nodes = await page().catch((error) => [el("p", { className: "error" }, error.message)]);
byId("page").className = "printable trip-stack";
byId("page").replaceChildren(...nodes);
