// The filtered queue on a map. The server counts the clusters, so it is as quick with any number.

import { api } from "/static/js/api.js";
import { el } from "/static/js/dom.js";
import { NEAREST_ZOOM, openMap } from "/static/js/map.js";
import { outcomeLine } from "../controls.js";
import { badge, counted, title } from "../labels.js";
import { mapWords } from "../pin.js";
import { reportAddress, staffApi } from "./client.js";
import { filterForm, forTheServer } from "./filters.js";

const REFRESH_MS = 15_000;
const MOST_LISTED = 8;
const FIRST_ZOOM = 16;
const SHORT = new Intl.NumberFormat("en", { notation: "compact" });

/** @type {import("./client.js").View} */
export async function mapView(host, query, team, left) {
  const outcome = outcomeLine();
  const total = el("h2", { ariaLive: "polite" });
  const asList = el("a", { className: "city-button" }, "Show as a list");
  const area = el("div", { className: "city-map city-wide", role: "group", ariaLabel: "Map" });
  const onFilter = () => {
    if (left.aborted) return;
    history.replaceState(null, "", `#map?${query}`);
    refresh();
  };
  const filters = filterForm(query, team, onFilter);
  filters.classList.add("city-folded");
  host.append(filters, el("div", { className: "spread" }, total, asList), outcome.line, area);
  const { L, map, marker, close } = await openMap(area, mapWords());
  const layer = L.layerGroup().addTo(map);
  let latestRequest = 0;
  let drawn = "";

  /**
   * @param {string} path
   * @param {Record<string, string | number>} more
   */
  function ask(path, more) {
    const sent = forTheServer(query);
    for (const [name, value] of Object.entries(more)) sent.set(name, String(value));
    return staffApi(path, { query: sent });
  }

  async function refresh() {
    const request = ++latestRequest;
    const [{ lat: south, lng: west }, { lat: north, lng: east }] = [
      map.getBounds().getSouthWest(),
      map.getBounds().getNorthEast(),
    ];
    asList.href = `#queue?${query}`;
    await outcome.attempt(async () => {
      const found = await ask("/map", { south, west, north, east });
      if (request === latestRequest && !left.aborted) draw(found);
    });
  }

  /** @param {{clusters: any[], unplaced: number}} found */
  function draw({ clusters, unplaced }) {
    const count = clusters.reduce((sum, one) => sum + one.count, 0);
    const rest = unplaced ? `, and ${unplaced.toLocaleString()} with no coordinates` : "";
    total.textContent = `${counted(count, "report")} around here${rest}`;
    if (JSON.stringify(clusters) === drawn) return;
    drawn = JSON.stringify(clusters);
    layer.clearLayers();
    for (const cluster of clusters) {
      const face = el("span", { className: "map-count" }, SHORT.format(cluster.count));
      const size = 28 + 7 * Math.log10(cluster.count);
      marker(cluster, face, { size, title: counted(cluster.count, "report") })
        .on("click", () => outcome.attempt(() => open(cluster)))
        .on("keypress", ({ originalEvent: { key } }) => {
          if (key === "Enter") outcome.attempt(() => open(cluster));
        })
        .addTo(layer);
    }
  }

  /** @param {any} cluster */
  async function open({ latitude, longitude, count, first_square, last_square }) {
    if (count > MOST_LISTED && first_square !== last_square && map.getZoom() < NEAREST_ZOOM) {
      map.setView([latitude, longitude], map.getZoom() + 2, { animate: false });
      return;
    }
    const page = await ask("/complaints", { first_square, last_square, page: 1, page_size: 50 });
    const list = el("div", { className: "city-popup" }, ...page.complaints.map(entry));
    if (page.total > page.complaints.length)
      list.append(el("small", {}, `The latest of ${counted(page.total, "report")} here.`));
    map.openPopup(list, [latitude, longitude], {
      maxHeight: 220,
      maxWidth: 240,
      autoPanPaddingTopLeft: [54, 60],
    });
  }

  const { bounds } = await ask("/map", {});
  const centre = bounds ? null : await api("/v1/complaints/centre");
  if (left.aborted) return close();
  if (bounds) {
    const corners = L.latLngBounds([bounds.south, bounds.west], [bounds.north, bounds.east]);
    map.fitBounds(corners, { padding: [30, 30], maxZoom: FIRST_ZOOM, animate: false });
  } else if (centre) map.setView([centre.latitude, centre.longitude], 12, { animate: false });
  map.on("moveend", refresh);
  const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
  left.addEventListener("abort", () => {
    clearInterval(timer);
    close();
  });
  await refresh();
}

/** @param {any} complaint */
function entry(complaint) {
  const { reference, status, priority, is_approximate: isApproximate } = complaint;
  return el(
    "div",
    {},
    el("a", { href: reportAddress(reference) }, `${reference} ${title(complaint)}`),
    el(
      "div",
      { className: "city-badges" },
      badge(status),
      priority === "urgent" && badge(priority),
      isApproximate && badge("approximate"),
    ),
  );
}
