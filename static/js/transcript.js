// The transcript: what was said, who answered, and which tools ran.

import { titleOf } from "./agents.js";
import { byId, el } from "./dom.js";
import { t } from "./words.js";

const MOST_MESSAGES = 400;
const NEAR_THE_END_PX = 80;

const list = byId("transcript");
const scroller = byId("scroller");
let isFollowing = true;

scroller.addEventListener("scroll", () => {
  const below = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight;
  isFollowing = below < NEAR_THE_END_PX;
});
// The panel, a notice or a phone's keyboard can each take room from the transcript.
new ResizeObserver(() => isFollowing && scrollToEnd()).observe(scroller);

/**
 * Keeps the newest words in view, unless the user has scrolled up to read.
 * @param {() => void} change
 */
function following(change) {
  change();
  byId("welcome").hidden = list.childElementCount > 0;
  if (isFollowing) scrollToEnd();
}

export function scrollToEnd() {
  isFollowing = true;
  scroller.scrollTop = list.childElementCount ? scroller.scrollHeight : 0;
}

class Message {
  words = el("p", { className: "words", dir: "auto" });

  /**
   * @param {string} role
   * @param {HTMLElement} byline
   */
  constructor(role, byline) {
    this.byline = byline;
    this.element = el("div", { className: `message ${role}` }, byline, this.words);
    following(() => {
      list.append(this.element);
      if (list.childElementCount > MOST_MESSAGES) list.firstElementChild?.remove();
    });
  }

  remove() {
    following(() => this.element.remove());
  }
}

export class UserMessage extends Message {
  constructor() {
    super("user pending", el("span", { className: "visually-hidden" }, t("talk.you_said")));
    byId("examples").hidden = true;
    scrollToEnd();
  }

  /** @param {string} text what has been made out so far */
  caption(text) {
    following(() => this.words.replaceChildren(text));
  }

  /** @param {string} text */
  settle(text) {
    if (text) this.caption(text);
    else this.remove();
    this.element.classList.remove("pending");
  }
}

export class Reply extends Message {
  #author = el("strong");
  #traceTitle = el("summary", {}, t("talk.trace"));
  #trace = el("details", { className: "trace" }, this.#traceTitle);
  #isInterrupted = false;

  constructor() {
    super("assistant", el("p", { className: "byline" }));
    this.byline.append(this.#author);
  }

  /** @param {string} agent */
  attribute(agent) {
    following(() => this.#author.replaceChildren(titleOf(agent)));
  }

  /** @param {string} text */
  write(text) {
    following(() => this.words.append(text));
  }

  /** @param {string} name */
  addTool(name) {
    const prefix = el("span", { className: "visually-hidden" }, `${t("talk.ran")} `);
    following(() => this.byline.append(el("code", { className: "tool" }, prefix, name)));
  }

  /** @param {Record<string, number>} milliseconds for each stage before the first word */
  showWait({ total, ...stages }) {
    const parts = Object.entries(stages).map(([stage, ms]) => `${stage} ${ms} ms`);
    this.#traceTitle.textContent = `${(total / 1000).toFixed(2)} s · ${t("talk.trace")}`;
    this.#traceTitle.after(el("p", {}, `Until the first word: ${parts.join(", ")}`));
    following(() => this.element.append(this.#trace));
  }

  /** @param {import("./connection.js").TraceLine[]} lines */
  addTrace(lines) {
    for (const { ms, author, kind, text } of lines) {
      const label = el("span", {}, `${ms} ms · ${author} · ${kind}`);
      this.#trace.append(el("p", {}, label, el("code", {}, text)));
      following(() => this.#trace.isConnected || this.element.append(this.#trace));
    }
  }

  /** @param {string} outcome completed, failed, or one of the ways of being interrupted */
  finish(outcome) {
    this.words.hidden = !this.words.textContent;
    if (this.words.hidden && this.byline.childElementCount === 1) this.remove();
    else if (outcome === "failed") this.element.classList.add("failed");
    else if (outcome !== "completed" && !this.#isInterrupted) {
      this.#isInterrupted = true;
      this.byline.append(el("span", {}, t("talk.interrupted")));
    }
  }
}

/** @param {import("./connection.js").Turn[]} turns */
export function showHistory(turns) {
  following(() => list.replaceChildren());
  byId("examples").hidden = false;
  for (const turn of turns) {
    new UserMessage().settle(turn.message);
    const reply = new Reply();
    reply.attribute(turn.agent);
    for (const tool of turn.tools) reply.addTool(tool.name);
    reply.write(turn.reply);
    reply.addTrace(turn.trace);
    reply.finish(turn.outcome);
  }
  scrollToEnd();
}
