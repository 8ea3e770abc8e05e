// <maatu-widget>: one agent, in a corner of somebody else's page.

import { el } from "../el.js";
import { Talk } from "./talk.js";
import { View } from "./view.js";

class MaatuWidget extends HTMLElement {
  #view;
  #talk;

  /**
   * @param {URL} server
   * @param {DOMStringMap} tag the script tag's attributes
   * @param {{language: string, words: Record<string, string>}} catalogue
   */
  constructor(server, tag, { language, words }) {
    super();
    const t = (/** @type {string} */ key, reason = "") => words[key]?.replace("{reason}", reason);
    const view = new View(t, tag);
    const tell = this.#tell.bind(this);
    const talk = new Talk(view, { server, tag, language, t, tell });
    this.#view = view;
    this.#talk = talk;
    view.root.lang = language;
    const href = new URL("static/css/widget.css", server).href;
    const styles = el("link", { rel: "stylesheet", href });
    styles.onload = () => {
      styles.after(view.root);
      tell("ready", {});
    };
    this.attachShadow({ mode: "open" }).append(styles);

    view.launcher.onclick = () => this.open();
    view.closer.onclick = () => this.close();
    view.microphone.onclick = () => talk.toggleMicrophone();
    view.form.onsubmit = (event) => {
      event.preventDefault();
      const text = view.box.value;
      view.box.value = "";
      this.send(text);
    };
    view.root.onkeydown = (event) => {
      event.stopPropagation(); // to the site's own shortcuts, this does not look like typing
      if (event.key !== "Escape" || event.isComposing) return;
      if (talk.isTalking) talk.silence();
      else this.close();
    };
  }

  get status() {
    return this.#talk.status;
  }

  open() {
    this.#show();
    this.#talk.connect();
  }

  close() {
    const hadFocus = Boolean(this.shadowRoot?.activeElement);
    this.#view.isOpen = false;
    this.#talk.hangUp();
    if (hadFocus) this.#view.launcher.focus();
  }

  /** @param {string} text as if the visitor had typed it */
  send(text) {
    if (!text.trim()) return;
    this.#show();
    this.#talk.say(text.trim());
  }

  disconnectedCallback() {
    this.close();
  }

  #show() {
    if (this.#view.isOpen) return;
    this.#view.isOpen = true;
    this.#view.microphone.focus();
  }

  /**
   * @param {string} kind
   * @param {object} detail
   */
  #tell(kind, detail) {
    this.dispatchEvent(new CustomEvent(`maatu:${kind}`, { detail, bubbles: true }));
  }
}

customElements.define("maatu-widget", MaatuWidget);

/** @param {HTMLScriptElement} tag */
export async function mount(tag) {
  const server = new URL(".", tag.src);
  const wanted = tag.dataset.language || document.documentElement.lang || navigator.language;
  const wordsIn = (/** @type {string} */ code) =>
    fetch(new URL(`words/${encodeURIComponent(code)}`, server), { credentials: "omit" });
  const answer = await wordsIn(wanted);
  const catalogue = await (answer.ok ? answer : await wordsIn("en")).json();
  if (!document.body)
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  document.body.append(new MaatuWidget(server, tag.dataset, catalogue));
}
