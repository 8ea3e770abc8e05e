// How much is open, and how quickly it is being resolved.

import { el } from "/static/js/dom.js";
import { choice, field } from "../controls.js";
import { counted, day, place } from "../labels.js";
import { drawCharts } from "./charts.js";
import { nameOf, staffApi } from "./client.js";

/** @type {[string, string][]} */
const PERIODS = [
  ["day", "Last 30 days"],
  ["week", "Last 13 weeks"],
  ["month", "Last 12 months"],
];

/** @type {import("./client.js").View} */
export async function dashboardView(host, query, team, left) {
  const step = query.get("step") ?? "day";
  const figures = await staffApi("/dashboard", { query: { step } });
  const period = choice("step", PERIODS, step);
  period.onchange = () => location.assign(`#dashboard?step=${period.value}`);
  const charts = el("div", { className: "city-charts" });
  host.append(
    el(
      "div",
      { className: "spread" },
      el("h2", { className: "city-title" }, "Dashboard"),
      field("Period", period),
    ),
    el(
      "div",
      { className: "city-tiles" },
      tile("Open", figures.open.toLocaleString(), openQueue({})),
      tile("Overdue", figures.overdue.toLocaleString(), openQueue({ overdue: "true" })),
      tile("Unassigned", figures.unassigned.toLocaleString(), openQueue({ assignee: "nobody" })),
      tile(
        "Median time to resolve",
        duration(figures.median_hours),
        `#queue?status=resolved&resolved_since=${figures.over_time[0].start}`,
      ),
    ),
    charts,
  );

  let free = await drawCharts(charts, plots(figures, step, team));
  const recolour = async () => {
    free();
    charts.replaceChildren();
    free = await drawCharts(charts, plots(figures, step, team));
  };
  const theme = new MutationObserver(recolour);
  theme.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", recolour, { signal: left });
  left.addEventListener("abort", () => {
    theme.disconnect();
    free();
  });
}

/**
 * @param {any} figures
 * @param {string} step
 * @param {import("./client.js").Team} team
 * @returns {import("./charts.js").Plot[]}
 */
function plots(figures, step, team) {
  /** @type {Record<string, any[]>} */
  const { open_by_area: areas, over_time: periods, time_to_resolve: bands } = figures;
  const types = Object.entries(figures.open_by_type).sort(([, a], [, b]) => b - a);
  const offices = Object.entries(figures.open_by_department).sort(([, a], [, b]) => b - a);
  /** @type {Intl.DateTimeFormatOptions} */
  const style =
    step === "month" ? { month: "short", year: "numeric" } : { day: "numeric", month: "short" };
  const resolved = (/** @type {any[]} */ rows) => ({
    name: "Resolved",
    values: rows.map((one) => one.resolved),
    colour: "--accent",
  });
  return [
    {
      title: "Open by type",
      labels: types.map(([type]) => nameOf(team, type)),
      series: [{ name: "Open", values: types.map(([, count]) => count), colour: "--city-filed" }],
      sideways: true,
      link: (at) => openQueue({ issue_type: types[at][0] }),
    },
    {
      title: "Open by department",
      labels: offices.map(([name]) => name),
      series: [{ name: "Open", values: offices.map(([, count]) => count), colour: "--city-filed" }],
      sideways: true,
      link: (at) => openQueue({ department: offices[at][0] }),
    },
    {
      title: "Open by area",
      labels: areas.map(place),
      series: [{ name: "Open", values: areas.map((one) => one.open), colour: "--city-filed" }],
      sideways: true,
      link: (at) => openQueue({ city: areas[at].city, area: areas[at].area, exact_place: "true" }),
    },
    {
      title: `Filed and resolved, by ${step}`,
      labels: periods.map((one) => day(one.start, style)),
      series: [
        { name: "Filed", values: periods.map((one) => one.filed), colour: "--city-filed" },
        resolved(periods),
      ],
    },
    {
      title: "Time to resolve, in days",
      labels: bands.map(({ from_days: from }, at) =>
        bands[at + 1] ? `${from}–${bands[at + 1].from_days}` : `${from}+`,
      ),
      series: [resolved(bands)],
    },
  ];
}

/** @param {Record<string, string>} filters */
function openQueue(filters) {
  return `#queue?${new URLSearchParams({ status: "unresolved", ...filters })}`;
}

/**
 * @param {string} name
 * @param {string} value
 * @param {string} href
 */
function tile(name, value, href) {
  const words = el("span", { className: "muted" }, name);
  return el("a", { className: "city-card city-link", href }, words, el("strong", {}, value));
}

/** @param {number | null} hours */
function duration(hours) {
  if (hours === null) return "—";
  if (hours < 1) return counted(Math.round(hours * 60), "minute");
  return hours < 48 ? counted(Math.round(hours), "hour") : counted(Math.round(hours / 24), "day");
}
