// What the widget shows. It is all in a shadow root, apart from the site's styles.

import { el } from "../el.js";

const MOST_LINES = 200;
const SVG = "http://www.w3.org/2000/svg";
const ICONS = {
  microphone: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21",
  send: "M12 19V5m-6 6 6-6 6 6",
  close: "m7 7 10 10M17 7 7 17",
};

/** @typedef {"user" | "assistant"} Role */

export class View {
  /** @type {Map<string, HTMLElement>} */
  #lines = new Map();
  #t;

  /**
   * @param {(key: string) => string} t
   * @param {DOMStringMap} options the script tag's
   */
  constructor(t, options) {
    this.#t = t;
    this.launcher = button("launcher", "microphone", options.title || t("widget.open"));
    this.launcher.setAttribute("aria-controls", "panel");
    this.title = el("h2", { id: "title" }, options.title || t("widget.open"));
    this.status = el("p", { className: "status" });
    this.closer = button("close", "close", t("widget.close"));
    // The announcer reads each reply once it is whole; a live log would read every syllable.
    this.log = el("div", { className: "log", role: "log", ariaLive: "off", tabIndex: 0 });
    this.log.ariaLabel = t("talk.conversation");
    this.announcer = el("p", { className: "unseen", role: "status" });
    this.notice = el("p", { className: "notice", role: "alert" });
    this.microphone = button("microphone", "microphone", t("talk.hands_free"));
    this.box = el("input", { placeholder: t("talk.type_here"), ariaLabel: t("talk.message") });
    Object.assign(this.box, { autocomplete: "off", maxLength: 4000, enterKeyHint: "send" });
    const send = Object.assign(button("send", "send", t("talk.send")), { type: "submit" });
    this.form = el("form", {}, this.microphone, el("div", { className: "field" }, this.box, send));
    const header = el(
      "div",
      { className: "head" },
      el("div", {}, this.title, this.status),
      this.closer,
    );
    this.panel = el("section", { id: "panel", role: "dialog" }, header, this.log, this.notice);
    this.panel.append(this.form, this.announcer);
    this.panel.setAttribute("aria-labelledby", "title");
    this.root = el("div", { className: "root" }, this.panel, this.launcher);
    Object.assign(this.root.dataset, { side: options.side, theme: options.theme });
    this.isOpen = false;
  }

  get isOpen() {
    return !this.panel.hidden;
  }

  set isOpen(isOpen) {
    this.panel.hidden = !isOpen;
    this.launcher.ariaExpanded = String(isOpen);
  }

  /**
   * @param {string} status
   * @param {boolean} isListening
   */
  showStatus(status, isListening) {
    this.root.dataset.status = status;
    this.status.textContent = status === "closed" ? "" : this.#t(`status.${status}`);
    this.microphone.ariaPressed = String(isListening);
  }

  /**
   * @param {string} id
   * @param {Role} role
   * @param {string} text empty removes the line
   */
  write(id, role, text, isFinal = true) {
    const { log } = this;
    const follows = log.scrollHeight - log.scrollTop - log.clientHeight < 48;
    const line = this.#lines.get(id) ?? log.appendChild(el("p", { dir: "auto" }));
    this.#lines.set(id, line);
    line.className = isFinal ? role : `${role} partial`;
    const who =
      role === "user" && el("span", { className: "unseen" }, `${this.#t("talk.you_said")} `);
    line.replaceChildren(who || "", text);
    if (!text) this.#remove(id);
    if (this.#lines.size > MOST_LINES) this.#remove([...this.#lines.keys()][0]);
    if (follows || role === "user") log.scrollTop = log.scrollHeight;
  }

  /** @param {{message: string, reply: string}[]} turns */
  showHistory(turns) {
    this.#lines.clear();
    this.log.replaceChildren();
    for (const [index, { message, reply }] of turns.entries()) {
      this.write(`asked ${index}`, "user", message);
      this.write(`answered ${index}`, "assistant", reply);
    }
  }

  /** @param {string} id */
  #remove(id) {
    this.#lines.get(id)?.remove();
    this.#lines.delete(id);
  }
}

/**
 * @param {string} className
 * @param {keyof typeof ICONS} icon
 * @param {string} label
 */
function button(className, icon, label) {
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", "0 0 24 24");
  picture.ariaHidden = "true";
  picture.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", ICONS[icon]);
  return el("button", { type: "button", className, ariaLabel: label, title: label }, picture);
}
