// The form controls and small parts that the desk's views share.

import { el, moment } from "/static/js/dom.js";
import { clearProblems, showProblems } from "/static/js/problems.js";
import { label } from "./labels.js";
import { t } from "./words.js";

/**
 * @param {string} name
 * @param {HTMLElement} control
 */
export function field(name, control) {
  control.ariaLabel = name;
  return el("label", { className: "city-field" }, el("span", {}, name), control);
}

/**
 * @param {string} name
 * @param {(string | [string, string])[]} options a value, or a value and its words
 * @param {string} [value]
 */
export function choice(name, options, value) {
  const pairs = options.map((one) => (typeof one === "string" ? [one, label(one)] : one));
  const select = el("select", { name }, ...pairs.map(([key, words]) => new Option(words, key)));
  if (value !== undefined) select.value = value;
  return select;
}

/**
 * @param {string} words
 * @param {HTMLInputElement} box
 */
export function ticked(words, box) {
  return el("label", { className: "city-tick" }, box, words);
}

/** A line that says how an action went, and takes no room until it has something to say. */
export function outcomeLine() {
  const line = el("p", { role: "alert", hidden: true });
  /**
   * @param {string} words
   * @param {boolean} [isError]
   */
  const say = (words, isError = false) => {
    line.className = isError ? "city-outcome error" : "city-outcome";
    line.textContent = words;
    line.hidden = !words;
  };
  /**
   * Runs an action with its button held down, so that a double click cannot repeat it.
   * @param {() => Promise<unknown>} action
   * @param {HTMLButtonElement} [button]
   */
  const attempt = async (action, button) => {
    const within = line.closest("form") ?? line.parentElement;
    say("");
    clearProblems(within);
    if (button) button.disabled = true;
    try {
      await action();
      return true;
    } catch (error) {
      say(showProblems(within, error), true);
      return false;
    } finally {
      if (button) button.disabled = false;
    }
  };
  return { line, say, attempt };
}

/**
 * @param {string} className
 * @param {() => unknown} onSubmit
 * @param {...import("/static/js/dom.js").Child} children
 */
export function form(className, onSubmit, ...children) {
  const element = el("form", { className }, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    onSubmit();
  });
  return element;
}

/** @param {{at: string, what: string, note?: string | null, mark?: Node | false}[]} steps */
export function timeline(steps) {
  const items = steps.map(({ at, what, note, mark }) =>
    el(
      "li",
      {},
      el("div", {}, el("strong", {}, what), " ", mark),
      note && el("p", { className: "city-words" }, note),
      el("small", { className: "muted" }, moment(at)),
    ),
  );
  return el("ol", { className: "city-timeline" }, ...items);
}

/** @param {string} id */
export function photo(id) {
  const address = `/v1/complaints/photos/${id}`;
  const image = el("img", { src: address, alt: t("photo.alt") });
  return el("a", { className: "city-photo", href: address, target: "_blank" }, image);
}

/** @param {{latitude: number, longitude: number}} spot */
export function mapAddress({ latitude, longitude }) {
  return `https://www.openstreetmap.org/?mlat=${latitude}&mlon=${longitude}#map=18/${latitude}/${longitude}`;
}

/**
 * @param {string} words
 * @param {string} href
 */
export function outsideLink(words, href) {
  return el("a", { href, target: "_blank", rel: "noreferrer" }, words);
}
