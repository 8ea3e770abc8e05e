// Three ways to look: round the whole floor, straight down, or after one robot.

import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

const GLIDE_MS = 600;
const FOLLOWING_DISTANCE = 26;
const CATCHING_UP_S = 0.18;
const FILL = 0.97;
/** @type {Record<string, [number, number]>} from straight above, and round from the south */
const ANGLES = { orbit: [0.74, -0.1], top: [0.0001, 0], follow: [1.0, -0.5] };

export class Cameras {
  #mode = "orbit";
  #size = { width: 1, depth: 1 };
  #isMovedByHand = false;
  #subject = new THREE.Vector3();
  #followedAt = 0;
  #scene;
  #controls;

  /** @param {import("/static/js/scene.js").Scene} scene */
  constructor(scene) {
    this.#scene = scene;
    this.#controls = new OrbitControls(scene.camera, scene.renderer.domElement);
    Object.assign(this.#controls, {
      maxPolarAngle: 1.45,
      minDistance: 8,
      screenSpacePanning: false,
    });
    this.#controls.addEventListener("change", () => scene.draw());
    this.#controls.addEventListener("start", () => {
      this.#isMovedByHand = true;
    });
    scene.addEventListener("resize", () => this.#isMovedByHand || this.aim(this.#mode, 0));
  }

  /** How far the view is turned from looking north, in radians. */
  get turning() {
    return this.#controls.getAzimuthalAngle();
  }

  /** @param {{width: number, depth: number}} size */
  frame(size) {
    const reach = Math.hypot(size.width, size.depth) + 10;
    this.#size = size;
    this.#controls.maxDistance = 8 * reach;
    Object.assign(this.#scene.camera, { near: Math.min(reach / 25, 4), far: 10 * reach });
    this.#scene.camera.updateProjectionMatrix();
    this.aim(this.#mode, 0);
  }

  /** @param {string} mode */
  aim(mode, durationMs = GLIDE_MS) {
    const { camera } = this.#scene;
    const controls = this.#controls;
    this.#mode = mode;
    this.#isMovedByHand = false;
    controls.enableRotate = mode !== "top";
    controls.enablePan = mode !== "follow";
    controls.mouseButtons.LEFT = mode === "top" ? THREE.MOUSE.PAN : THREE.MOUSE.ROTATE;
    controls.touches.ONE = mode === "top" ? THREE.TOUCH.PAN : THREE.TOUCH.ROTATE;
    const middle = new THREE.Vector3(this.#size.width / 2, 0, this.#size.depth / 2);
    const target = mode === "follow" ? this.#subject : middle;
    const to = new THREE.Spherical(FOLLOWING_DISTANCE, ...ANGLES[mode]);
    if (mode !== "follow") to.radius = this.#distanceToFit(middle, to);
    const fromTarget = controls.target.clone();
    const from = new THREE.Spherical().setFromVector3(camera.position.clone().sub(fromTarget));
    this.#scene.animate(camera, durationMs, (progress) => {
      const share = THREE.MathUtils.smoothstep(progress, 0, 1);
      const [radius, phi, theta] = /** @type {const} */ (["radius", "phi", "theta"]).map((name) =>
        THREE.MathUtils.lerp(from[name], to[name], share),
      );
      controls.target.lerpVectors(fromTarget, target, share);
      camera.position.setFromSphericalCoords(radius, phi, theta).add(controls.target);
      controls.update();
    });
  }

  /**
   * @param {number[]} position of the robot to follow
   * @param {number} now
   * @param {boolean} isLast no more frames will come, so there is no time to catch up
   */
  follow(position, now, isLast) {
    const share = isLast ? 1 : 1 - Math.exp(-Math.max(now - this.#followedAt, 0) / CATCHING_UP_S);
    const shift = new THREE.Vector3().fromArray(position).sub(this.#subject).multiplyScalar(share);
    this.#followedAt = now;
    this.#subject.add(shift);
    if (this.#mode !== "follow") return;
    this.#controls.target.add(shift);
    this.#scene.camera.position.add(shift);
    this.#controls.update();
  }

  close() {
    this.#controls.dispose();
  }

  /**
   * @param {THREE.Vector3} middle
   * @param {THREE.Spherical} angles
   */
  #distanceToFit(middle, { phi, theta }) {
    const { fov, aspect } = this.#scene.camera;
    const slope = FILL * Math.tan(THREE.MathUtils.degToRad(fov / 2));
    const turn = new THREE.Euler(phi - Math.PI / 2, theta, 0, "YXZ");
    const toView = new THREE.Quaternion().setFromEuler(turn).invert();
    const distances = [-1, 1].flatMap((east) =>
      [-1, 1].map((south) => {
        const corner = new THREE.Vector3(east * (middle.x + 2), 0, south * (middle.z + 2));
        const { x, y, z } = corner.applyQuaternion(toView);
        return z + Math.max(Math.abs(x) / aspect, Math.abs(y)) / slope;
      }),
    );
    return Math.max(...distances);
  }
}
