// The page's words. The server writes those of the browser's language into the page.

/**
 * @typedef {{language: string, is_fixed: boolean, words: Record<string, any>}} Catalogue
 * @typedef {Record<string, string | number>} Values
 */

const CHOSEN = "maatu.chosen_language";
const SHOWN = "maatu.shown_language";
const ATTRIBUTES = ["aria-label", "title", "placeholder"];

/** @type {Catalogue} */
let catalogue = JSON.parse(document.getElementById("words")?.textContent ?? "");
let wanted = catalogue.language;

export const browserLanguage = catalogue.language;
/** Fires `change` once the page is in another language. */
export const wording = new EventTarget();

/** The code of the language that the page is in. */
export function language() {
  return catalogue.language;
}

/** That language as the browser has it, such as en-GB, for dates and numbers. */
export function locale() {
  return navigator.languages.find((tag) => tag.split("-")[0] === language()) ?? language();
}

/**
 * @param {string} key
 * @param {Values} [values] for its placeholders; `count` also chooses the plural form
 * @returns {string}
 */
export function t(key, values = {}) {
  const { words } = catalogue;
  const form = "count" in values && new Intl.PluralRules(locale()).select(Number(values.count));
  const text = (form && (words[`${key}.${form}`] ?? words[`${key}.other`])) || words[key];
  return String(text ?? key).replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name] ?? "";
    return typeof value === "number" ? value.toLocaleString(locale()) : value;
  });
}

/**
 * @param {string} key
 * @returns {string[]}
 */
export function listed(key) {
  return [catalogue.words[key] ?? []].flat();
}

/**
 * `t` for an agent's own `page.yaml`.
 * @param {string} agent
 * @returns {typeof t}
 */
export function wordsOf(agent) {
  return (key, values) => t(`agents.${agent}.${key}`, values);
}

/**
 * The server explains itself more exactly, but only in English.
 * @param {string} message the server's
 * @param {string | undefined} translation
 */
export function inOwnLanguage(message, translation) {
  return language() === "en" ? message : (translation ?? message);
}

/** Empty unless the user has picked one. */
export function chosenLanguage() {
  // Earlier pages stored "en" under this name at every load, so only another value was a choice.
  const earlier = localStorage.getItem("maatu.language")?.replace(/^en$/, "");
  return localStorage.getItem(CHOSEN) ?? earlier ?? "";
}

/** @param {string} code empty to take the choice back */
export function rememberChoice(code) {
  localStorage.setItem(CHOSEN, code);
}

/** @param {string} code if its words cannot be had, the page stays as it is */
export async function showIn(code) {
  wanted = code;
  if (code !== language()) {
    const answer = await fetch(`/words/${encodeURIComponent(code)}`).catch(() => null);
    const fetched = answer?.ok && (await answer.json());
    if (!fetched || wanted !== code) return;
    catalogue = fetched;
    document.documentElement.lang = language();
    reword(document);
    wording.dispatchEvent(new Event("change"));
  }
  sessionStorage.setItem(SHOWN, code);
}

/** @param {ParentNode} root whose `data-words` attributes name the keys */
function reword(root) {
  for (const attribute of ["", ...ATTRIBUTES]) {
    const marker = attribute ? `data-words-${attribute}` : "data-words";
    for (const element of root.querySelectorAll(`[${marker}]`)) {
      const text = t(element.getAttribute(marker) ?? "");
      if (attribute) element.setAttribute(attribute, text);
      else element.textContent = text;
    }
  }
  for (const template of root.querySelectorAll("template")) reword(template.content);
  const title = root.querySelector("title")?.dataset.page;
  if (title) document.title = `${t(title)} · Maatu`;
}

// A page that is opened from a conversation stays in that conversation's language.
if (!catalogue.is_fixed)
  await showIn(chosenLanguage() || (sessionStorage.getItem(SHOWN) ?? wanted));
