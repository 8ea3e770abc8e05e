// Leaflet, for any agent's page. Nothing is fetched from outside until the server's settings or
// the viewer ask for it; without tiles, the map is a grid on which pins still work.

import { api } from "./api.js";
import { el } from "./dom.js";

const LIBRARY = "/static/vendor/leaflet/dist/leaflet-src.esm.js";
const STYLES = ["/static/vendor/leaflet/dist/leaflet.css", "/static/css/map.css"];
const AGREED = "maatu-map-tiles";
const PIN = 36;
export const NEAREST_ZOOM = 19;

/**
 * @typedef {{latitude: number, longitude: number}} Spot
 * @typedef {{show: string, zoomIn: string, zoomOut: string}} MapWords
 * @typedef {Awaited<ReturnType<typeof openMap>>} OpenMap
 */

/** @type {Promise<[typeof import("leaflet"), any, ...unknown[]]> | undefined} */
let loading;

/**
 * It shows the whole world until it is told otherwise, and follows its host's size.
 * @param {HTMLElement} host
 * @param {MapWords} words
 */
export async function openMap(host, words) {
  loading ??= Promise.all([import(LIBRARY), api("/v1/map"), ...STYLES.map(stylesheet)]);
  const [L, source] = await loading.catch((error) => {
    loading = undefined;
    throw error;
  });
  host.classList.add("map");
  const map = L.map(host, { minZoom: 1, maxZoom: NEAREST_ZOOM, zoomControl: false });
  map.setView([20, 0], 1).attributionControl.setPrefix(false);
  L.control.zoom({ zoomInTitle: words.zoomIn, zoomOutTitle: words.zoomOut }).addTo(map);
  L.control.scale({ imperial: false }).addTo(map);

  function showTiles() {
    // Leaflet takes the attribution as markup, and OpenStreetMap refuses requests with no referrer.
    const attribution = el("span", {}, source.attribution).outerHTML;
    const options = { attribution, maxZoom: NEAREST_ZOOM, referrerPolicy: "origin" };
    L.tileLayer(source.tiles, /** @type {import("leaflet").TileLayerOptions} */ (options)).addTo(
      map,
    );
  }
  if (source.is_chosen || sessionStorage.getItem(AGREED)) showTiles();
  else {
    const ask = el("button", { type: "button", className: "map-ask" }, words.show);
    L.DomEvent.disableClickPropagation(ask);
    ask.onclick = () => {
      sessionStorage.setItem(AGREED, "yes");
      ask.remove();
      showTiles();
    };
    host.append(ask);
  }

  const resizing = new ResizeObserver(() => map.invalidateSize());
  resizing.observe(host);
  function close() {
    resizing.disconnect();
    map.stop().remove();
  }

  /**
   * @param {Spot} spot
   * @param {HTMLElement} face
   * @param {import("leaflet").MarkerOptions & {size?: number}} [options]
   */
  function marker(spot, face, { size = PIN, ...options } = {}) {
    const icon = L.divIcon({ html: face, className: "map-marker", iconSize: [size, size] });
    return L.marker([spot.latitude, spot.longitude], { icon, ...options });
  }
  return { L, map, marker, close };
}

/**
 * One pin, moved by dragging it, by a click on the map, or by Enter to the map's middle.
 * @param {OpenMap} view
 * @param {string} title
 * @param {(spot: Spot) => unknown} onMove
 * @returns {(spot: Spot | null, isApproximate?: boolean) => void} puts it somewhere
 */
export function movablePin({ map, marker }, title, onMove) {
  const face = el("span", { className: "map-pin" });
  const pin = marker({ latitude: 0, longitude: 0 }, face, { draggable: true, title });
  /** @param {import("leaflet").LatLng} point */
  function move(point) {
    const { lat, lng } = point.wrap();
    const spot = { latitude: Math.max(-90, Math.min(lat, 90)), longitude: lng };
    place(spot);
    onMove(spot);
  }
  /**
   * @param {Spot | null} spot
   * @param {boolean} [isApproximate]
   */
  function place(spot, isApproximate = false) {
    face.classList.toggle("map-approximate", isApproximate);
    if (spot) pin.setLatLng([spot.latitude, spot.longitude]).addTo(map);
    else pin.remove();
  }
  pin.on("dragend", () => move(pin.getLatLng()));
  map.on("click", ({ latlng }) => move(latlng));
  map.on("keypress", ({ originalEvent: { key, target } }) => {
    if (key === "Enter" && target === map.getContainer()) move(map.getCenter());
  });
  return place;
}

/** @param {string} href */
function stylesheet(href) {
  return new Promise((onload, onerror) =>
    document.head.append(el("link", { rel: "stylesheet", href, onload, onerror })),
  );
}
