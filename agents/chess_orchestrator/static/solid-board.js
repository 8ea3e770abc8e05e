// The board in three dimensions.

import * as THREE from "three";
import { Scene } from "/static/js/scene.js";
import { cell, rearrange, squareIn } from "./position.js";
import { pieceMaker } from "./solid-pieces.js";
import { table, WIDTH } from "./solid-table.js";
import { t } from "./words.js";

const MOVE_MS = 380;
const FLIP_MS = 700;
const CARRYING_HEIGHT = 0.3;
// From straight above. Any lower, and the king would hide the pawn in front of it.
const TILT = 0.68;
const TOP = new THREE.Plane(new THREE.Vector3(0, 1, 0), 0);

/**
 * @param {HTMLElement} host
 * @param {() => void} onLost called if WebGL stops working
 * @returns {import("./position.js").Board}
 */
export function solidBoard(host, onLost) {
  const scene = new Scene(host);
  const paint = table(scene.world);
  const makePiece = pieceMaker();
  /** @type {Map<string, {piece: string, mesh: THREE.Mesh, square: string | null}>} */
  const men = new Map();
  let turning = 0;
  let wantedTurning = 0;

  Object.assign(scene.renderer.domElement, { role: "img", ariaLabel: t("solid.label") });
  scene.camera.fov = 22;
  scene.addEventListener("lost", onLost);
  scene.addEventListener("resize", () => aim(scene.camera, turning));

  /**
   * @param {string} piece
   * @param {string} square
   */
  function create(piece, square) {
    const mesh = makePiece(piece);
    mesh.position.copy(centreOf(square));
    scene.world.add(mesh);
    return { piece, mesh, square };
  }

  /**
   * @param {THREE.Mesh} mesh
   * @param {THREE.Vector3} to
   * @param {boolean} jumps
   */
  function slide(mesh, to, jumps) {
    const from = mesh.position.clone();
    const isDropped = from.distanceTo(to) < 0.9;
    const height = isDropped ? 0 : jumps ? 0.9 : 0.15;
    scene.animate(mesh, isDropped ? MOVE_MS / 3 : MOVE_MS, (progress) => {
      mesh.position.lerpVectors(from, to, THREE.MathUtils.smoothstep(progress, 0, 1));
      mesh.position.y += height * Math.sin(Math.PI * progress);
    });
  }

  /** @param {THREE.Mesh} mesh */
  function topple(mesh) {
    scene.animate(mesh, 1.7 * MOVE_MS, (progress) => {
      const fall = THREE.MathUtils.smoothstep(progress, 0.35, 1);
      mesh.rotation.z = 1.4 * fall;
      mesh.scale.setScalar(1 - fall ** 2);
      if (progress === 1) scene.world.remove(mesh);
    });
  }

  /**
   * @param {number} to
   * @param {number} durationMs
   */
  function turn(to, durationMs) {
    const from = turning;
    wantedTurning = to;
    scene.animate(scene.camera, durationMs, (progress) => {
      turning = THREE.MathUtils.lerp(from, to, THREE.MathUtils.smoothstep(progress, 0, 1));
      aim(scene.camera, turning);
    });
  }

  return {
    show(picture) {
      const side = picture.isFlipped ? Math.PI : 0;
      if (side !== wantedTurning) turn(side, men.size ? FLIP_MS : 0);
      for (const { mesh } of rearrange(men, picture.placement, create)) topple(mesh);
      for (const [square, man] of men) {
        if (man.square !== square) slide(man.mesh, centreOf(square), man.piece[1] === "N");
        man.square = square;
      }
      paint(picture);
      scene.draw();
    },
    squareAt(pointer, prefers = []) {
      const caster = scene.rayThrough(pointer);
      const point = caster.ray.intersectPlane(TOP, new THREE.Vector3());
      const under = point && squareIn(point.x + 4, point.z + 4);
      if (under && prefers.includes(under)) return under;
      const standing = [...men.values()].filter((man) => man.square);
      const [hit] = caster.intersectObjects(
        standing.map((man) => man.mesh),
        false,
      );
      return standing.find((man) => man.mesh === hit?.object)?.square ?? under;
    },
    carry(square, pointer) {
      const man = men.get(square);
      const point = scene.rayThrough(pointer).ray.intersectPlane(TOP, new THREE.Vector3());
      if (!man || !point) return;
      man.square = null;
      point.clampScalar(-4, 4).setY(CARRYING_HEIGHT);
      scene.animate(man.mesh, 0, () => man.mesh.position.copy(point));
    },
    close: () => scene.close(),
  };
}

/** @param {string} square */
function centreOf(square) {
  return new THREE.Vector3(cell(square).column - 3.5, 0, cell(square).row - 3.5);
}

/**
 * Stands just far enough back to see the whole board, and the tallest piece on its far rank.
 * @param {THREE.PerspectiveCamera} camera
 * @param {number} turning
 */
function aim(camera, turning) {
  const back = new THREE.Vector3().setFromSphericalCoords(1, TILT, turning);
  const focus = new THREE.Vector3(back.x, 0, back.z).setLength(0.3);
  camera.position.copy(focus).add(back);
  camera.lookAt(focus);
  const slope = Math.tan(THREE.MathUtils.degToRad(camera.fov / 2));
  const unturned = camera.quaternion.clone().invert();
  const edge = WIDTH / 2 + 0.15;
  const extremes = [-1, 1].flatMap((x) =>
    [-1, 1].flatMap((z) => [
      new THREE.Vector3(x * edge, 0, z * edge),
      new THREE.Vector3(x * edge, -0.35, z * edge),
      new THREE.Vector3(x * 3.5, 1.65, z * 3.5),
    ]),
  );
  const distances = extremes.map((point) => {
    const { x, y, z } = point.sub(focus).applyQuaternion(unturned);
    return z + Math.max(Math.abs(x) / camera.aspect, Math.abs(y)) / slope;
  });
  camera.position.copy(focus).addScaledVector(back, Math.max(...distances));
  camera.updateMatrixWorld();
}
