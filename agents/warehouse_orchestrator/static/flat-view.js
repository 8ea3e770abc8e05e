// The warehouse as a plan, with north at the top. It needs no WebGL.

import {
  gridStep,
  itemLabels,
  magnification,
  marks,
  nameOf,
  poseAt,
  routesAhead,
} from "./timeline.js";
import { t } from "./words.js";

const MOST_LABELS = 30;
const MOST_NAMED_ROBOTS = 8;
const OUTLINES = {
  uav: [-0.6, 0.6]
    .flatMap((x) =>
      [-0.6, 0.6].map((z) => `M0 0L${x} ${z}m-.4 0a.4 .4 0 1 0 .8 0a.4 .4 0 1 0-.8 0`),
    )
    .join(""),
  ugv: "M-.7-.9H.7V.5L0 1.1L-.7 .5Z",
  arm: "M-.9-.8h.4V.8h-.4ZM.5-.8h.4V.8H.5ZM-.5-.8H.5v.4H-.5ZM-.12-.4h.24V.5h-.24Z",
};

/**
 * @param {HTMLElement} host
 * @param {import("./timeline.js").Clicks} [clicks]
 * @returns {import("./timeline.js").View}
 */
export function flatView(host, clicks) {
  const [ground, routes, goods, crew] = [0, 1, 2, 3].map(() => svg("g"));
  const plan = svg("svg", { class: "warehouse-plan", role: "img" }, ground, routes, goods, crew);
  plan.ariaLabel = t("view.flat");
  host.append(plan);
  /** @type {import("./timeline.js").State} */
  let state;
  /** @type {Map<string, {place: SVGElement, body: SVGElement}>} */
  let robots = new Map();
  let [letter, scale] = [1, 1];

  plan.addEventListener("click", (event) => {
    const robot = /** @type {Element} */ (event.target).closest("[data-robot]");
    if (robot) return clicks?.robot(robot.getAttribute("data-robot") ?? "");
    const toPlan = plan.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toPlan);
    clicks?.floor(x, y);
  });

  /** @param {import("./timeline.js").State["robots"][number]} robot */
  function drawRobot(robot) {
    const body = svg("path", { d: OUTLINES[robot.type] });
    const name = svg("text", { y: -1.1 * scale - letter / 2 }, nameOf(robot, state.robots));
    const attributes = { class: `robot ${robot.type}`, "data-robot": robot.id };
    return { body, place: svg("g", attributes, svg("circle", { r: 1.5 * scale }), body, name) };
  }

  return {
    load(next) {
      state = next;
      const { width, depth } = state.warehouse;
      letter = Math.max(width, depth) / (host.clientWidth < 480 ? 34 : 52);
      scale =
        magnification(state.warehouse) *
        (state.robots.length > MOST_NAMED_ROBOTS && host.clientWidth < 480 ? 1.6 : 1);
      plan.classList.toggle("crowded", state.robots.length > MOST_NAMED_ROBOTS);
      const box = [-2.4 * letter, -2.4 * letter, width + 4 * letter, depth + 3.6 * letter];
      set(plan, { viewBox: box.join(" "), "font-size": letter });
      ground.replaceChildren(...building(state, letter));
      robots = new Map(state.robots.map((robot) => [robot.id, drawRobot(robot)]));
      // The drone is drawn last, since it flies over the others.
      const order = state.robots.toSorted((a, b) => +(a.type === "uav") - +(b.type === "uav"));
      crew.replaceChildren(...order.flatMap(({ id }) => robots.get(id)?.place ?? []));
    },
    show(moment, chosen) {
      for (const { id, position, heading } of moment.robots) {
        const drawn = robots.get(id);
        if (!drawn) continue;
        set(drawn.place, { transform: `translate(${position[0]} ${position[2]})` });
        set(drawn.body, { transform: `rotate(${(-heading * 180) / Math.PI}) scale(${scale})` });
        drawn.place.classList.toggle("chosen", id === chosen);
      }
      const side = 0.7 * scale;
      const squares = [...moment.items.values()].map(
        ({ position: [x, , z] }) => `M${x - side / 2} ${z - side / 2}h${side}v${side}h${-side}Z`,
      );
      const named = itemLabels(moment);
      const labels = (named.length > MOST_LABELS ? [] : named).map(({ position: [x, , z], text }) =>
        svg("text", { x, y: z + 1.1 + letter / 2 }, text),
      );
      goods.replaceChildren(svg("path", { class: "item", d: squares.join("") }), ...labels);
      routes.replaceChildren(...routeLines(state, moment.now, chosen));
    },
    close: () => plan.remove(),
  };
}

/**
 * @param {import("./timeline.js").State} state
 * @param {number} letter
 */
function building({ warehouse, zones, shelves, stacks }, letter) {
  const { width, depth } = warehouse;
  const [xs, zs] = [width, depth].map((length) => marks(length, gridStep(warehouse)));
  const lines = [...xs.map((x) => `M${x} 0V${depth}`), ...zs.map((z) => `M0 ${z}H${width}`)];
  /** @type {(kind: string, area: Omit<import("./timeline.js").Area, "id">) => SVGElement} */
  const block = (kind, { x, z, width, depth }) =>
    svg("rect", { class: kind, x, y: z, width, height: depth, rx: 0.25 });
  return [
    block("floor", { x: 0, z: 0, width, depth }),
    svg("path", { class: "grid", d: lines.join("") }),
    ...xs.map((x) => svg("text", { class: "tick", x, y: -letter }, String(x))),
    ...zs.map((z) => svg("text", { class: "tick", x: -1.3 * letter, y: z }, String(z))),
    ...zones.flatMap((zone) => [
      block("zone", zone),
      svg("text", { class: "zone-name", x: zone.x + zone.width / 2, y: zone.z + letter }, zone.id),
    ]),
    ...shelves.map((shelf) => block("shelf", shelf)),
    ...stacks.map(({ position: [x, , z] }) =>
      block("pad", { x: x - 0.5, z: z - 0.5, width: 1, depth: 1 }),
    ),
  ];
}

/**
 * @param {import("./timeline.js").State} state
 * @param {number} now
 * @param {string | null} chosen
 */
function routeLines({ routes, robots }, now, chosen) {
  return routesAhead(routes, now, chosen).map(({ robot, waypoints }) => {
    // Drawn from its end, so that the dots stay where they are.
    const corners = [poseAt(waypoints, now), ...waypoints.filter((one) => one.at > now)].reverse();
    const points = corners.map(({ position: [x, , z] }) => `${x},${z}`).join(" ");
    const kind = robots.find((one) => one.id === robot)?.type;
    return svg("polyline", { class: `route ${kind}`, points });
  });
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  set(element, attributes);
  element.append(...children);
  return element;
}

/**
 * @param {Element} element
 * @param {Record<string, string | number>} attributes
 */
function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
}
