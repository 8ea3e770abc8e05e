// Plays the routes on the server's clock, and asks for no frames while all is still or hidden.

import { api } from "/static/js/api.js";
import { momentOf } from "./timeline.js";

export class Player {
  /** @type {import("./timeline.js").State | null} */
  state = null;
  #aheadMs = 0;
  #frame = 0;
  #isInView = true;
  #isClosed = false;
  #sight;
  #show;

  /**
   * @param {HTMLElement} host
   * @param {(moment: import("./timeline.js").Moment) => void} show
   */
  constructor(host, show) {
    this.#show = show;
    this.#sight = new IntersectionObserver((changes) => {
      this.#isInView = Boolean(changes.at(-1)?.isIntersecting);
      this.refresh();
    });
    this.#sight.observe(host);
    this.#setClock().catch(() => {}); // this device's own clock will have to do
  }

  refresh() {
    cancelAnimationFrame(this.#frame);
    if (!this.state || !this.#isInView || this.#isClosed) return;
    const now = (Date.now() + this.#aheadMs) / 1000;
    this.#show(momentOf(this.state, now));
    const isMoving = this.state.routes.some((route) => route.end > now);
    if (isMoving) this.#frame = requestAnimationFrame(() => this.refresh());
  }

  close() {
    this.#isClosed = true;
    cancelAnimationFrame(this.#frame);
    this.#sight.disconnect();
  }

  /** The server read its clock between the asking and the answer, so only more is an error. */
  async #setClock() {
    const asked = Date.now();
    const serverMs = 1000 * (await api("/v1/warehouse/clock")).now;
    this.#aheadMs = serverMs - Math.min(Math.max(serverMs, asked), Date.now());
    this.refresh();
  }
}
