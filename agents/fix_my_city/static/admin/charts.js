// The dashboard's bar charts.

import { asTable, chartLibrary, resolved } from "/static/js/charts.js";
import { el } from "/static/js/dom.js";

const LONGEST_LABEL = 24;

/**
 * @typedef {object} Plot
 * @property {string} title
 * @property {string[]} labels
 * @property {{name: string, values: number[], colour: string}[]} series `colour` is a CSS variable
 * @property {boolean} [sideways]
 * @property {(index: number) => string} [link] where a click on a bar leads
 */

/**
 * @param {HTMLElement} host
 * @param {Plot[]} plots
 * @returns {Promise<() => void>} frees the charts
 */
export async function drawCharts(host, plots) {
  const Chart = await chartLibrary();
  const charts = plots.map((plot) => {
    const canvas = el("canvas", { ariaHidden: "true" });
    const isEmpty = plot.series.every(({ values }) => !values.some(Boolean));
    const picture = isEmpty
      ? el("p", { className: "muted" }, "Nothing to show yet.")
      : el("div", { className: plot.sideways ? "city-chart city-tall" : "city-chart" }, canvas);
    const heading = el("h2", {}, plot.title);
    host.append(el("section", { className: "city-card" }, heading, picture, asTable(plot)));
    return isEmpty ? null : new Chart(canvas, configuration(plot));
  });
  return () => {
    for (const chart of charts) chart?.destroy();
  };
}

/** @param {Plot} plot */
function configuration({ labels, series, sideways, link }) {
  const [color, lines] = [resolved("--muted"), resolved("--line")];
  const counts = { beginAtZero: true, grid: { color: lines }, ticks: { color, precision: 0 } };
  /** @param {number} at */
  const callback = (at) => (sideways ? inTwoLines(labels[at]) : labels[at]);
  const ticks = { color, callback, maxRotation: 0, autoSkipPadding: 12, autoSkip: !sideways };
  const names = { grid: { display: false }, ticks };
  return {
    type: "bar",
    data: {
      labels,
      datasets: series.map(({ name, values, colour }) => ({
        label: name,
        data: values,
        backgroundColor: resolved(colour),
        borderRadius: 4,
        maxBarThickness: sideways ? 24 : 48,
      })),
    },
    options: {
      animation: false,
      maintainAspectRatio: false,
      indexAxis: sideways ? "y" : "x",
      interaction: { mode: "index", axis: sideways ? "y" : "x", intersect: false },
      scales: sideways ? { x: counts, y: names } : { x: names, y: counts },
      plugins: { legend: { display: series.length > 1, labels: { color, boxWidth: 12 } } },
      onClick: (/** @type {unknown} */ _event, /** @type {{index: number}[]} */ [bar]) => {
        if (link && bar) location.hash = link(bar.index);
      },
    },
  };
}

/** @param {string} name such as "Mill Road, Headingley, Leeds" */
function inTwoLines(name) {
  const [first, ...rest] = name.split(", ");
  return [first, rest.join(", ")]
    .filter(Boolean)
    .map((line) => (line.length > LONGEST_LABEL ? `${line.slice(0, LONGEST_LABEL - 1)}…` : line));
}
