// Marks by topic over time, and the cards that fall due.

import { api } from "/static/js/api.js";
import { asTable, chartLibrary, resolved } from "/static/js/charts.js";
import { el } from "/static/js/dom.js";
import { locale } from "/static/js/words.js";
import { score } from "./marks.js";
import { showPage, ZONE } from "./pages.js";
import { t } from "./words.js";

const LINES = ["circle", "rect", "triangle", "rectRot", "star", "crossRot"];
const DAY_MS = 86_400_000;

/** @typedef {{name: string, days: {day: string, average: number, answers: number}[]}} Topic */

/** @param {string | number} day */
const named = (day) =>
  new Date(day).toLocaleDateString(locale(), { day: "numeric", month: "short", timeZone: "UTC" });

async function progress() {
  const [{ topics, weakest, due }, Chart] = await Promise.all([
    api(`/v1/viva/progress?${ZONE}`),
    chartLibrary(),
  ]);
  const heading = el("h2", {}, t("pages./progress"));
  if (!topics.length) return [heading, el("p", { className: "muted" }, t("report.empty"))];
  Object.assign(Chart.defaults, {
    animation: false,
    maintainAspectRatio: false,
    color: resolved("--muted"),
    borderColor: resolved("--line"),
  });
  return [
    heading,
    weakest && el("p", {}, t("progress.weakest", { name: weakest })),
    marksChart(Chart, topics),
    dueChart(Chart, due),
  ];
}

/**
 * @param {any} Chart
 * @param {Topic[]} topics
 */
function marksChart(Chart, topics) {
  const frame = framedCanvas();
  const days = [...new Set(topics.flatMap((one) => one.days.map(({ day }) => day)))].sort();
  const [first, last] = [days[0], days[days.length - 1]].map((day) => Date.parse(day) / DAY_MS);
  const datasets = topics.map((topic, at) => ({
    label: topic.name,
    data: topic.days.map((one) => ({ x: Date.parse(one.day) / DAY_MS, y: one.average })),
    borderColor: resolved(`--viva-line-${at % LINES.length}`),
    backgroundColor: resolved(`--viva-line-${at % LINES.length}`),
    pointStyle: LINES[at % LINES.length],
    pointRadius: 5,
    borderWidth: 2,
    clip: false,
    hidden: at >= LINES.length,
  }));
  const callback = (/** @type {number} */ day) => named(day * DAY_MS);
  const title = (/** @type {any[]} */ [point]) => callback(point.parsed.x);
  const ticks = { callback, precision: 0, maxRotation: 0, autoSkipPadding: 16 };
  const chart = new Chart(frame.firstChild, {
    type: "line",
    data: { datasets },
    options: {
      layout: { padding: 8 },
      interaction: { mode: "nearest", intersect: false },
      scales: {
        x: { type: "linear", min: Math.min(first, last - 1), max: last, ticks },
        y: { min: 0, max: 10, ticks: { stepSize: 2 } },
      },
      plugins: { legend: { display: false }, tooltip: { callbacks: { title } } },
    },
  });
  const switches = topics.map((topic, at) => {
    const box = el("input", { type: "checkbox", checked: !datasets[at].hidden });
    box.style.accentColor = datasets[at].borderColor;
    box.onchange = () => (box.checked ? chart.show(at) : chart.hide(at));
    const latest = topic.days[topic.days.length - 1].average;
    return el("label", { className: "viva-topic" }, box, el("span", {}, topic.name), score(latest));
  });
  const series = topics.map(({ name, days: own }) => ({
    name,
    values: days.map((day) => own.find((one) => one.day === day)?.average ?? null),
  }));
  const table = asTable({ title: t("progress.marks"), labels: days.map(named), series });
  return section(t("progress.marks"), frame, el("div", {}, ...switches), table);
}

/**
 * @param {any} Chart
 * @param {{day: string, cards: number}[]} due
 */
function dueChart(Chart, due) {
  const title = t("progress.due");
  const labels = due.map(({ day }, at) => (at ? named(day) : t("progress.today")));
  const values = due.map(({ cards }) => cards);
  if (!values.some(Boolean)) return section(title, el("p", {}, t("progress.none_due")));
  const frame = framedCanvas();
  const backgroundColor = due.map((_, at) => resolved(at ? "--accent" : "--warm"));
  new Chart(frame.firstChild, {
    type: "bar",
    data: { labels, datasets: [{ data: values, backgroundColor, borderRadius: 4 }] },
    options: {
      scales: {
        x: { grid: { display: false }, ticks: { maxRotation: 0, autoSkipPadding: 12 } },
        y: { ticks: { precision: 0 } },
      },
      plugins: { legend: { display: false } },
    },
  });
  return section(title, frame, asTable({ title, labels, series: [{ name: title, values }] }));
}

function framedCanvas() {
  return el("div", { className: "viva-chart" }, el("canvas", { ariaHidden: "true" }));
}

/**
 * @param {string} title
 * @param {...import("/static/js/dom.js").Child} parts
 */
function section(title, ...parts) {
  return el("section", { className: "row viva-stack" }, el("h3", {}, title), ...parts);
}

showPage(progress);
