// Staunton pieces, turned and carved from outlines. One unit is the width of a square.

import * as THREE from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { mergeGeometries, mergeVertices } from "three/addons/utils/BufferGeometryUtils.js";

const SIDES = 28;
const OUTLINE = 0.014;

/**
 * A base of the given radius, under an outline of radii and heights.
 * @param {number} radius
 * @param {string} outline
 */
function turned(radius, outline) {
  const foot = points("0,0 .97,0 1,.02 1,.07 .96,.1 .86,.115 .88,.14 .84,.17 .7,.2");
  for (const point of foot) point.x *= radius;
  return new THREE.LatheGeometry([...foot, ...points(outline)], SIDES);
}

/** @param {string} pairs */
function points(pairs) {
  return pairs.split(" ").map((pair) => new THREE.Vector2().fromArray(pair.split(",").map(Number)));
}

/**
 * @param {number} radius
 * @param {number} height
 */
function ball(radius, height) {
  return new THREE.SphereGeometry(radius, 20, 14).translate(0, height, 0);
}

/**
 * @param {number} count
 * @param {() => THREE.BufferGeometry} make
 */
function around(count, make) {
  return Array.from({ length: count }, (_, index) => make().rotateY((2 * Math.PI * index) / count));
}

/**
 * @param {THREE.Shape} shape
 * @param {number} depth
 * @param {number} bevel
 */
function carved(shape, depth, bevel) {
  const edge = { bevelSize: bevel * 0.6, bevelThickness: bevel, bevelSegments: 4 };
  return new THREE.ExtrudeGeometry(shape, { depth, ...edge }).translate(0, 0, -depth / 2);
}

function battlement() {
  const block = new THREE.Shape().absarc(0, 0, 0.255, 0, 0.66).absarc(0, 0, 0.185, 0.66, 0, true);
  return carved(block, 0.1, 0.012)
    .rotateX(Math.PI / 2)
    .translate(0, 0.9, 0);
}

function horse() {
  const head = new THREE.Shape()
    .moveTo(-0.19, 0.22)
    .bezierCurveTo(-0.25, 0.42, -0.04, 0.52, -0.02, 0.68)
    .quadraticCurveTo(-0.1, 0.62, -0.18, 0.64)
    .lineTo(-0.27, 0.58)
    .quadraticCurveTo(-0.36, 0.59, -0.35, 0.69)
    .lineTo(-0.16, 0.9)
    .quadraticCurveTo(-0.1, 0.98, 0, 0.99)
    .bezierCurveTo(0.25, 0.95, 0.27, 0.6, 0.19, 0.22);
  const mane = new THREE.Shape()
    .moveTo(0.02, 1.04)
    .bezierCurveTo(0.35, 1.02, 0.35, 0.6, 0.24, 0.26)
    .lineTo(0, 0.6);
  const body = carved(head, 0.12, 0.06);
  const corners = body.attributes.position;
  for (let index = 0; index < corners.count; index++) {
    const taper = 1.5 - 0.62 * corners.getY(index) + 0.6 * Math.min(corners.getX(index), 0);
    corners.setZ(index, corners.getZ(index) * taper);
  }
  const pairs = [-1, 1].flatMap((side) => [
    new THREE.ConeGeometry(0.05, 0.17, 10).translate(-0.03, 1.06, 0.06 * side),
    ball(0.028, 0.86).translate(-0.12, 0, 0.095 * side),
  ]);
  return [body, carved(mane, 0.04, 0.015), ...pairs];
}

function mitre() {
  const outline = new THREE.SplineCurve(points(".07,.75 .16,.83 .165,.93 .1,1.05 .02,1.13"));
  const hat = new THREE.LatheGeometry(outline.getPoints(40), 2 * SIDES);
  const corners = hat.attributes.position;
  for (let index = 0; index < corners.count; index++) {
    const [x, y, z] = [corners.getX(index), corners.getY(index), corners.getZ(index)];
    const isInSlit = y > 0.9 && Math.abs(y - 0.93 - 1.1 * x) < 0.028;
    if (isInSlit) corners.setXYZ(index, x * 0.6, y - 0.02, z * 0.6);
  }
  hat.computeVertexNormals();
  return hat;
}

