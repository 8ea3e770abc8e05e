// The trip as it takes shape: ideas, suggestions, and the plan, which can be edited here.

import { api } from "/static/js/api.js";
import { el } from "/static/js/dom.js";
import { plan, section, sightRow, unverified } from "./days.js";
import { detailFields, ownSightForm } from "./fields.js";
import { t } from "./words.js";

/** @type {import("/static/js/stage.js").Mount} */
export function mount(host, context) {
  const timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const query = new URLSearchParams({ session_id: context.sessionId, timezone });
  const problem = el("p", { className: "error trip-problem", role: "alert" });

  /**
   * @param {string} method
   * @param {string} address
   * @param {object} [body]
   */
  async function send(method, address, body) {
    problem.textContent = "";
    try {
      show(await api(address, method, body));
    } catch (error) {
      problem.textContent = error instanceof Error ? error.message : String(error);
    }
    return !problem.textContent;
  }
  const attractions = `/v1/trip/attractions?${query}`;
  const details = detailFields((change) => api(`/v1/trip?${query}`, "PATCH", change).then(show));
  const own = ownSightForm((sight) => send("PUT", attractions, sight));
  const title = el("h3", { className: "trip-title" });
  const lists = el("div", { className: "trip-stack" });
  const calendar = el("a", { href: `/v1/trip/calendar.ics?${query}` }, t("calendar"));
  const undated = el("span", { className: "muted" }, t("undated"));
  const printed = el("a", { href: `/trip#${query}`, target: "_blank" }, t("print"));
  const files = el("div", { className: "spread" }, printed, calendar, undated);
  const caveat = el("small", { className: "muted" }, t("caveat"));
  host.append(
    el(
      "div",
      { className: "trip-stack" },
      title,
      lists,
      own,
      details.element,
      problem,
      files,
      caveat,
    ),
  );

  /** @param {any} idea */
  function ideaRow({ country, reason }) {
    const why = reason && el("small", { className: "muted" }, reason, unverified());
    const choose = button(t("choose"), country, () =>
      context.say(t("say.choose", { country }), t("language")),
    );
    return el("li", { className: "trip-row" }, el("div", {}, country, why), choose);
  }

  /**
   * @param {any} sight
   * @param {boolean} isSaved
   */
  function suggestionRow(sight, isSaved) {
    const save = button(t("save"), sight.name, () =>
      send("PUT", attractions, { name: sight.name }),
    );
    return sightRow(sight, isSaved ? el("span", { className: "badge" }, t("saved")) : save);
  }

  /**
   * @param {any} sight
   * @param {number | undefined} day
   * @param {number} length
   */
  function savedRow(sight, day, length) {
    const { name } = sight;
    const options = Array.from(
      { length },
      (_, at) => new Option(t("day", { number: at + 1 }), `${at + 1}`),
    );
    const days = el("select", { ariaLabel: t("day_for", { name }) }, ...options);
    days.value = String(day);
    days.onchange = () => send("PUT", attractions, { name, day: Number(days.value) });
    const address = `${attractions}&${new URLSearchParams({ name })}`;
    const remove = button(t("remove"), name, () => send("DELETE", address));
    Object.assign(remove, { className: "quiet square", textContent: "✕" });
    return sightRow(sight, length > 1 && days, remove);
  }

  /** @param {any} trip */
  function show(trip) {
    title.textContent = trip?.country ?? t("where");
    own.hidden = details.element.hidden = !trip?.country;
    files.hidden = !trip?.country || !(trip.saved.length || trip.days.length);
    calendar.hidden = !trip?.start || !trip.days.length;
    undated.hidden = !calendar.hidden;
    if (!trip?.country && !trip?.ideas.length) {
      const words = t("empty");
      return lists.replaceChildren(el("p", { className: "muted" }, words));
    }
    details.update(trip);
    const isSaved = (/** @type {any} */ sight) => trip.attractions.includes(sight.name);
    /** @type {any[]} */
    const suggestions = trip.suggestions.every(isSaved) ? [] : trip.suggestions;
    const rows = suggestions.map((one) => suggestionRow(one, isSaved(one)));
    const focused = lists.contains(document.activeElement) && document.activeElement?.ariaLabel;
    lists.replaceChildren(
      ...(trip.ideas.length ? [section(t("ideas"), trip.ideas.map(ideaRow))] : []),
      ...(trip.saved.length ? plan(trip, (one, day) => savedRow(one, day, trip.days.length)) : []),
      ...(rows.length ? [section(t("suggestions"), rows)] : []),
    );
    // Its row has been drawn again, perhaps under another day.
    if (focused)
      [...lists.querySelectorAll("select")].find((one) => one.ariaLabel === focused)?.focus();
  }

  show(context.state);
  return { update: ({ state }) => show(state) };
}

/**
 * @param {string} verb
 * @param {string} name
 * @param {() => unknown} onclick
 */
function button(verb, name, onclick) {
  return el("button", { ariaLabel: `${verb} ${name}`, onclick }, verb);
}
