// What moves: the robots, the items and the routes ahead.

import * as THREE from "three";
import { prefersStillness } from "/static/js/scene-support.js";
import { blocks, discard } from "./solid-building.js";
import { COLOURS, MODELS } from "./solid-robots.js";
import { magnification, poseAt, routesAhead } from "./timeline.js";

const ITEM_HEIGHT = 0.5;
const CARRYING_HEIGHTS = { uav: 0, ugv: 0.7, arm: 1.2 };
const HAND_OVER_ARC = 1.1;
const SECONDS_BETWEEN_DOTS = 0.11;
const MOST_DOTS = 3000;
const { smoothstep } = THREE.MathUtils;

/** @typedef {import("./timeline.js").Robot} Robot */

export class Work {
  group = new THREE.Group();
  /** @type {Map<string, import("./solid-robots.js").Model>} */
  models = new Map();
  #halo = ring(1.35, 1.6);
  /** @type {THREE.Group} */
  #cargo = new THREE.Group();
  /** @type {THREE.InstancedMesh} */
  #cartons = blocks([]);
  /** @type {THREE.InstancedMesh} */
  #dots = blocks([]);
  /** @type {number[]} */
  #dotTimes = [];
  /** @type {import("./timeline.js").State | null} */
  #state = null;
  /** @type {import("./timeline.js").Route[]} */
  #dotted = [];
  /** @type {{position: number[], top: number}[]} */
  #stacks = [];

