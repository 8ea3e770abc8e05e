// The panel of robots, jobs and the log.

import { el } from "/static/js/dom.js";
import { locale } from "/static/js/words.js";
import { nameOf } from "./timeline.js";
import { t } from "./words.js";

const MOST_JOBS_SHOWN = 30;

export class Board {
  #robots = el("div", {
    className: "warehouse-robots",
    role: "group",
    ariaLabel: t("board.robots"),
  });
  #jobs = el("ol", { ariaLabel: t("board.jobs"), tabIndex: 0 });
  #log = el("ol", { ariaLabel: t("board.log"), tabIndex: 0 });
  element = el(
    "div",
    { className: "warehouse-board" },
    ...[this.#robots, this.#jobs, this.#log].map((list) =>
      el("section", {}, el("h2", {}, list.ariaLabel), list),
    ),
  );
  /** @type {Map<string, {button: HTMLElement, where: HTMLElement, doing: HTMLElement}>} */
  #rows = new Map();
  /** @type {{job: import("./timeline.js").State["jobs"][number], badge: HTMLElement}[]} */
  #badges = [];
  #crew = "";
  #choose;

  /** @param {(robot: string) => void} choose */
  constructor(choose) {
    this.#choose = choose;
  }

  /** @param {import("./timeline.js").State} state */
  load({ robots, jobs, log, routes }) {
    const crew = JSON.stringify(robots.map(({ id, type }) => [id, type]));
    // The buttons are kept, so that the one with the focus keeps it.
    if (crew !== this.#crew) this.#listRobots(robots);
    this.#crew = crew;
    const waiting = jobs.filter((job) => job.end > (routes[0]?.start ?? Infinity));
    const past = jobs.filter((job) => !waiting.includes(job)).reverse();
    this.#badges = [...waiting, ...past]
      .slice(0, MOST_JOBS_SHOWN)
      .map((job) => ({ job, badge: el("span") }));
    const jobRows = this.#badges.map(({ job, badge }) =>
      el("li", { title: job.summary }, badge, el("span", {}, job.summary)),
    );
    const logRows = log.toReversed().map(({ at, text }) => {
      const time = new Date(1000 * at).toLocaleTimeString(locale(), { timeStyle: "short" });
      return el("li", { title: text }, el("time", {}, time), el("span", {}, text));
    });
    fill(this.#jobs, jobRows, t("board.no_jobs"));
    fill(this.#log, logRows, t("board.no_log"));
  }

  /**
   * @param {import("./timeline.js").Moment} moment
   * @param {string | null} chosen
   */
  show({ now, robots, items }, chosen) {
    for (const { id, position, doing } of robots) {
      const row = this.#rows.get(id);
      if (!row) continue;
      const load = [...items].find(([, place]) => place.held_by === id)?.[0];
      const activity = [
        doing && t(`doing.${doing.action}`),
        load && t(doing ? "doing.with" : "doing.has", { item: load }),
      ];
      row.button.ariaPressed = String(id === chosen);
      write(row.where, [0, 2].map((axis) => +position[axis].toFixed(doing ? 0 : 1)).join(", "));
      write(row.doing, activity.filter(Boolean).join(" ") || t("doing.idle"));
    }
    for (const { job, badge } of this.#badges) {
      const stage =
        job.outcome ?? (now < job.start ? "waiting" : now < job.end ? "running" : "done");
      badge.className = `badge ${stage}`;
      write(badge, t(`job.${stage}`));
    }
  }

  /** @param {import("./timeline.js").State["robots"]} robots */
  #listRobots(robots) {
    this.#rows.clear();
    for (const robot of robots) {
      const [where, doing] = [el("span"), el("small")];
      const properties = { className: robot.type, onclick: () => this.#choose(robot.id) };
      const button = el("button", properties, el("b", {}, nameOf(robot, robots)), where, doing);
      this.#rows.set(robot.id, { button, where, doing });
    }
    this.#robots.replaceChildren(...[...this.#rows.values()].map((row) => row.button));
  }
}

/**
 * @param {HTMLElement} list
 * @param {HTMLElement[]} rows
 * @param {string} whenEmpty
 */
function fill(list, rows, whenEmpty) {
  list.replaceChildren(...(rows.length ? rows : [el("li", { className: "muted" }, whenEmpty)]));
}

/**
 * @param {HTMLElement} element
 * @param {string} text
 */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
