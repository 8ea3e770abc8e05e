// The Warehouse tab. A click says what a person would say, so the transcript has every order.

import { api } from "/static/js/api.js";
import { el } from "/static/js/dom.js";
import { showNotice } from "/static/js/notice.js";
import { hasWebGl } from "/static/js/scene-support.js";
import { Board } from "./board.js";
import { controls } from "./controls.js";
import { flatView } from "./flat-view.js";
import { Player } from "./player.js";
import { nameOf } from "./timeline.js";
import { t } from "./words.js";

const CAMERAS = ["orbit", "top", "follow", "plan"];
const CAMERA_KEY = "maatu.warehouse.camera";
const ITEM_REACH = 0.8;

/** @type {import("/static/js/stage.js").Mount} */
export function mount(host, context) {
  const tab = new WarehouseTab(host, context);
  tab.update(context);
  return tab;
}

class WarehouseTab {
  /** @type {import("./timeline.js").View | null} */
  #view = null;
  /** @type {string | null} */
  #chosen = null;
  #camera = "";
  #isClosed = false;
  #say;
  #query = "";
  #player;
  #buttons;
  #hint = el("p", { className: "warehouse-hint" });
  #surface = el(
    "div",
    { className: "warehouse-surface" },
    el(
      "div",
      { className: "warehouse-compass", role: "img", ariaLabel: t("view.compass") },
      ...t("view.points")
        .split(" ")
        .map((point) => el("span", {}, point)),
    ),
    this.#hint,
  );
  #board = new Board(
    (robot) => this.#choose(robot),
    (path) =>
      api(`/v1/warehouse/${path}?${this.#query}`, "POST").then(
        (state) => this.#load(state),
        (error) => showNotice(error.message),
      ),
  );
  /** @type {import("./timeline.js").Clicks} */
  #clicks = { robot: (robot) => this.#choose(robot), floor: (x, z) => this.#send(x, z) };

  /**
   * @param {HTMLElement} host
   * @param {import("/static/js/stage.js").Context} context
   */
  constructor(host, { say: sayIn, sessionId }) {
    const say = (/** @type {string} */ words) => sayIn(words, t("language"));
    this.#say = say;
    this.#query = String(new URLSearchParams(sessionId ? { session_id: sessionId } : {}));
    this.#buttons = CAMERAS.map((value) => {
      const disabled = value !== "plan" && !hasWebGl();
      const onclick = () => {
        localStorage.setItem(CAMERA_KEY, value);
        this.#look(value);
      };
      return el("button", { value, disabled, onclick }, t(`camera.${value}`));
    });
    const cameras = el("div", { role: "group", ariaLabel: t("camera.label") }, ...this.#buttons);
    const { buttons, picks } = controls(this.#query, say, (state) => this.#load(state));
    const bar = el("div", { className: "warehouse-bar" }, cameras, buttons);
    host.append(
      el("div", { className: "warehouse" }, bar, this.#surface, this.#board.element, picks),
    );
    this.#player = new Player(host, (moment) => {
      this.#view?.show(moment, this.#chosen);
      this.#board.show(moment, this.#chosen);
    });
    const saved = localStorage.getItem(CAMERA_KEY) ?? "";
    this.#look(!hasWebGl() ? "plan" : CAMERAS.includes(saved) ? saved : "orbit");
  }

  /** @param {import("/static/js/stage.js").Context} context */
  update({ state }) {
    if (state) return this.#load(state);
    // The first state of a conversation in which nobody has spoken of the warehouse.
    api(`/v1/warehouse/state?${this.#query}`).then(
      (first) => this.#player.state ?? this.#load(first),
      (error) => showNotice(error.message),
    );
  }

  close() {
    this.#isClosed = true;
    this.#player.close();
    this.#view?.close();
  }

  /** @param {import("./timeline.js").State | null} state */
  #load(state) {
    if (!state || this.#isClosed) return;
    this.#player.state = state;
    this.#view?.load(state);
    this.#board.load(state);
    this.#refresh();
  }

  #refresh() {
    const name = this.#chosenName();
    this.#hint.textContent = name ? t("view.aim", { robot: name }) : t("view.choose");
    this.#surface.classList.toggle("aiming", Boolean(name));
    this.#player.refresh();
  }

  #chosenName() {
    const robots = this.#player.state?.robots ?? [];
    const robot = robots.find((one) => one.id === this.#chosen);
    const name = robot && nameOf(robot, robots);
    return name === robot?.id ? name : t(`in_sentence.${robot?.type}`);
  }

  /** @param {string} robot */
  #choose(robot) {
    this.#chosen = robot === this.#chosen ? null : robot;
    this.#refresh();
  }

  /**
   * @param {number} x
   * @param {number} z
   */
  #send(x, z) {
    const [state, name] = [this.#player.state, this.#chosenName()];
    if (!state || !name) return;
    const [column, row] = [x, z].map((value) => Math.round(value));
    const { width, depth } = state.warehouse;
    if (column < 0 || row < 0 || column > width || row > depth) return;
    const isRover = state.robots.some(({ id, type }) => id === this.#chosen && type === "ugv");
    const item = state.items.find(
      ({ position, stack_id, held_by }) =>
        !stack_id && !held_by && Math.hypot(position[0] - x, position[2] - z) < ITEM_REACH,
    );
    this.#say(
      isRover && item
        ? t("say.pick_up", { robot: name, item: item.id })
        : t("say.send", { robot: name, x: String(column), z: String(row) }),
    );
  }

  /** @param {string} camera */
  async #look(camera) {
    this.#camera = camera;
    for (const button of this.#buttons) button.ariaPressed = String(button.value === camera);
    try {
      const solid = camera === "plan" ? null : await import("./solid-view.js");
      if (this.#isClosed || this.#camera !== camera) return;
      if (!solid || !this.#view?.aim) {
        this.#view?.close();
        this.#view = null;
        this.#view = solid
          ? solid.solidView(this.#surface, this.#clicks, () => this.#look("plan"))
          : flatView(this.#surface, this.#clicks);
        this.#load(this.#player.state);
      }
      this.#view.aim?.(camera);
    } catch (error) {
      if (camera === "plan") throw error;
      showNotice(t("view.failed"));
      await this.#look("plan");
    }
  }
}
