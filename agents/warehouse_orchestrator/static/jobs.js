// The queue, with a way to move up or cancel each job, and below it the jobs that are over.

import { el } from "/static/js/dom.js";
import { clockFace, write } from "./timeline.js";
import { t } from "./words.js";

const SHOWN_AT_FIRST = 40;

/** @typedef {import("./timeline.js").Job} Job */

export class Jobs {
  #list = el("ol", { className: "warehouse-jobs", ariaLabel: t("board.jobs"), tabIndex: 0 });
  #total = el("span");
  #resume = el("button", { onclick: () => this.#post("resume") }, t("queue.resume"));
  element = el(
    "section",
    {},
    el("header", {}, el("h2", {}, t("board.jobs")), this.#total, this.#resume),
    this.#list,
  );
  /** @type {Job[]} */
  #jobs = [];
  /** @type {{job: Job, left: HTMLElement}[]} */
  #countdowns = [];
  #stages = "";
  #most = SHOWN_AT_FIRST;
  #now = 0;
  #request;

  /** @param {(path: string) => Promise<void>} request */
  constructor(request) {
    this.#request = request;
  }

  /** @param {import("./timeline.js").State} state */
  load({ jobs }) {
    [this.#jobs, this.#stages] = [jobs, "?"];
  }

  /** @param {number} now */
  show(now) {
    this.#now = now;
    const stages = this.#jobs.map((job) => stageOf(job, now)).join();
    if (stages !== this.#stages) this.#draw();
    this.#stages = stages;
    for (const { job, left } of this.#countdowns) write(left, clockFace(job.end - now));
    const due = this.#jobs.filter((job) => !job.outcome && job.end > now);
    const held = this.#jobs.filter((job) => job.held).length;
    const time = clockFace(Math.max(...due.map((job) => job.end)) - now);
    const totals = [
      held && t("queue.held", { count: held }),
      due.length && t("queue.ends", { count: due.length, time }),
    ];
    write(this.#total, this.#list.inert ? t("queue.planning") : totals.filter(Boolean).join(" · "));
    this.#resume.hidden = !held;
  }

  #draw() {
    const isDue = (/** @type {Job} */ job) => !job.outcome && job.end > this.#now;
    const due = this.#jobs.filter(isDue).sort((a, b) => a.start - b.start);
    const held = this.#jobs.filter((job) => job.held);
    const past = this.#jobs.filter((job) => !isDue(job) && !job.held).sort((a, b) => b.end - a.end);
    const jobs = [...due, ...held, ...past];
    const focused = this.#list.querySelector(":focus")?.ariaLabel;
    this.#countdowns = [];
    const rows = jobs.slice(0, this.#most).map((job) => this.#row(job));
    const onclick = () => {
      this.#most = Infinity;
      this.#draw();
      this.show(this.#now);
    };
    const count = jobs.length - rows.length;
    if (count) rows.push(el("li", {}, el("button", { onclick }, t("queue.more", { count }))));
    if (!rows.length) rows.push(el("li", { className: "muted" }, t("board.no_jobs")));
    this.#list.replaceChildren(...rows);
    [...this.#list.querySelectorAll("button")]
      .find((one) => focused && one.ariaLabel === focused)
      ?.focus();
  }

  /** @param {Job} job */
  #row(job) {
    const [stage, number] = [stageOf(job, this.#now), String(job.number)];
    const isDue = stage === "waiting" || stage === "running";
    const left = el("time");
    if (isDue) this.#countdowns.push({ job, left });
    /** @type {(action: string, ariaLabel: string, face: string) => HTMLElement} */
    const button = (action, ariaLabel, face) => {
      const onclick = () => this.#post(`jobs/${number}/${action}`);
      return el("button", { className: action, ariaLabel, title: ariaLabel, onclick }, face);
    };
    return el(
      "li",
      { title: job.summary },
      el("b", {}, number),
      el("span", { className: `badge ${stage}` }, t(`job.${stage}`)),
      el("span", { className: "what" }, job.purpose),
      left,
      (stage === "waiting" || job.held) &&
        button("first", t("queue.first_label", { number }), t("queue.first")),
      (isDue || job.held) && button("cancel", t("queue.cancel", { number }), "×"),
    );
  }

  /** A long queue takes seconds to plan again. @param {string} path */
  async #post(path) {
    this.#list.inert = this.#resume.disabled = true;
    this.show(this.#now);
    await this.#request(path);
    this.#list.inert = this.#resume.disabled = false;
    this.show(this.#now);
  }
}

/**
 * @param {Job} job
 * @param {number} now
 */
function stageOf({ outcome, start, end }, now) {
  return outcome ?? (now < start ? "waiting" : now < end ? "running" : "done");
}
