// What every chart needs: the library, the page's colours, and its figures for screen readers.

import { el } from "./dom.js";

const LIBRARY = "/static/vendor/chart.js/dist/chart.umd.min.js";

/** @returns {Promise<any>} Chart.js's class */
export async function chartLibrary() {
  await import(LIBRARY);
  return /** @type {any} */ (window).Chart;
}

/** @param {string} variable a canvas cannot read `light-dark()` itself */
export function resolved(variable) {
  const probe = document.body.appendChild(el("span"));
  probe.style.color = `var(${variable})`;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

/**
 * @param {{title: string, labels: string[], series: {name: string, values: (number | null)[]}[]}} plot
 */
export function asTable({ title, labels, series }) {
  const rows = labels.map((name, at) =>
    el(
      "tr",
      {},
      el("th", {}, name),
      ...series.map(({ values }) => el("td", {}, `${values[at] ?? ""}`)),
    ),
  );
  const header = el("tr", {}, el("td"), ...series.map(({ name }) => el("th", {}, name)));
  const table = el("table", { ariaLabel: title }, header, ...rows);
  return el("div", { className: "visually-hidden" }, table);
}
