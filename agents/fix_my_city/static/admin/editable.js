// A list whose entries open into a form: categories, answers, templates and staff.

import { el } from "/static/js/dom.js";
import { form, outcomeLine } from "../controls.js";

/**
 * @typedef {object} Editor
 * @property {import("/static/js/dom.js").Child[]} fields
 * @property {() => Promise<unknown>} save
 * @property {false | (() => Promise<unknown>)} [remove]
 */

/**
 * @template Entry
 * @param {HTMLElement} host
 * @param {object} list
 * @param {string} list.title
 * @param {string} list.help
 * @param {string} list.adding the button's words
 * @param {() => Promise<Entry[]>} list.load
 * @param {(entry: Entry) => [string, string]} list.describe its name, and a line about it
 * @param {(entry: Entry | null, all: Entry[]) => Editor} list.edit null is a new one
 */
export async function editableList(host, { title, help, adding, load, describe, edit }) {
  const add = el("button", { className: "primary" }, adding);
  const fresh = el("div", { className: "city-stack", hidden: true });
  const rows = el("div", { className: "city-stack" });
  const done = outcomeLine();
  /** @type {Entry[]} */
  let entries = [];

  /**
   * @param {HTMLElement} place
   * @param {Entry | null} entry
   * @param {() => void} close
   */
  function open(place, entry, close) {
    const { fields, save, remove } = edit(entry, entries);
    const outcome = outcomeLine();
    const submit = el("button", { className: "primary" }, "Save");
    const cancel = el("button", { type: "button", onclick: close }, "Cancel");
    const drop = el("button", { type: "button", className: "quiet" }, "Remove");
    /**
     * @param {() => Promise<unknown>} deed
     * @param {string} words
     */
    const finish = (deed, words) =>
      outcome.attempt(async () => {
        await deed();
        close();
        await refresh();
        done.say(words);
      }, submit);
    if (remove && entry)
      drop.onclick = () => confirm(`Remove “${describe(entry)[0]}”?`) && finish(remove, "Removed.");
    const actions = el("div", { className: "city-actions" }, submit, cancel, remove && drop);
    done.say("");
    place.replaceChildren(
      form("city-card", () => finish(save, "Saved."), ...fields, outcome.line, actions),
    );
    /** @type {HTMLElement | null} */ (place.querySelector("input:enabled, textarea"))?.focus();
  }

  /** @param {Entry} entry */
  function row(entry) {
    const place = el("div");
    const [name, about] = describe(entry);
    const close = () => place.replaceChildren(card);
    const onclick = () => open(place, entry, close);
    const words = el(
      "div",
      {},
      el("strong", {}, name),
      el("p", { className: "city-excerpt muted" }, about),
    );
    const button = el("button", { onclick, ariaLabel: `Edit ${name}` }, "Edit");
    const card = el("div", { className: "city-card city-entry" }, words, button);
    close();
    return place;
  }

  async function refresh() {
    entries = await load();
    const none = el("p", { className: "city-card muted" }, "There are none yet.");
    rows.replaceChildren(...(entries.length ? entries.map(row) : [none]));
  }

  add.onclick = () => {
    fresh.hidden = false;
    open(fresh, null, () => {
      fresh.hidden = true;
      fresh.replaceChildren();
    });
  };
  await refresh();
  host.append(heading(title, help, add), done.line, fresh, rows);
}

/**
 * @param {string} title
 * @param {string} help
 * @param {Node | false} [action]
 */
export function heading(title, help, action) {
  const words = [
    el("h2", { className: "city-title" }, title),
    el("p", { className: "muted" }, help),
  ];
  return el("div", { className: "city-entry" }, el("div", {}, ...words), action);
}

/**
 * A box with one sentence on each line.
 * @param {string} name
 * @param {string[]} [sentences]
 */
export function lines(name, sentences = []) {
  const control = el("textarea", { name, rows: 3, value: sentences.join("\n") });
  const read = () => control.value.split("\n").filter((line) => line.trim());
  return { control, read };
}
