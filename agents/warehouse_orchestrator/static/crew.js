// A row for each robot: where it is, and a timeline of what it has still to do.

import { el } from "/static/js/dom.js";
import { clockFace, marks, nameOf, write } from "./timeline.js";
import { t } from "./words.js";

const TICKS_S = [2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600];
const MOST_TICKS = 5;

export class Crew {
  #axis = el("div", { className: "axis", ariaHidden: "true" });
  #list = el("div", { className: "warehouse-robots", role: "group", ariaLabel: t("board.robots") });
  element = el(
    "section",
    { className: "warehouse-crew" },
    el("header", {}, el("h2", {}, t("board.robots")), this.#axis),
    this.#list,
  );
  /** @type {Map<string, Record<"button" | "where" | "doing" | "track", HTMLElement>>} */
  #rows = new Map();
  /** @type {import("./timeline.js").State | null} */
  #undrawn = null;
  #span = { from: 0, seconds: 1 };
  #crew = "";
  #choose;

  /** @param {(robot: string) => void} choose */
  constructor(choose) {
    this.#choose = choose;
  }

  /** @param {import("./timeline.js").State} state */
  load(state) {
    const crew = JSON.stringify(state.robots.map(({ id, type }) => [id, type]));
    // The buttons are kept, so that the one with the focus keeps it.
    if (crew !== this.#crew) this.#listRobots(state.robots);
    [this.#crew, this.#undrawn] = [crew, state];
  }

  /**
   * @param {import("./timeline.js").Moment} moment
   * @param {string | null} chosen
   */
  show({ now, robots, items }, chosen) {
    if (this.#undrawn) this.#draw(this.#undrawn, now);
    const loads = new Map([...items].map(([item, place]) => [place.held_by, item]));
    for (const { id, position, doing } of robots) {
      const [row, load] = [this.#rows.get(id), loads.get(id)];
      if (!row) continue;
      const activity = [
        doing && t(`doing.${doing.action}`),
        load && t(doing ? "doing.with" : "doing.has", { item: load }),
      ];
      row.button.ariaPressed = String(id === chosen);
      write(row.where, [0, 2].map((axis) => +position[axis].toFixed(doing ? 0 : 1)).join(", "));
      write(row.doing, activity.filter(Boolean).join(" ") || t("doing.idle"));
    }
    this.#list.style.setProperty("--now", this.#share(now));
  }

  /**
   * @param {import("./timeline.js").State} state
   * @param {number} now
   */
  #draw({ routes, jobs }, now) {
    const from = Math.min(now, routes[0]?.start ?? now);
    const end = routes.reduce((last, route) => Math.max(last, route.end), from);
    const tick = TICKS_S.find((one) => (end - from) / one <= MOST_TICKS) ?? (end - from) / 4;
    this.#span = { from, seconds: Math.max(1, Math.ceil((end - from) / tick)) * tick };
    const ticks = routes.length ? marks(this.#span.seconds, tick).slice(0, -1) : [];
    this.#axis.replaceChildren(...ticks.map((seconds) => el("span", {}, clockFace(seconds))));
    const purposes = new Map(jobs.map((job) => [job.number, job.purpose]));
    for (const [id, { track }] of this.#rows) {
      /** @type {Map<number, import("./timeline.js").Route[]>} */
      const byJob = new Map();
      for (const route of routes.filter((one) => one.robot === id)) {
        byJob.set(route.job, [...(byJob.get(route.job) ?? []), route]);
      }
      const bars = [...byJob].map(([job, own]) => {
        const isAside = own.every((route) => route.action === "make_way");
        const title = `${job}: ${isAside ? t("doing.make_way") : purposes.get(job)}`;
        const bar = el("span", { className: isAside ? "aside" : "", title }, String(job));
        bar.style.left = this.#share(own[0].start);
        bar.style.width = this.#share(from + own[own.length - 1].end - own[0].start);
        return bar;
      });
      track.ariaLabel = bars.map((bar) => bar.title).join("; ") || t("doing.idle");
      track.replaceChildren(...bars);
    }
    this.#undrawn = null;
  }

  /** @param {number} moment */
  #share(moment) {
    return `${(100 * Math.min(1, (moment - this.#span.from) / this.#span.seconds)).toFixed(2)}%`;
  }

  /** @param {import("./timeline.js").State["robots"]} robots */
  #listRobots(robots) {
    this.#rows.clear();
    const rows = robots.map((robot) => {
      const [where, doing] = [el("span"), el("small")];
      const track = el("div", { className: "track", role: "img" });
      const onclick = () => this.#choose(robot.id);
      const button = el("button", { onclick }, el("b", {}, nameOf(robot, robots)), where, doing);
      this.#rows.set(robot.id, { button, where, doing, track });
      return el("div", { className: robot.type }, button, track);
    });
    this.#list.classList.toggle("many", robots.length > 5);
    this.#list.replaceChildren(...rows);
  }
}
