// The tabs, and what stands beside the conversation: an agent's panel, or a tab's view.

import { agentNamed, titleOf } from "./agents.js";
import { byId, el } from "./dom.js";
import { scrollToEnd } from "./transcript.js";
import { language, t } from "./words.js";

/**
 * What a panel's or a tab's `render` is given.
 * @typedef {object} Context
 * @property {any} state the agent's public state, or null before it has answered
 * @property {string} sessionId
 * @property {(text: string, language?: string) => void} say sends a message as the user; it is
 *   taken as English unless its language is given
 * @property {(sessionId: string) => void} openConversation
 *
 * @typedef {(context: Context) => Node[] | Promise<Node[]>} Render
 *
 * In place of `render`, for a view that lasts. `mount` draws the first state, `update` later ones.
 * @typedef {{update: (context: Context) => void, close?: () => void}} View
 * @typedef {(host: HTMLElement, context: Context) => View} Mount
 */

const tabs = [...byId("tabs").querySelectorAll("button")];
const panel = /** @type {HTMLDetailsElement} */ (byId("panel"));

/** Fires `select` when the tab changes. */
export class Stage extends EventTarget {
  /** @type {Record<string, object>} */
  states = {};
  #agent = "";
  #tab = "talk";
  #isFollowing = false;
  #drawing = 0;
  /** @type {{key: string, view: View} | null} */
  #mounted = null;
  #context;

  /** @param {() => Omit<Context, "state">} context */
  constructor(context) {
    super();
    this.#context = context;
    panel.open = matchMedia("(width >= 820px)").matches;
    for (const [index, tab] of tabs.entries()) {
      tab.addEventListener("click", () => this.select(tab.dataset.tab ?? ""));
      tab.addEventListener("keydown", (event) => {
        const to = {
          ArrowLeft: index - 1,
          ArrowRight: (index + 1) % tabs.length,
          Home: 0,
          End: -1,
        }[event.key];
        if (to === undefined) return;
        tabs.at(to)?.focus();
        tabs.at(to)?.click();
      });
    }
    this.select(location.hash.slice(1));
  }

  /**
   * Opens the tab of the specialist that is answering, and closes it when another takes over.
   * @param {string} agent
   */
  follow(agent) {
    if (agent === this.#tab || (this.#tab !== "talk" && !this.#isFollowing)) return;
    if (agentNamed(agent)?.comesForward) this.select(agent, true);
    else if (this.#isFollowing) this.select("talk");
  }

  /**
   * @param {string} name
   * @param {boolean} isFollowing the user did not choose it, so they keep talking to whom they chose
   */
  select(name, isFollowing = false) {
    this.#isFollowing = isFollowing;
    const chosen = tabs.find((tab) => tab.dataset.tab === name) ?? tabs[0];
    this.#tab = chosen.dataset.tab ?? "";
    for (const tab of tabs) {
      tab.ariaSelected = String(tab === chosen);
      tab.tabIndex = tab === chosen ? 0 : -1;
    }
    history.replaceState(null, "", chosen === tabs[0] || isFollowing ? "/" : `#${this.#tab}`);
    byId("app").dataset.tab = this.#tab;
    byId("stage").setAttribute("aria-labelledby", chosen.id);
    panel.hidden = this.#tab !== "talk";
    byId("view").hidden = this.#tab === "talk";
    this.#unmount();
    byId("view").replaceChildren();
    scrollToEnd();
    this.dispatchEvent(new Event("select"));
    this.redraw();
  }

  /** The agent whose tab is open, if any. */
  get tabAgent() {
    return this.#isFollowing ? undefined : agentNamed(this.#tab)?.name;
  }

  /** @param {string} agent whose panel is wanted */
  async show(agent) {
    this.#agent = agent;
    if (!agent) return;
    const drawing = ++this.#drawing;
    const onTalk = this.#tab === "talk";
    const host = byId(onTalk ? "panel-body" : "view");
    const state = this.states[onTalk ? agent : this.#tab] ?? null;
    const address = onTalk
      ? this.#panelModule(state)
      : (agentNamed(this.#tab)?.tab?.module ?? "./history.js");
    const context = { ...this.#context(), state };
    try {
      /** @type {{render?: Render, mount?: Mount}} */
      const { render, mount } = await import(address);
      const nodes = mount ? [] : await render?.(context);
      if (drawing !== this.#drawing) return;
      const key = `${address} ${context.sessionId} ${language()}`;
      if (this.#mounted?.key === key) return this.#mounted.view.update(context);
      this.#unmount();
      host.replaceChildren(...(nodes ?? []));
      if (mount) this.#mounted = { key, view: mount(host, context) };
    } catch (error) {
      if (drawing !== this.#drawing) return;
      this.#unmount();
      const reason = error instanceof Error ? error.message : "";
      host.replaceChildren(el("p", { className: "error" }, `${t("notice.not_shown")} ${reason}`));
    }
  }

  redraw() {
    this.show(this.#agent);
  }

  #unmount() {
    this.#mounted?.view.close?.();
    this.#mounted = null;
  }

  /** @param {object | null} state */
  #panelModule(state) {
    const agent = agentNamed(this.#agent);
    byId("panel-title").textContent =
      state || agent?.panel ? titleOf(this.#agent) : t("tips.title");
    panel.classList.toggle("empty", !state);
    return agent?.panel ?? "./plain-panel.js";
  }
}
