// The three robots. Each faces +z, and the two on the floor are open underneath, to straddle items.

import * as THREE from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";

export const COLOURS = { uav: "#2f8fe8", ugv: "#12a887", arm: "#f0731d" };
const DARK = "#262c31";
const PALE = "#eef1f3";
const STEEL = "#9aa4ab";
const LINK = 1.7;
const UP = new THREE.Vector3(0, 1, 0);

/**
 * @typedef {object} Pose
 * @property {number} spin seconds, for whatever turns while it works
 * @property {boolean} isScanning
 * @property {number} clearance the height at which it carries an item
 * @property {THREE.Vector3} grip the underside of the item in its grip, in the robot's own space
 *
 * @typedef {{body: THREE.Group, pose: (pose: Pose) => void}} Model
 */

/** @type {Record<import("./timeline.js").Kind, () => Model>} */
export const MODELS = { uav: drone, ugv: rover, arm };

/** @returns {Model} */
function drone() {
  const body = new THREE.Group();
  box(body, PALE, [0.62, 0.28, 0.9], [0, 0.38, 0]);
  box(body, COLOURS.uav, [0.46, 0.14, 0.62], [0, 0.55, 0]);
  part(body, new THREE.SphereGeometry(0.15), DARK, [0, 0.22, 0.36]);
  const rotors = corners(0.6, 0.6).map(([x, z]) => {
    box(body, DARK, [0.1, 0.08, 0.85], [x / 2, 0.4, z / 2]).rotation.y = Math.atan2(x, z);
    part(body, new THREE.CylinderGeometry(0.08, 0.05, 0.5), DARK, [x, 0.25, z]);
    part(body, new THREE.TorusGeometry(0.38, 0.05).rotateX(Math.PI / 2), COLOURS.uav, [x, 0.5, z]);
    return box(body, PALE, [0.66, 0.03, 0.11], [x, 0.53, z]);
  });
  const glow = { color: COLOURS.uav, transparent: true, depthWrite: false };
  const beam = new THREE.Mesh(
    new THREE.ConeGeometry(4, 1, 40).translate(0, -0.5, 0),
    new THREE.MeshBasicMaterial({ ...glow, opacity: 0.2 }),
  );
  const plumbLine = new THREE.Mesh(
    new THREE.CylinderGeometry(0.025, 0.025, 1).translate(0, -0.5, 0),
    new THREE.MeshBasicMaterial({ ...glow, opacity: 0.55 }),
  );
  beam.raycast = plumbLine.raycast = () => {}; // a click goes through them, to the floor
  body.add(beam, plumbLine);
  return {
    body,
    pose({ spin, isScanning }) {
      for (const [index, rotor] of rotors.entries()) rotor.rotation.y = 37 * spin + index;
      beam.visible = isScanning;
      beam.scale.y = plumbLine.scale.y = Math.max(body.position.y - 0.05, 0.01);
    },
  };
}

/** @returns {Model} */
function rover() {
  const body = new THREE.Group();
  const wheels = corners(0.68, 0.45).map(([x, z]) => {
    const tyre = new THREE.CylinderGeometry(0.28, 0.28, 0.26, 20).rotateZ(Math.PI / 2);
    const wheel = part(body, tyre, DARK, [x, 0.28, z]);
    box(wheel, STEEL, [0.29, 0.3, 0.1], [0, 0, 0]);
    return wheel;
  });
  for (const x of [-0.6, 0.6]) {
    box(body, COLOURS.ugv, [0.36, 0.5, 1.5], [x, 0.76, 0]);
    box(body, "#fff3b0", [0.2, 0.12, 0.06], [x, 0.82, 0.75]);
  }
  box(body, COLOURS.ugv, [1.3, 0.36, 0.3], [0, 0.82, 0.58]);
  box(body, PALE, [1.3, 0.62, 0.36], [0, 0.95, -0.58]);
  part(body, new THREE.CylinderGeometry(0.17, 0.2, 0.22), DARK, [0, 1.37, -0.58]);
  part(body, new THREE.SphereGeometry(0.09), "#ffb020", [0.48, 1.32, -0.58]);
  const clamps = [-0.39, 0.39].map((x) => box(body, DARK, [0.06, 0.3, 0.6], [x, 0, 0]));
  return {
    body,
    pose({ spin, grip }) {
      for (const wheel of wheels) wheel.rotation.x = 14 * spin;
      for (const clamp of clamps) clamp.position.y = grip.y + 0.25;
    },
  };
}

