// What stands still: the floor, its grid and zones, the walls and the shelves.

import * as THREE from "three";
import { gridStep, marks } from "./timeline.js";

const ZONE_COLOURS = ["#e8a020", "#3d8fe0", "#35b37e", "#b06ad8", "#e06a6a"];
const BIN_COLOURS = ["#8fa3b0", "#a9b8c0", "#74899a"];
const BAY = 3;
const LEVEL = 1.15;
const MOST_BAYS_IN_DETAIL = 600;
const WALL_HEIGHT = 1.2;

/** @typedef {[string | THREE.Color, number[], number[]]} Block a colour, a centre and a size */

/**
 * @param {import("./timeline.js").State} state
 * @param {import("/static/js/scene.js").Scene} scene
 */
export function building({ warehouse, zones, shelves }, scene) {
  const { width, depth } = warehouse;
  const [floor, wall] = ["floor", "wall"].map((part) => scene.colour(`--warehouse-${part}`));
  const bays = shelves.reduce((sum, one) => sum + Math.max(one.width, one.depth) / BAY, 0);
  const step = gridStep(warehouse);
  const rise = WALL_HEIGHT / 2 - 0.25;
  const shell = blocks([
    [floor, [width / 2, -0.25, depth / 2], [width + 2.4, 0.5, depth + 2.4]],
    [wall, [width / 2, rise, -1.35], [width + 3, WALL_HEIGHT + 0.5, 0.3]],
    [wall, [-1.35, rise, depth / 2], [0.3, WALL_HEIGHT + 0.5, depth + 2.4]],
    [wall, [width + 1.35, rise, depth / 2], [0.3, WALL_HEIGHT + 0.5, depth + 2.4]],
  ]);
  const racks = blocks(shelves.flatMap(bays > MOST_BAYS_IN_DETAIL ? plainRack : rack));
  const line = scene.colour("--edge");
  return new THREE.Group().add(
    shell,
    racks,
    grid(width, depth, step / 5, line, 0.13),
    grid(width, depth, step, line, 0.42),
    ...zones.map((zone, index) => painted(zone, ZONE_COLOURS[index % ZONE_COLOURS.length])),
    ...lights(width, depth),
  );
}

/**
 * Frees what is on the graphics card.
 * @param {THREE.Object3D} object
 */
export function discard(object) {
  object.removeFromParent();
  object.traverse((part) => {
    if (part instanceof THREE.InstancedMesh || part instanceof THREE.Light) part.dispose();
    if (part instanceof THREE.Mesh || part instanceof THREE.Line) {
      part.geometry.dispose();
      part.material.map?.dispose();
      part.material.dispose();
    }
  });
}

/**
 * Any number of boxes, drawn in one call.
 * @param {Block[]} list
 */
export function blocks(list) {
  const material = new THREE.MeshLambertMaterial();
  const mesh = new THREE.InstancedMesh(new THREE.BoxGeometry(), material, list.length);
  for (const [index, [colour, [x, y, z], [width, height, depth]]] of list.entries()) {
    mesh.setMatrixAt(
      index,
      new THREE.Matrix4().makeScale(width, height, depth).setPosition(x, y, z),
    );
    mesh.setColorAt(index, new THREE.Color(colour));
  }
  return Object.assign(mesh, { castShadow: true, receiveShadow: true });
}

/**
 * @param {import("./timeline.js").State["shelves"][number]} shelf
 * @returns {Block[]}
 */
function plainRack({ x, z, width, depth, height }) {
  return [[BIN_COLOURS[2], [x + width / 2, height / 2, z + depth / 2], [width, height, depth]]];
}

/**
 * Blue uprights, orange beams and grey bins, which are unlike the items that can be moved.
 * @param {import("./timeline.js").State["shelves"][number]} shelf
 * @param {number} number
 */
