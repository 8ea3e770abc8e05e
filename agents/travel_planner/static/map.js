// The plan on a map: its towns in order, and each sight under the number of its day.

import { el } from "/static/js/dom.js";
import { openMap } from "/static/js/map.js";
import { t } from "./words.js";

const NEAREST_FIT = 15;
const TOWN_ZOOM = 11;
// From further out, a town's sights would lie on top of each other.
const SIGHTS_FROM_ZOOM = 8;

/** @typedef {[number, number]} Position */

/** It is hidden, and loads nothing, until something in the trip has a position. */
export function tripMap() {
  const host = el("div", { className: "trip-map-view", role: "region", ariaLabel: t("map.title") });
  const places = el("div", { className: "trip-map-places unprinted" });
  const element = el("div", { className: "trip-map", hidden: true }, host, places);
  /** @type {ReturnType<typeof drawing> | undefined} */
  let opened;

  /** @param {any} trip */
  async function update(trip) {
    element.hidden = ![...(trip?.stops ?? []), ...(trip?.saved ?? [])].some((one) => one.position);
    if (element.hidden) return;
    opened ??= drawing(host, places);
    (await opened).draw(trip);
  }
  return { element, update, close: () => void opened?.then((one) => one.close()) };
}

/**
 * @param {HTMLElement} host
 * @param {HTMLElement} places takes a button for each town
 */
async function drawing(host, places) {
  const words = { show: t("map.show"), zoomIn: t("map.zoom_in"), zoomOut: t("map.zoom_out") };
  const { L, map, marker, close } = await openMap(host, words);
  const [towns, sights] = [L.layerGroup().addTo(map), L.layerGroup()];
  map.options.zoomSnap = 0.5;
  map.scrollWheelZoom.disable(); // the wheel scrolls the plan
  /** @type {Position[]} */
  let inView = [];
  let [drawn, town] = ["", ""];

  function fit() {
    if (!inView.length || !host.clientWidth) return;
    const maxZoom = inView.length > 1 ? NEAREST_FIT : TOWN_ZOOM;
    map.invalidateSize().fitBounds(inView, { padding: [44, 44], maxZoom, animate: false });
    showSights();
  }
  function showSights() {
    if (map.getZoom() >= SIGHTS_FROM_ZOOM) sights.addTo(map);
    else sights.remove();
  }
  map.on("zoomend", showSights);
  const resizing = new ResizeObserver(fit); // on a phone, the panel starts closed
  resizing.observe(host);

  /**
   * @param {Position} position
   * @param {HTMLElement} face
   * @param {string} title
   * @param {number} size
   */
  function pin([latitude, longitude], face, title, size) {
    return marker({ latitude, longitude }, face, { title, size });
  }

  /** @param {any} trip */
  function draw(trip) {
    /** @type {any[][]} */
    const [stops, saved] = [trip.stops, trip.saved].map((all) =>
      all.filter((/** @type {any} */ one) => one.position),
    );
    const facts = JSON.stringify([stops, saved, trip.days, town]);
    if (facts === drawn) return;
    drawn = facts;
    towns.clearLayers();
    sights.clearLayers();
    /** @type {any[]} */
    const days = trip.days;
    const visited = days.flatMap((day) =>
      stops.filter((one) => day.city?.split(" and ").includes(one.city)),
    );
    const way = (visited.length ? visited : stops).map((one) => one.position);
    L.polyline(way, { className: "trip-way", weight: 2, dashArray: "6 6" }).addTo(towns);
    for (const { city, position } of stops)
      pin(position, el("span", { className: "trip-town" }), city, 14)
        .bindTooltip(el("span", {}, city), {
          permanent: true,
          direction: "right",
          className: "trip-label",
          offset: [2, 0],
        })
        .addTo(towns);
    for (const day of days) {
      const walk = /** @type {string[]} */ (day.attractions).flatMap((name) =>
        saved.filter((one) => one.name === name),
      );
      L.polyline(
        walk.map((one) => one.position),
        { className: "trip-way", weight: 3 },
      ).addTo(sights);
    }
    for (const { name, position } of saved) {
      const day = days.find((one) => one.attractions.includes(name))?.day;
      pin(position, el("span", { className: "map-count" }, `${day ?? ""}`), name, 26)
        .bindPopup(el("span", {}, name))
        .addTo(sights);
    }
    if (!stops.some((one) => one.city === town)) town = "";
    const shown =
      stops.length > 1 && !town ? [] : saved.filter((one) => !town || one.city === town);
    const around = shown.length ? shown : stops.filter((one) => !town || one.city === town);
    inView = around.map((one) => one.position);
    fit();
    const names = stops.length > 1 ? ["", ...stops.map((one) => one.city)] : [];
    places.replaceChildren(
      ...names.map((name, at) => {
        const onclick = () => {
          town = name;
          draw(trip);
          places.querySelectorAll("button")[at].focus();
        };
        return el(
          "button",
          { ariaPressed: String(name === town), onclick },
          name || t("map.whole"),
        );
      }),
    );
  }

  return {
    draw,
    close() {
      resizing.disconnect();
      close();
    },
  };
}