/** A jointed arm on a gantry, which rises to clear a tall stack. @returns {Model} */
function arm() {
  const body = new THREE.Group();
  const posts = [-0.68, 0.68].map((x) => {
    box(body, DARK, [0.36, 0.4, 1.4], [x, 0.2, 0]);
    box(body, COLOURS.arm, [0.4, 0.22, 1.1], [x, 0.48, 0]);
    return part(body, rod(0.13, 1), STEEL, [x, 0.5, -0.5]);
  });
  const bridge = box(body, COLOURS.arm, [1.7, 0.26, 0.44], [0, 0, -0.6]);
  const [upper, lower] = [0.19, 0.15].map((radius) => part(body, rod(radius, LINK), COLOURS.arm));
  const [shoulder, elbow, wrist] = [0.32, 0.25, 0.18].map((radius) =>
    part(body, new THREE.SphereGeometry(radius), DARK),
  );
  box(wrist, STEEL, [0.88, 0.1, 0.3], [0, -0.22, 0]);
  for (const x of [-0.4, 0.4]) box(wrist, DARK, [0.07, 0.4, 0.3], [x, -0.42, 0]);
  return {
    body,
    pose({ clearance, grip }) {
      for (const post of posts) post.scale.y = clearance - 0.5;
      bridge.position.y = clearance;
      shoulder.position.set(0, clearance + 0.3, -0.6);
      wrist.position.copy(grip).y += 0.8;
      const reach = wrist.position.clone().sub(shoulder.position);
      const bend = Math.sqrt(Math.max(LINK ** 2 - reach.lengthSq() / 4, 0));
      const outwards = UP.clone().projectOnPlane(reach).setLength(bend);
      elbow.position.copy(shoulder.position).addScaledVector(reach, 0.5).add(outwards);
      join(upper, shoulder.position, elbow.position);
      join(lower, elbow.position, wrist.position);
    },
  };
}

/**
 * @param {THREE.Mesh} link
 * @param {THREE.Vector3} from
 * @param {THREE.Vector3} to
 */
function join(link, from, to) {
  link.position.copy(from);
  link.quaternion.setFromUnitVectors(UP, to.clone().sub(from).normalize());
}

/** @type {(radius: number, length: number) => THREE.BufferGeometry} */
const rod = (radius, length) =>
  new THREE.CylinderGeometry(radius * 0.85, radius, length, 16).translate(0, length / 2, 0);

/** @type {(x: number, z: number) => number[][]} */
const corners = (x, z) => [-x, x].flatMap((side) => [-z, z].map((end) => [side, end]));

/** @type {(parent: THREE.Object3D, colour: string, size: number[], at: number[]) => THREE.Mesh} */
const box = (parent, colour, [width, height, depth], at) =>
  part(parent, new RoundedBoxGeometry(width, height, depth, 2, 0.08), colour, at);

/**
 * @param {THREE.Object3D} parent
 * @param {THREE.BufferGeometry} geometry
 * @param {string} color
 */
function part(parent, geometry, color, at = [0, 0, 0]) {
  const mesh = new THREE.Mesh(geometry, new THREE.MeshStandardMaterial({ color, roughness: 0.5 }));
  mesh.position.fromArray(at);
  mesh.castShadow = true;
  parent.add(mesh);
  return mesh;
}
