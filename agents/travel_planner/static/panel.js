// The trip as it takes shape: ideas, suggestions, and the plan, which can be edited here.

import { api } from "/static/js/api.js";
import { el } from "/static/js/dom.js";
import { costs, countriesOf, plan, section, sightRow, smallPrint, unverified } from "./days.js";
import { detailFields, ownSightForm } from "./fields.js";
import { tripMap } from "./map.js";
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
      problem.scrollIntoView({ block: "nearest" });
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
  const gpx = el("a", { href: `/v1/trip/plan.gpx?${query}` }, t("gpx"));
  const files = el("div", { className: "trip-files" }, printed, gpx, calendar, undated);
  const undo = el(
    "button",
    { className: "quiet", onclick: () => send("POST", `/v1/trip/undo?${query}`) },
    t("undo"),
  );
  const map = tripMap();
  const [offer, footer] = [
    el("div", { className: "trip-guide" }),
    el("div", { className: "trip-stack" }),
  ];
  const top = el("div", { className: "spread" }, title, undo);
  const parts = [top, problem, offer, map.element, lists, own, details.element, files, footer];
  host.append(el("div", { className: "trip-stack" }, ...parts));

  /** @param {boolean} isAllowed */
  async function allow(isAllowed) {
    const isDone = await send("PUT", `/v1/trip/guide?${query}`, { is_allowed: isAllowed });
    if (isDone && isAllowed) context.say(t("say.more"), t("language"));
  }

  /** @param {any} trip */
  function showGuide(trip) {
    offer.hidden = !trip.country || ["off", "allowed"].includes(trip.guide);
    offer.replaceChildren(
      el("small", {}, t("guide.offer")),
      el("button", { onclick: () => allow(true) }, t("guide.allow")),
    );
    const stop = el(
      "button",
      { className: "quiet trip-stop", onclick: () => allow(false) },
      t("guide.stop"),
    );
    const off = el("small", { className: "muted" }, t("guide.off"));
    footer.replaceChildren(
      smallPrint(trip),
      ...(trip.guide === "allowed" ? [stop] : trip.guide === "off" ? [off] : []),
    );
  }

  /** @param {any[]} stops */
  function route(stops) {
    const names = stops.map((one) => one.city ?? one.country);
    const rows = stops.map(({ days }, at) => {
      const order = names.map((name, place) =>
        place === at ? names[at - 1] : place === at - 1 ? names[at] : name,
      );
      const onclick = () => send("PUT", `/v1/trip/stops?${query}`, { stops: order });
      const earlier = el(
        "button",
        { className: "quiet square", ariaLabel: t("earlier", { name: names[at] }), onclick },
        "↑",
      );
      const stay = days && el("span", { className: "muted" }, ` · ${t("stay", { count: days })}`);
      return el(
        "li",
        { className: "trip-row trip-leg" },
        el("div", {}, names[at], stay),
        at > 0 && earlier,
      );
    });
    return stops.length > 1 ? [section(t("stops"), rows)] : [];
  }

  /**
   * @param {any} day
   * @param {number} length
   */
  function dayMenu({ day, is_kept_free: isFree }, length) {
    const others = Array.from({ length }, (_, at) => at + 1).filter((one) => one !== day);
    /** @type {[string, object][]} */
    const changes = [
      [isFree ? t("arranging.use") : t("arranging.free"), { is_kept_free: !isFree }],
    ];
    for (const number of others)
      changes.push([t("arranging.swap", { number }), { swap_with: number }]);
    for (const number of others)
      changes.push([t("arranging.move", { number }), { move_to: number }]);
    const options = [t("arranging.title"), ...changes.map(([words]) => words)].map(
      (words) => new Option(words),
    );
    const menu = el("select", { ariaLabel: t("arrange", { number: day }) }, ...options);
    menu.onchange = () => {
      const [, change] = changes[menu.selectedIndex - 1];
      menu.selectedIndex = 0;
      send("PATCH", `/v1/trip/days/${day}?${query}`, change);
    };
    return length > 1 && menu;
  }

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
    title.textContent = trip?.country ? countriesOf(trip) : t("where");
    map.update(trip);
    gpx.hidden = map.element.hidden;
    offer.hidden = true;
    if (trip) showGuide(trip);
    undo.hidden = !trip?.country;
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
    const { length } = trip.days;
    const focused = lists.contains(document.activeElement) && document.activeElement?.ariaLabel;
    lists.replaceChildren(
      ...(trip.ideas.length ? [section(t("ideas"), trip.ideas.map(ideaRow))] : []),
      ...(rows.length ? [section(t("suggestions"), rows)] : []),
      ...route(trip.stops),
      ...(trip.saved.length || trip.stops.length > 1
        ? plan(
            trip,
            (one, day) => savedRow(one, day, length),
            (day) => dayMenu(day, length),
          )
        : []),
      ...costs(trip),
    );
    // Its row has been drawn again, perhaps under another day.
    if (focused)
      [...lists.querySelectorAll("select")].find((one) => one.ariaLabel === focused)?.focus();
  }

  show(context.state);
  return { update: ({ state }) => show(state), close: map.close };
}

/**
 * @param {string} verb
 * @param {string} name
 * @param {() => unknown} onclick
 */
function button(verb, name, onclick) {
  return el("button", { ariaLabel: `${verb} ${name}`, onclick }, verb);
}
