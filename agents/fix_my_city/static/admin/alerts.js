// What needs a clerk now, above every view and in the tab's title.

import { el } from "/static/js/dom.js";
import { counted } from "../labels.js";
import { staffApi } from "./client.js";

const REFRESH_MS = 5000;

export function alertLine() {
  const element = el("div", { className: "city-alerts", ariaLive: "polite", hidden: true });
  const { title } = document;
  let drawn = "";

  async function refresh() {
    const counts = await staffApi("/alerts").catch(() => null); // the view says what is wrong
    if (!counts || JSON.stringify(counts) === drawn) return;
    drawn = JSON.stringify(counts);
    const { urgent, calls, failures } = counts;
    const links = [
      urgent && link(counted(urgent, "urgent report"), "#queue?priority=urgent&status=open", true),
      calls && link(`${counted(calls, "call")} to return`, "#calls"),
      failures && link(`${counted(failures, "message")} not delivered`, "#messages"),
    ].filter(Boolean);
    element.replaceChildren(...links);
    element.hidden = !links.length;
    document.title = urgent ? `(${urgent} urgent) ${title}` : title;
  }

  setInterval(refresh, REFRESH_MS);
  return { element, refresh };
}

/**
 * @param {string} words
 * @param {string} href
 */
function link(words, href, isDanger = false) {
  return el("a", { href, className: isDanger ? "city-notice city-danger" : "city-notice" }, words);
}
