// The warehouse in three dimensions.

import * as THREE from "three";
import { Scene } from "/static/js/scene.js";
import { Cameras } from "./cameras.js";
import { Labels } from "./labels.js";
import { building, discard } from "./solid-building.js";
import { Work } from "./solid-work.js";
import { gridStep, itemLabels, marks, nameOf } from "./timeline.js";
import { t } from "./words.js";

const MOST_ITEMS_NAMED_FROM_AFAR = 30;
const NEAR_METRES = 120;

const FLOOR = new THREE.Plane(new THREE.Vector3(0, 1, 0), 0);
const LONGEST_CLICK_PX = 6;
const HEIGHTS = { uav: 0.9, ugv: 1.8, arm: 3.5 };

/**
 * @param {HTMLElement} host
 * @param {import("./timeline.js").Clicks} clicks
 * @param {() => void} onLost called if WebGL stops working
 * @returns {import("./timeline.js").View}
 */
export function solidView(host, clicks, onLost) {
  const scene = new Scene(host);
  const canvas = Object.assign(scene.renderer.domElement, { role: "img" });
  const cameras = new Cameras(scene);
  const labels = new Labels();
  /** @type {import("./timeline.js").State} */
  let state;
  /** @type {import("./labels.js").Label[]} */
  let names = [];
  let [built, layout, followed] = [new THREE.Group(), "", ""];
  let work = new Work([]);
  let pressed = { clientX: 0, clientY: 0 };

  function build() {
    if (!state) return;
    discard(built);
    built = building(state, scene);
    scene.world.add(built);
  }

  canvas.ariaLabel = t("view.solid");
  host.append(labels.layer);
  scene.addEventListener("lost", onLost);
  scene.addEventListener("theme", build);
  scene.world.onAfterRender = () => {
    labels.place(names, scene.camera);
    host.style.setProperty("--turning", `${cameras.turning}rad`);
  };
  canvas.addEventListener("pointerdown", (event) => {
    pressed = event;
  });
  canvas.addEventListener("click", (event) => {
    const dragged = Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY);
    if (dragged > LONGEST_CLICK_PX) return;
    const caster = scene.rayThrough(event);
    const hit = [...work.models].find(([, { body }]) => caster.intersectObject(body).length);
    const spot = caster.ray.intersectPlane(FLOOR, new THREE.Vector3());
    if (hit) clicks.robot(hit[0]);
    else if (spot) clicks.floor(spot.x, spot.z);
  });

  return {
    load(next) {
      state = next;
      const crew = state.robots.map(({ id, type }) => [id, type]);
      const key = JSON.stringify([state.warehouse, state.shelves, state.zones, crew]);
      if (key !== layout) {
        layout = key;
        build();
        discard(work.group);
        work = new Work(state.robots);
        scene.world.add(work.group);
        cameras.frame(state.warehouse);
      }
      discard(work.load(state));
    },
    show(moment, chosen) {
      // It stays with one robot for as long as that one works.
      const working = moment.robots.filter((robot) => robot.doing);
      const busy = working.find(({ id }) => id === (chosen ?? followed)) ?? working[0];
      followed = busy?.id ?? chosen ?? followed;
      const subject = moment.robots.find((robot) => robot.id === followed) ?? moment.robots[0];
      cameras.follow(subject.position, moment.now, !busy);
      work.show(moment, chosen);
      names = [...movingLabels(moment, chosen, clicks), ...fixedLabels(state)];
      scene.draw();
    },
    aim: (camera) => cameras.aim(camera),
    close() {
      cameras.close();
      scene.close();
      labels.layer.remove();
      host.style.removeProperty("--turning");
    },
  };
}

/**
 * @param {import("./timeline.js").Moment} moment
 * @param {string | null} chosen
 * @param {import("./timeline.js").Clicks} clicks
 */
function movingLabels(moment, chosen, clicks) {
  const robots = moment.robots.map(({ id, type, position: [x, y, z] }) => ({
    key: id,
    text: nameOf({ id, type }, moment.robots),
    kind: `robot ${type}${id === chosen ? " chosen" : ""}`,
    position: [x, y + HEIGHTS[type], z - 0.9],
    drop: -10,
    onclick: () => clicks.robot(id),
  }));
  const items = itemLabels(moment).map(({ position: [x, y, z], ...label }) => ({
    ...label,
    within: moment.items.size > MOST_ITEMS_NAMED_FROM_AFAR ? NEAR_METRES : Infinity,
    kind: "item",
    position: [x, y, z + 0.8],
    drop: 10,
  }));
  return [...robots, ...items];
}

/** @param {import("./timeline.js").State} state */
function fixedLabels({ warehouse, zones, stacks }) {
  /** @type {(kind: string, text: string, x: number, z: number) => import("./labels.js").Label} */
  const label = (kind, text, x, z) => ({
    key: `${kind} ${x} ${z}`,
    kind,
    text,
    position: [x, 0, z],
  });
  const step = gridStep(warehouse);
  const bare = stacks.filter((stack) => !stack.items.length);
  return [
    ...zones.map(({ id, x, z, width, depth }) => label("zone", id, x + width / 2, z + depth / 2)),
    ...bare.map(({ id, position: [x, , z] }) => label("tick", id, x, z + 1.5)),
    ...marks(warehouse.width, step).map((x) => label("tick", `${x}`, x, warehouse.depth + 2.6)),
    ...marks(warehouse.depth, step).map((z) => label("tick", `${z}`, -3, z)),
  ];
}
