// A small map with one pin that can be moved.

import { api } from "/static/js/api.js";
import { el } from "/static/js/dom.js";
import { movablePin, openMap } from "/static/js/map.js";
import { t } from "./words.js";

const STREET_ZOOM = 17;
const TOWN_ZOOM = 12;

export function mapWords() {
  const [zoomIn, zoomOut] = [t("location.zoom_in"), t("location.zoom_out")];
  return { show: t("location.tiles"), zoomIn, zoomOut };
}

/** @param {(spot: import("/static/js/map.js").Spot) => unknown} onMove */
export function pinMap(onMove) {
  const host = el("div", { className: "city-map", role: "group", ariaLabel: t("location.hint") });
  const caption = el("small", { className: "muted" });
  /** @type {Promise<import("/static/js/map.js").OpenMap & {place: ReturnType<typeof movablePin>}> | undefined} */
  let opening;
  let shown = "";

  /**
   * @param {import("/static/js/map.js").Spot | null} spot
   * @param {boolean} isApproximate
   * @param {string | null} city where it starts without a spot
   */
  async function show(spot, isApproximate, city) {
    const key = JSON.stringify([spot, isApproximate, !spot && city]);
    if (key === shown) return;
    shown = key;
    caption.textContent = t(spot && isApproximate ? "location.approximate" : "location.hint");
    const isFirst = !opening;
    opening ??= openMap(host, mapWords()).then((view) => ({
      ...view,
      place: movablePin(view, t("location.hint"), onMove),
    }));
    const { map, place } = await opening;
    const query = new URLSearchParams({ city: city ?? "" });
    const middle = spot ?? (await api(`/v1/complaints/centre?${query}`));
    if (key !== shown) return;
    place(spot, isApproximate);
    if (!middle) return;
    const point = /** @type {[number, number]} */ ([middle.latitude, middle.longitude]);
    if (isFirst || isApproximate || map.getZoom() < 3 || !map.getBounds().contains(point))
      map.setView(point, spot ? STREET_ZOOM : TOWN_ZOOM, { animate: false });
  }

  function close() {
    shown = "closed";
    opening?.then((view) => view.close());
  }
  return { element: el("div", { className: "city-pinned" }, host, caption), show, close };
}
