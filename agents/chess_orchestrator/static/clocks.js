// Both clocks. The server keeps the time; between its states the page only counts down.

import { el } from "/static/js/dom.js";
import { inSentence } from "./position.js";
import { t } from "./words.js";

const TICK_MS = 200;
const SHORT_OF_TIME_S = 60;

export class Clocks {
  /** @type {Record<string, HTMLElement>} */
  faces = { white: face("white"), black: face("black") };
  /** @type {any} */
  #clock = null;
  #toldAt = 0;
  #hasFallen = false;
  #timer = setInterval(() => this.#draw(), TICK_MS);
  #onFlag;

  /** @param {() => void} onFlag */
  constructor(onFlag) {
    this.#onFlag = onFlag;
  }

  /** @param {any} clock */
  show(clock) {
    if (clock !== this.#clock) this.#toldAt = performance.now();
    this.#clock = clock;
    this.#hasFallen = false;
    this.#draw();
  }

  close() {
    clearInterval(this.#timer);
  }

  #draw() {
    const clock = this.#clock;
    for (const [side, one] of Object.entries(this.faces)) {
      one.hidden = !clock;
      if (!clock) continue;
      const isRunning = clock.running === side;
      const used = Math.max((performance.now() - this.#toldAt) / 1000 - clock.delay_s, 0);
      const left = clock[`${side}_s`] - (isRunning ? used : 0);
      const seconds = Math.max(Math.ceil(left), 0);
      const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
      if (one.textContent !== text) one.textContent = text;
      one.classList.toggle("running", isRunning);
      one.classList.toggle("short", left < SHORT_OF_TIME_S);
      // A tick late, so that the server's flag has surely fallen too.
      if (isRunning && left < -TICK_MS / 1000 && !this.#hasFallen) {
        this.#hasFallen = true;
        this.#onFlag();
      }
    }
  }
}

/** @param {string} side */
function face(side) {
  const ariaLabel = t("clock.of", { side: inSentence(`side.${side}`) });
  return el("div", { className: "chess-clock", role: "timer", ariaLabel, hidden: true });
}