function rack({ x, z, width, depth, height }, number) {
  const isAlongX = width >= depth;
  const [length, breadth] = isAlongX ? [width, depth] : [depth, width];
  /** @type {Block[]} */
  const parts = [];
  /** @type {(colour: string, centre: number[], size: number[]) => void} */
  const add = (colour, [along, y, across], size) => {
    const centre = isAlongX ? [x + along, y, z + across] : [x + across, y, z + along];
    parts.push([colour, centre, isAlongX ? size : size.toReversed()]);
  };
  const bays = Math.max(1, Math.round(length / BAY));
  const levels = THREE.MathUtils.clamp(Math.floor(height / LEVEL), 1, 5);
  const [bay, level, sides] = [length / bays, height / levels, [0.08, breadth - 0.08]];
  for (let post = 0; post <= bays; post++) {
    const along = THREE.MathUtils.clamp(post * bay, 0.08, length - 0.08);
    for (const across of sides) add("#2b5fa8", [along, height / 2, across], [0.16, height, 0.16]);
  }
  for (let tier = 0; tier < levels; tier++) {
    const y = 0.2 + tier * level;
    add("#c9ced3", [length / 2, y, breadth / 2], [length - 0.1, 0.06, breadth - 0.2]);
    for (const across of sides) add("#ee7d22", [length / 2, y, across], [length - 0.1, 0.16, 0.1]);
    for (let slot = 0; slot < 2 * bays; slot++) {
      const variety = (slot * 7 + tier * 3 + number * 5 + ((slot * slot) % 3)) % 5;
      const tall = level * (0.45 + 0.05 * variety);
      const centre = [((slot + 0.5) * bay) / 2, y + tall / 2, breadth / 2];
      if (variety) add(BIN_COLOURS[variety % 3], centre, [bay * 0.36, tall, breadth * 0.7]);
    }
  }
  return parts;
}

/**
 * @param {number} width
 * @param {number} depth
 * @param {number} step
 * @param {THREE.Color} color
 * @param {number} opacity
 */
function grid(width, depth, step, color, opacity) {
  const ends = [
    ...marks(width, step).flatMap((x) => [x, 0.02, 0, x, 0.02, depth]),
    ...marks(depth, step).flatMap((z) => [0, 0.02, z, width, 0.02, z]),
  ];
  const geometry = new THREE.BufferGeometry();
  geometry.setAttribute("position", new THREE.Float32BufferAttribute(ends, 3));
  const material = new THREE.LineBasicMaterial({ color, opacity, transparent: true });
  return new THREE.LineSegments(geometry, material);
}

/**
 * @param {import("./timeline.js").Area} zone
 * @param {string} colour
 */
function painted({ x, z, width, depth }, colour) {
  const wash = blocks([[colour, [0, 0.02, 0], [width, 0.02, depth]]]);
  Object.assign(wash.material, { transparent: true, opacity: 0.22, depthWrite: false });
  const border = blocks(
    [-0.5, 0.5].flatMap((side) => [
      [colour, [0, 0.02, side * depth], [width + 0.16, 0.04, 0.16]],
      [colour, [side * width, 0.02, 0], [0.16, 0.04, depth]],
    ]),
  );
  wash.castShadow = border.castShadow = false;
  const zone = new THREE.Group().add(wash, border);
  zone.position.set(x + width / 2, 0, z + depth / 2);
  return zone;
}

/**
 * @param {number} width
 * @param {number} depth
 */
function lights(width, depth) {
  const reach = Math.hypot(width, depth) / 2 + 4;
  const sun = new THREE.DirectionalLight("#fff6e8", 1.5);
  sun.target.position.set(width / 2, 0, depth / 2);
  sun.position.set(-0.35, 1.6, 0.55).multiplyScalar(reach).add(sun.target.position);
  sun.castShadow = true;
  sun.shadow.mapSize.setScalar(2048);
  Object.assign(sun.shadow, { normalBias: reach / 500, radius: 2 });
  const frame = { left: -reach, right: reach, top: reach, bottom: -reach, far: 4 * reach };
  Object.assign(sun.shadow.camera, frame);
  return [sun, sun.target, new THREE.HemisphereLight("#ffffff", "#8d97a0", 1.75)];
}
