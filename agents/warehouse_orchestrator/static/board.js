// The panel of robots, jobs and the log.

import { el } from "/static/js/dom.js";
import { locale } from "/static/js/words.js";
import { Crew } from "./crew.js";
import { Jobs } from "./jobs.js";
import { t } from "./words.js";

export class Board {
  #log = el("ol", { ariaLabel: t("board.log"), tabIndex: 0 });
  #crew;
  #jobs;

  /**
   * @param {(robot: string) => void} choose
   * @param {(path: string) => Promise<void>} request
   */
  constructor(choose, request) {
    this.#crew = new Crew(choose);
    this.#jobs = new Jobs(request);
    const heading = el("header", {}, el("h2", {}, t("board.log")));
    const log = el("section", { className: "warehouse-log" }, heading, this.#log);
    const sections = [this.#crew.element, this.#jobs.element, log];
    this.element = el("div", { className: "warehouse-board" }, ...sections);
  }

  /** @param {import("./timeline.js").State} state */
  load(state) {
    this.#crew.load(state);
    this.#jobs.load(state);
    const rows = state.log.toReversed().map(({ at, text }) => {
      const time = new Date(1000 * at).toLocaleTimeString(locale(), { timeStyle: "short" });
      return el("li", { title: text }, el("time", {}, time), el("span", {}, text));
    });
    if (!rows.length) rows.push(el("li", { className: "muted" }, t("board.no_log")));
    this.#log.replaceChildren(...rows);
  }

  /**
   * @param {import("./timeline.js").Moment} moment
   * @param {string | null} chosen
   */
  show(moment, chosen) {
    this.#crew.show(moment, chosen);
    this.#jobs.show(moment.now);
  }
}
