// The wooden board and its light. The marks of a position are painted onto its top.

import * as THREE from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { arrowOutline, cell, FILES, SQUARES } from "./position.js";

export const WIDTH = 9;
const RIM = (WIDTH - 8) / 2;
const THICKNESS = 0.34;
const PIXELS = 1152;
const WOODS = { light: "#c7a77c", dark: "#855a3c", rim: "#4d3020" };
const PAINTS = {
  last: "#e9cf3d8c",
  selected: "#14a08fb3",
  check: "#e5281bcc",
  target: "#0b6b61cc",
  choice: "#e8590ce6",
  hint: "#0b8576e6",
};

/** @param {THREE.Scene} world */
export function table(world) {
  const pen = newPen();
  const wood = woodenTop();
  const map = new THREE.CanvasTexture(pen.canvas);
  map.colorSpace = THREE.SRGBColorSpace;
  map.anisotropy = 8;

  const top = new THREE.Mesh(
    new THREE.PlaneGeometry(WIDTH, WIDTH).rotateX(-Math.PI / 2),
    new THREE.MeshStandardMaterial({ map, roughness: 0.6 }),
  );
  top.receiveShadow = true;
  const slab = new THREE.Mesh(
    new RoundedBoxGeometry(WIDTH + 0.18, THICKNESS, WIDTH + 0.18, 3, 0.09),
    new THREE.MeshStandardMaterial({ color: WOODS.rim, roughness: 0.6 }),
  );
  slab.position.y = -THICKNESS / 2 - 0.004;
  // Plain lights: an environment map takes seconds to make where WebGL runs on the CPU.
  const fill = new THREE.DirectionalLight("#dfe9ff", 0.7);
  fill.position.set(8, 6, -1);
  world.add(top, slab, lamp(), fill, new THREE.HemisphereLight("#ffffff", "#8a6c50", 1.85));

  return (/** @type {import("./position.js").Picture} */ picture) => {
    pen.drawImage(wood, -RIM, -RIM, WIDTH, WIDTH);
    paintLabels(pen, picture.isFlipped);
    paintMarks(pen, picture);
    map.needsUpdate = true;
  };
}

function lamp() {
  const light = new THREE.DirectionalLight("#fff8ee", 1.9);
  light.position.set(-8, 11, 2);
  light.castShadow = true;
  light.shadow.mapSize.set(1024, 1024);
  light.shadow.radius = 3;
  light.shadow.intensity = 0.75;
  Object.assign(light.shadow.camera, { left: -6, right: 6, top: 6, bottom: -6, far: 25 });
  return light;
}

/** It measures in squares, from the corner of a8. */
function newPen() {
  const canvas = Object.assign(document.createElement("canvas"), { width: PIXELS, height: PIXELS });
  const copiedOften = { willReadFrequently: true };
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", copiedOften));
  pen.scale(PIXELS / WIDTH, PIXELS / WIDTH);
  pen.translate(RIM, RIM);
  return pen;
}

function woodenTop() {
  const pen = newPen();
  pen.fillStyle = WOODS.rim;
  pen.fillRect(-RIM, -RIM, WIDTH, WIDTH);
  pen.fillStyle = WOODS.light;
  pen.fillRect(-0.05, -0.05, 8.1, 8.1);
  pen.fillStyle = WOODS.rim;
  pen.fillRect(-0.025, -0.025, 8.05, 8.05);
  for (const { column, row } of SQUARES.map(cell)) {
    const isDark = (column + row) % 2 === 1;
    pen.fillStyle = isDark ? WOODS.dark : WOODS.light;
    pen.fillRect(column, row, 1, 1);
    for (let line = 0; line < 36; line++) {
      const [at, width] = [0.97 * Math.random(), 0.03 * Math.random()];
      pen.fillStyle = `rgb(70 35 10 / ${0.07 * Math.random()})`;
      if (isDark) pen.fillRect(column + at, row, width, 1);
      else pen.fillRect(column, row + at, 1, width);
    }
  }
  return pen.canvas;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {boolean} isFlipped
 */
function paintLabels(pen, isFlipped) {
  pen.save();
  pen.translate(4, 4);
  pen.rotate(isFlipped ? Math.PI : 0);
  pen.scale(0.01, 0.01); // browsers round tiny font sizes
  Object.assign(pen, { font: "600 31px system-ui", textAlign: "center", textBaseline: "middle" });
  pen.fillStyle = "#f0dcb6";
  for (let index = 0; index < 8; index++) {
    const shown = isFlipped ? 7 - index : index;
    pen.fillText(FILES[shown], 100 * index - 350, 427);
    pen.fillText(String(8 - shown), -428, 100 * index - 350);
  }
  pen.restore();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {import("./position.js").Picture} picture
 */
function paintMarks(pen, { placement, tints, targets, arrows }) {
  for (const [square, tint] of Object.entries(tints)) {
    pen.fillStyle = PAINTS[tint];
    pen.fillRect(cell(square).column, cell(square).row, 1, 1);
  }
  Object.assign(pen, { fillStyle: PAINTS.target, strokeStyle: PAINTS.target, lineWidth: 0.11 });
  for (const square of targets) {
    const { column, row } = cell(square);
    pen.beginPath();
    pen.arc(column + 0.5, row + 0.5, placement[square] ? 0.44 : 0.16, 0, 2 * Math.PI);
    if (placement[square]) pen.stroke();
    else pen.fill();
  }
  for (const { move, kind } of arrows) {
    pen.fillStyle = PAINTS[kind];
    pen.fill(new Path2D(`M${arrowOutline(move).join(" ")}z`));
  }
}