/** @type {Record<string, () => THREE.BufferGeometry[]>} */
const PARTS = {
  P: () => [
    turned(0.29, ".14,.26 .1,.35 .085,.45 .16,.47 .17,.495 .09,.52 0,.52"),
    ball(0.15, 0.63),
  ],
  R: () => [
    turned(0.34, ".21,.28 .18,.45 .17,.64 .23,.67 .23,.7 .26,.73 .265,.86 .18,.86 .18,.82 0,.82"),
    ...around(6, battlement),
  ],
  N: () => [turned(0.34, ".26,.22 .26,.25 0,.25"), ...horse()],
  B: () => [
    turned(0.33, ".17,.27 .115,.42 .09,.63 .19,.66 .2,.685 .12,.71 .135,.735 .07,.76"),
    mitre(),
    ball(0.048, 1.16),
  ],
  Q: () => [
    turned(
      0.37,
      ".2,.28 .135,.48 .1,.8 .22,.84 .23,.865 .14,.89 .16,.92 .12,.95 .14,1.06 .22,1.2 .16,1.19 .11,1.25 0,1.28",
    ),
    ...around(9, () => ball(0.04, 1.215).translate(0.205, 0, 0)),
    ball(0.058, 1.32),
  ],
  K: () => [
    turned(
      0.38,
      ".21,.28 .145,.5 .11,.85 .235,.89 .245,.915 .15,.94 .17,.97 .13,1 .16,1.12 .215,1.24 .19,1.27 .08,1.3 0,1.32",
    ),
    new RoundedBoxGeometry(0.085, 0.33, 0.075, 2, 0.015).translate(0, 1.45, 0),
    new RoundedBoxGeometry(0.27, 0.085, 0.075, 2, 0.015).translate(0, 1.48, 0),
  ],
};

/**
 * A slightly fatter copy. Its far side shows as an outline, which parts one piece from the next.
 * @param {THREE.BufferGeometry} shape
 */
function hull(shape) {
  const fatter = mergeVertices(shape.clone().deleteAttribute("normal").deleteAttribute("uv"));
  fatter.computeVertexNormals();
  const { position, normal } = fatter.attributes;
  position.array.set(position.array.map((at, index) => at + OUTLINE * normal.array[index]));
  return fatter;
}

/** Returns a maker of meshes, which share their geometry and materials. */
export function pieceMaker() {
  const shapes = Object.fromEntries(
    Object.entries(PARTS).map(([kind, parts]) => [
      kind,
      mergeGeometries(parts().map((part) => (part.index ? part.toNonIndexed() : part))),
    ]),
  );
  const hulls = Object.fromEntries(Object.entries(shapes).map(([kind, one]) => [kind, hull(one)]));
  const ink = new THREE.MeshBasicMaterial({ color: "#170f0a", side: THREE.BackSide });
  const boxwood = new THREE.MeshStandardMaterial({ color: "#faf1de", roughness: 0.34 });
  const ebony = new THREE.MeshStandardMaterial({ color: "#4d4440", roughness: 0.36 });
  return (/** @type {string} */ piece) => {
    const mesh = new THREE.Mesh(shapes[piece[1]], piece[0] === "w" ? boxwood : ebony);
    mesh.castShadow = true;
    mesh.add(new THREE.Mesh(hulls[piece[1]], ink));
    // A knight is known by its profile, so it looks mostly to the side.
    if (piece[1] === "N") mesh.rotation.y = piece[0] === "w" ? -0.3 : Math.PI - 0.3;
    return mesh;
  };
}