  /** @param {import("./timeline.js").State["robots"]} robots */
  constructor(robots) {
    for (const { id, type } of robots) this.models.set(id, MODELS[type]());
    this.group.add(this.#halo, ...[...this.models.values()].map((model) => model.body));
  }

  /**
   * @param {import("./timeline.js").State} state
   * @returns {THREE.Object3D} what it has finished with
   */
  load(state) {
    const { items, stacks, routes } = state;
    this.#state = state;
    const places = [...items, ...routes.flatMap((route) => route.transfer?.source ?? [])];
    const rising = places.toSorted((a, b) => a.position[1] - b.position[1]);
    const tops = new Map(rising.map((one) => [one.stack_id, one.position[1] + ITEM_HEIGHT]));
    this.#stacks = stacks.map(({ id, position }) => ({ position, top: tops.get(id) ?? 0 }));
    const pads = blocks(
      stacks.map(({ position: [x, , z] }) => ["#d9b23a", [x, 0.01, z], [1, 0.06, 1]]),
    );
    this.#cartons = cartons(items.length);
    const old = this.#cargo;
    this.#cargo = new THREE.Group().add(pads, this.#cartons);
    this.group.add(this.#cargo);
    return old;
  }

  /**
   * @param {import("./timeline.js").Moment} moment
   * @param {string | null} chosen
   */
  show({ now, robots, items }, chosen) {
    /** @param {import("./timeline.js").Place} place */
    const resting = ({ position, held_by }) => {
      const holder = robots.find((robot) => robot.id === held_by);
      return holder ? this.#hand(holder) : new THREE.Vector3(...position);
    };
    const spots = new Map([...items].map(([id, place]) => [id, resting(place)]));
    this.#halo.visible = false;
    for (const robot of robots) {
      const { id, position, heading, doing } = robot;
      let grip = this.#hand(robot);
      if (doing?.transfer) {
        const { item, source, target } = doing.transfer;
        const isTaking = target.held_by === id;
        const progress = (now - doing.start) / (doing.end - doing.start);
        // The grip goes out and comes back, and the item is in it for one of the two.
        const out = smoothstep(1 - Math.abs(2 * progress - 1), 0, 1);
        const far = resting(isTaking ? source : target);
        grip = grip.lerp(far, out);
        if (source.held_by && target.held_by) grip.y += HAND_OVER_ARC * Math.sin(Math.PI * out);
        spots.set(item, isTaking === progress > 0.5 ? grip : far);
      }
      const model = this.models.get(id);
      if (!model) continue;
      model.body.position.fromArray(position);
      model.body.rotation.y = heading;
      model.pose({
        spin: doing && !doing.transfer && !prefersStillness() ? now % 1000 : 0,
        isScanning: doing?.action === "scan",
        clearance: this.#hand(robot).y,
        grip: model.body.worldToLocal(grip.clone()),
      });
      if (id !== chosen) continue;
      this.#halo.visible = true;
      this.#halo.position.set(position[0], 0.06, position[2]);
      this.#halo.material.color.set(COLOURS[robot.type]);
    }
    for (const [index, [id, { x, y, z }]] of [...spots].entries()) {
      const holder = robots.find((robot) => robot.id === items.get(id)?.held_by);
      const turned = new THREE.Matrix4().makeRotationY(holder?.heading ?? 0);
      this.#cartons.setMatrixAt(index, turned.setPosition(x, y, z));
    }
    this.#cartons.instanceMatrix.needsUpdate = true;
    this.#showRoutes(now, chosen);
  }

  /**
   * @param {number} now
   * @param {string | null} chosen
   */
  #showRoutes(now, chosen) {
    if (!this.#state) return;
    const ahead = routesAhead(this.#state.routes, now, chosen);
    if (ahead.length !== this.#dotted.length || ahead.some((one, at) => one !== this.#dotted[at])) {
      discard(this.#dots);
      [this.#dots, this.#dotTimes] = dots(ahead, this.#state);
      this.#dotted = ahead;
      this.group.add(this.#dots);
    }
    this.#dots.count = this.#dotTimes.findLastIndex((at) => at > now) + 1;
  }

  /** Where the robot carries an item. The arm lifts it as it nears a stack. @param {Robot} robot */
  #hand({ type, position: [x, , z] }) {
    const clearances = (type === "arm" ? this.#stacks : []).map(({ position, top }) => {
      const away = Math.hypot(position[0] - x, position[2] - z);
      return (top + 0.3) * (1 - smoothstep(away, 1.3, 3));
    });
    return new THREE.Vector3(x, Math.max(CARRYING_HEIGHTS[type], ...clearances), z);
  }
}

/** @param {number} count */
function cartons(count) {
  const face = new OffscreenCanvas(32, 32);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (face.getContext("2d"));
  for (const [colour, inset, width] of /** @type {const} */ ([
    ["#8a5a22", 0, 32],
    ["#d99c4a", 1, 30],
    ["#f6e3b8", 1, 6],
  ])) {
    pen.fillStyle = colour;
    pen.fillRect(16 - width / 2, inset, width, 32 - 2 * inset);
  }
  const map = Object.assign(new THREE.CanvasTexture(face), { colorSpace: THREE.SRGBColorSpace });
  const geometry = new THREE.BoxGeometry(0.7, ITEM_HEIGHT, 0.7).translate(0, ITEM_HEIGHT / 2, 0);
  const mesh = new THREE.InstancedMesh(geometry, new THREE.MeshLambertMaterial({ map }), count);
  return Object.assign(mesh, { castShadow: true, frustumCulled: false });
}

/**
 * The last dot comes first, so that drawing fewer of them rubs out the way already travelled.
 * @param {import("./timeline.js").Route[]} routes
 * @param {import("./timeline.js").State} state
 * @returns {[THREE.InstancedMesh, number[]]}
 */
function dots(routes, { robots, warehouse }) {
  const scale = magnification(warehouse);
  const list = [];
  for (const { robot, start, end, waypoints, transfer } of routes) {
    const colour = COLOURS[robots.find((one) => one.id === robot)?.type ?? "ugv"];
    for (let at = start; !transfer && at < end && list.length < MOST_DOTS; ) {
      at = Math.min(at + SECONDS_BETWEEN_DOTS * scale ** 1.5, end);
      list.push({ at, colour, size: at === end ? 3 : 1, ...poseAt(waypoints, at) });
    }
  }
  list.sort((a, b) => b.at - a.at);
  const disc = new THREE.CylinderGeometry(0.15 * scale, 0.15 * scale, 0.1, 14);
  const mesh = new THREE.InstancedMesh(disc, new THREE.MeshBasicMaterial(), list.length);
  for (const [index, { colour, size, position }] of list.entries()) {
    mesh.setMatrixAt(index, new THREE.Matrix4().makeScale(size, 1, size).setPosition(...position));
    mesh.setColorAt(index, new THREE.Color(colour));
  }
  mesh.frustumCulled = false;
  return [mesh, list.map((dot) => dot.at)];
}

/**
 * @param {number} inner
 * @param {number} outer
 */
function ring(inner, outer) {
  const geometry = new THREE.RingGeometry(inner, outer, 48).rotateX(-Math.PI / 2);
  return new THREE.Mesh(geometry, new THREE.MeshBasicMaterial());
}
