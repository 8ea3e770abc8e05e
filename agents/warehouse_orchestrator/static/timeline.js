// The state says where everything will end up. This works out where it is on the way.

import { t } from "./words.js";

const FEW_ROUTES = 12;

/**
 * @typedef {[number, number, number]} Point
 * @typedef {"uav" | "ugv" | "arm"} Kind
 * @typedef {{position: Point, stack_id: string | null, held_by: string | null}} Place
 * @typedef {{item: string, source: Place, target: Place}} Transfer
 * @typedef {{at: number, position: Point, heading: number}} Waypoint
 * @typedef {{id: string, x: number, z: number, width: number, depth: number}} Area
 *
 * @typedef {object} Route
 * @property {number} job
 * @property {string} robot
 * @property {"move" | "make_way" | "scan" | "handle"} action
 * @property {number} start
 * @property {number} end
 * @property {Waypoint[]} waypoints
 * @property {Transfer | null} transfer
 *
 * @typedef {object} Job
 * @property {number} number
 * @property {string} summary
 * @property {string} purpose
 * @property {number} start
 * @property {number} end
 * @property {string | null} outcome
 * @property {boolean} held
 *
 * @typedef {object} State
 * @property {{width: number, depth: number, height: number}} warehouse
 * @property {{id: string, type: Kind, position: Point, orientation: Point}[]} robots
 * @property {(Place & {id: string})[]} items
 * @property {{id: string, position: Point, items: string[]}[]} stacks
 * @property {(Area & {height: number})[]} shelves
 * @property {Area[]} zones
 * @property {Route[]} routes
 * @property {Job[]} jobs
 * @property {{at: number, text: string}[]} log
 *
 * @typedef {{id: string, type: Kind, position: Point, heading: number, doing: Route | null}} Robot
 * @typedef {{now: number, robots: Robot[], items: Map<string, Place>}} Moment
 *
 * What the 3D scene and the flat plan both are.
 * @typedef {object} View
 * @property {(state: State) => void} load
 * @property {(moment: Moment, chosen: string | null) => void} show
 * @property {(camera: string) => void} [aim]
 * @property {() => void} close
 *
 * @typedef {{robot: (id: string) => void, floor: (x: number, z: number) => void}} Clicks
 */

/**
 * @param {State} state
 * @param {number} now
 * @returns {Moment}
 */
export function momentOf(state, now) {
  const ahead = state.routes.filter((route) => route.end > now);
  const robots = state.robots.map(({ id, type, position, orientation }) => {
    const next = ahead.find((route) => route.robot === id);
    const pose = next ? poseAt(next.waypoints, now) : { position, heading: orientation[1] };
    return { id, type, ...pose, doing: next && next.start <= now ? next : null };
  });
  /** @type {Map<string, Place>} */
  const items = new Map(state.items.map((item) => [item.id, item]));
  for (const { transfer } of ahead.toReversed()) {
    if (transfer) items.set(transfer.item, transfer.source);
  }
  for (const [id, place] of items) {
    const holder = place.held_by && robots.find((robot) => robot.id === place.held_by);
    if (holder) items.set(id, { ...place, position: holder.position });
  }
  return { now, robots, items };
}

/**
 * What is left of each robot's present job, or all that is left for the chosen one.
 * @param {Route[]} routes
 * @param {number} now
 * @param {string | null} chosen
 */
export function routesAhead(routes, now, chosen) {
  const ahead = routes.filter((route) => route.end > now && !route.transfer);
  if (ahead.length <= FEW_ROUTES) return ahead;
  if (chosen) return ahead.filter((route) => route.robot === chosen);
  const present = new Map(ahead.toReversed().map((route) => [route.robot, route.job]));
  return ahead.filter((route) => route.job === present.get(route.robot));
}

/**
 * How many times life size a robot is drawn, so that it shows on a large floor.
 * @param {State["warehouse"]} size
 */
export function magnification({ width, depth }) {
  return Math.max(1, Math.max(width, depth) / 130);
}

/**
 * @param {Waypoint[]} waypoints
 * @param {number} now
 * @returns {{position: Point, heading: number}}
 */
export function poseAt(waypoints, now) {
  const index = waypoints.findIndex((one) => one.at > now);
  const after = waypoints.at(index) ?? waypoints[0];
  const before = index > 0 ? waypoints[index - 1] : after;
  const share = before === after ? 0 : (now - before.at) / (after.at - before.at);
  const [x, y, z] = before.position.map(
    (from, axis) => from + (after.position[axis] - from) * share,
  );
  return {
    position: [x, y, z],
    heading: before.heading + (after.heading - before.heading) * share,
  };
}

/**
 * @param {{id: string, type: Kind}} robot
 * @param {{type: Kind}[]} all
 */
export function nameOf({ id, type }, all) {
  return all.filter((one) => one.type === type).length > 1 ? id : t(`robot.${type}`);
}

/**
 * One label for each loose item, and one for each stack, which names its top item.
 * @param {Moment} moment
 */
export function itemLabels({ items }) {
  /** @type {Map<string, {id: string, position: Point, count: number}>} */
  const spots = new Map();
  for (const [id, { position, stack_id }] of items) {
    const other = spots.get(stack_id ?? id);
    const top = other && other.position[1] > position[1] ? other : { id, position };
    spots.set(stack_id ?? id, { ...top, count: (other?.count ?? 0) + 1 });
  }
  return [...spots].map(([key, { id, position, count }]) => {
    const beneath = count > 1 ? ` +${count - 1}` : "";
    return { key, position, text: key === id ? id : `${key}: ${id}${beneath}` };
  });
}

/**
 * The spacing of the numbered grid lines.
 * @param {State["warehouse"]} size
 */
export function gridStep({ width, depth }) {
  return [5, 10, 25, 50].find((step) => Math.max(width, depth) / step <= 14) ?? 100;
}

/**
 * From 0 up to the length.
 * @param {number} length
 * @param {number} step
 */
export function marks(length, step) {
  return Array.from({ length: Math.floor(length / step) + 1 }, (_, index) => index * step);
}

/** As minutes and seconds. @param {number} seconds */
export function clockFace(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/**
 * @param {HTMLElement} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
