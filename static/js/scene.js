// A three.js view that fills its host, and draws only when something has changed and can be seen.

import * as THREE from "three";
import { prefersStillness } from "./scene-support.js";

const MOST_PIXELS_PER_POINT = 2;

/**
 * @typedef {object} Animation
 * @property {number} durationMs
 * @property {(progress: number) => void} step
 * @property {number} [beganAt]
 */

/** Fires `resize` and `theme` before it redraws for them, and `lost` when WebGL fails. */
export class Scene extends EventTarget {
  world = new THREE.Scene();
  camera = new THREE.PerspectiveCamera(30, 1, 0.5, 500);
  renderer = new THREE.WebGLRenderer({ antialias: true, alpha: true });
  /** @type {Map<unknown, Animation>} */
  #animations = new Map();
  #frame = 0;
  #isInView = true;
  #closing = new AbortController();
  #observers;

  /** @param {HTMLElement} host must get its size from the layout, not from its content */
  constructor(host) {
    super();
    const canvas = this.renderer.domElement;
    canvas.className = "scene";
    Object.assign(canvas.style, { position: "absolute", inset: 0, width: "100%", height: "100%" });
    host.append(canvas);
    this.renderer.shadowMap.enabled = true;
    this.renderer.toneMapping = THREE.NeutralToneMapping;

    const sizes = new ResizeObserver(() => this.#resize(host));
    const sight = new IntersectionObserver((changes) => {
      this.#isInView = Boolean(changes.at(-1)?.isIntersecting);
      this.draw();
    });
    const themes = new MutationObserver(() => this.#announce("theme"));
    sizes.observe(host);
    sight.observe(host);
    themes.observe(document.documentElement, { attributeFilter: ["data-theme"] });
    this.#observers = [sizes, sight, themes];

    const { signal } = this.#closing;
    const systemTheme = matchMedia("(prefers-color-scheme: dark)");
    systemTheme.addEventListener("change", () => this.#announce("theme"), { signal });
    document.addEventListener("visibilitychange", () => this.draw(), { signal });
    canvas.addEventListener("webglcontextlost", () => this.#announce("lost"), { signal });
  }

  /** Asks for one frame. */
  draw() {
    if (this.#frame || !this.#isInView || document.hidden || this.#closing.signal.aborted) return;
    this.#frame = requestAnimationFrame((now) => this.#render(now));
  }

  /**
   * Calls `step` with a progress from 0 to 1 before each frame.
   * @param {unknown} subject a later animation of the same subject replaces this one
   * @param {number} durationMs
   * @param {Animation["step"]} step
   */
  animate(subject, durationMs, step) {
    this.#animations.delete(subject);
    if (durationMs && !prefersStillness() && this.#isInView && !document.hidden) {
      this.#animations.set(subject, { durationMs, step });
    } else {
      step(1);
    }
    this.draw();
  }

  /** @param {{clientX: number, clientY: number}} pointer */
  rayThrough({ clientX, clientY }) {
    const { left, top, width, height } = this.renderer.domElement.getBoundingClientRect();
    const at = new THREE.Vector2((clientX - left) / width, (top - clientY) / height);
    const caster = new THREE.Raycaster();
    caster.setFromCamera(at.multiplyScalar(2).add({ x: -1, y: 1 }), this.camera);
    return caster;
  }

  /** @param {string} variable one of the page's colours, such as `--accent` */
  colour(variable) {
    const canvas = this.renderer.domElement;
    canvas.style.color = `var(${variable})`;
    return new THREE.Color(getComputedStyle(canvas).color);
  }

  close() {
    this.#closing.abort();
    cancelAnimationFrame(this.#frame);
    for (const observer of this.#observers) observer.disconnect();
    this.renderer.dispose();
    this.renderer.forceContextLoss(); // frees all that is on the graphics card
    this.renderer.domElement.remove();
  }

  /** @param {HTMLElement} host */
  #resize({ clientWidth, clientHeight }) {
    if (!clientWidth || !clientHeight) return;
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, MOST_PIXELS_PER_POINT));
    this.renderer.setSize(clientWidth, clientHeight, false);
    this.camera.aspect = clientWidth / clientHeight;
    this.camera.updateProjectionMatrix();
    this.dispatchEvent(new Event("resize"));
    // Resizing clears the canvas, which would flash if it waited for the next frame.
    cancelAnimationFrame(this.#frame);
    this.#render(performance.now());
  }

  /** @param {string} change */
  #announce(change) {
    this.dispatchEvent(new Event(change));
    this.draw();
  }

  /** @param {number} now */
  #render(now) {
    this.#frame = 0;
    for (const [subject, animation] of this.#animations) {
      animation.beganAt ??= now;
      const progress = THREE.MathUtils.clamp(
        (now - animation.beganAt) / animation.durationMs,
        0,
        1,
      );
      if (progress === 1) this.#animations.delete(subject);
      animation.step(progress);
    }
    this.renderer.render(this.world, this.camera);
    if (this.#animations.size) this.draw();
  }
}
