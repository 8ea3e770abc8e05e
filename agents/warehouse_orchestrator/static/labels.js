// Names over the scene. They are page text, so they stay sharp and level from any angle.

import * as THREE from "three";
import { el } from "/static/js/dom.js";

const MOST_SHOWN = 70;
const MOST_KEPT_IN_A_CRUSH = 5;
const LETTER_WIDTH = 6.2;
const LINE_HEIGHT = 17;

/**
 * @typedef {object} Label
 * @property {string} key
 * @property {string} text
 * @property {string} kind its class
 * @property {number[]} position
 * @property {number} [drop] pixels below that
 * @property {number} [within] shown only to a camera that is this near
 * @property {() => void} [onclick]
 */

export class Labels {
  layer = el("div", { className: "warehouse-labels", ariaHidden: "true" });
  /** @type {Map<string, HTMLElement>} */
  #shown = new Map();

  /**
   * A label that would cover an earlier one moves a line further off, or is left out.
   * @param {Label[]} labels
   * @param {THREE.Camera} camera
   */
  place(labels, camera) {
    const { clientWidth, clientHeight } = this.layer;
    /** @type {{left: number, top: number, half: number}[]} */
    const taken = [];
    const stale = this.#shown;
    this.#shown = new Map();
    const areFew = labels.filter((one) => one.onclick).length <= MOST_KEPT_IN_A_CRUSH;
    for (const { key, text, kind, position, drop = 0, within = Infinity, onclick } of labels) {
      const spot = new THREE.Vector3().fromArray(position);
      if (spot.distanceTo(camera.position) > within) continue;
      const { x, y, z } = spot.project(camera);
      if (Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) > 1) continue;
      const left = ((x + 1) * clientWidth) / 2;
      const wanted = ((1 - y) * clientHeight) / 2 + drop;
      const half = (text.length * LETTER_WIDTH) / 2 + 3;
      const free = [wanted, wanted + Math.sign(drop) * LINE_HEIGHT].find((top) =>
        taken.every(
          (one) =>
            Math.abs(one.left - left) >= one.half + half || Math.abs(one.top - top) >= LINE_HEIGHT,
        ),
      );
      if (free === undefined && !(onclick && areFew)) continue;
      const top = free ?? wanted;
      const label = stale.get(key) ?? this.layer.appendChild(el("span", { onclick }));
      if (label.textContent !== text) label.textContent = text;
      label.className = kind;
      label.style.transform = `translate(${left}px, ${top}px)`;
      stale.delete(key);
      this.#shown.set(key, label);
      if (taken.push({ left, top, half }) === MOST_SHOWN) break;
    }
    for (const label of stale.values()) label.remove();
  }
}
