// The tabs, and what stands beside the conversation: an agent's panel, or a tab's view.

import { agentNamed } from "./agents.js";
import { byId, el, facts } from "./dom.js";
import { scrollToEnd } from "./transcript.js";

/**
 * What a panel's or a tab's `render` is given.
 * @typedef {object} Context
 * @property {any} state the agent's public state, or null before it has answered
 * @property {string} sessionId
 * @property {(text: string) => void} say sends a message as the user
 * @property {(sessionId: string) => void} openConversation
 *
 * @typedef {(context: Context) => Node[] | Promise<Node[]>} Render
 */

const tabs = [...byId("tabs").querySelectorAll("button")];
const panel = /** @type {HTMLDetailsElement} */ (byId("panel"));

export class Stage {
  /** @type {Record<string, object>} */
  states = {};
  #agent = "";
  #tab = "talk";
  #drawing = 0;
  #context;

  /** @param {() => Omit<Context, "state">} context */
  constructor(context) {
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

  /** @param {string} name */
  select(name) {
    const chosen = tabs.find((tab) => tab.dataset.tab === name) ?? tabs[0];
    this.#tab = chosen.dataset.tab ?? "";
    for (const tab of tabs) {
      tab.ariaSelected = String(tab === chosen);
      tab.tabIndex = tab === chosen ? 0 : -1;
    }
    history.replaceState(null, "", chosen === tabs[0] ? "/" : `#${this.#tab}`);
    byId("app").dataset.tab = this.#tab;
    byId("stage").setAttribute("aria-labelledby", chosen.id);
    panel.hidden = this.#tab !== "talk";
    byId("view").hidden = this.#tab === "talk";
    byId("view").replaceChildren();
    scrollToEnd();
    this.show(this.#agent);
  }

  /** @param {string} agent whose panel is wanted */
  async show(agent) {
    this.#agent = agent;
    if (!agent) return;
    const drawing = ++this.#drawing;
    const onTalk = this.#tab === "talk";
    const nodes = await (onTalk ? this.#panel() : this.#view()).catch((error) => [
      el("p", { className: "error" }, `This could not be shown. ${error.message}`),
    ]);
    if (drawing === this.#drawing) byId(onTalk ? "panel-body" : "view").replaceChildren(...nodes);
  }

  async #panel() {
    const agent = agentNamed(this.#agent);
    const state = this.states[this.#agent];
    byId("panel-title").textContent =
      state || agent?.panel ? (agent?.title ?? this.#agent) : "How it works";
    panel.classList.toggle("empty", !state);
    if (agent?.panel) return this.#render(agent.panel, state);
    if (!state) return [/** @type {HTMLTemplateElement} */ (byId("tips")).content.cloneNode(true)];
    return [
      facts(
        Object.entries(state).map(([name, value]) => [
          name,
          typeof value === "string" ? value : JSON.stringify(value, null, 1),
        ]),
      ),
    ];
  }

  #view() {
    const module = agentNamed(this.#tab)?.tab?.module ?? "./history.js";
    return this.#render(module, this.states[this.#tab]);
  }

  /**
   * @param {string} module
   * @param {object | undefined} state
   */
  async #render(module, state) {
    /** @type {{render: Render}} */
    const { render } = await import(module);
    return render({ ...this.#context(), state: state ?? null });
  }
}
