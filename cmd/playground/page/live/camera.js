/* Maps the world onto the stage. */

import { readPoint } from "./simulation.js";

/** @import { Exports } from "../../../npm/host/command.js" */
/** @import { Point } from "./simulation.js" */

/* Room to throw things about, beyond what the replay shows. */
const MARGIN = 1.08;

/* The share of the way to a followed body that the view goes in each picture. */
const CATCH_UP = 0.25;

const LEAST_PIXELS = 64;

export class Camera {
  /** @param {HTMLElement} stage */
  constructor(stage) {
    this.stage = stage;
    this.centre = { x: 0, y: 0 };
    /** From a followed body to the centre. */
    this.lead = { x: 0, y: 0 };
    /** CSS pixels in a metre. */
    this.scale = 1;
  }

  /** In CSS pixels. */
  get size() {
    const { clientWidth, clientHeight } = this.stage;
    return { x: Math.max(clientWidth, LEAST_PIXELS), y: Math.max(clientHeight, LEAST_PIXELS) };
  }

  /** @param {Exports} engine */
  reset(engine) {
    const followed = engine.scene_followed();
    this.centre = readPoint(engine.view_center);
    const start = engine.body_presence(followed)
      ? readPoint(engine.body_position, followed)
      : this.centre;
    this.lead = { x: this.centre.x - start.x, y: this.centre.y - start.y };
    this.update(engine);
  }

  /**
   * Fits the stage as it is now, and catches up with a body that the view follows.
   * @param {Exports} engine
   */
  update(engine) {
    const { size, centre, lead } = this;
    const view = readPoint(engine.view_size);
    this.scale = Math.min(size.x / view.x, size.y / view.y) / MARGIN;
    const followed = engine.scene_followed();
    // Following a held body would move the pointer with it, and both would run away.
    if (engine.body_presence(followed) && Number.isNaN(engine.hand_anchor(0))) {
      const { x, y } = readPoint(engine.body_position, followed);
      centre.x += (x + lead.x - centre.x) * CATCH_UP;
      centre.y += (y + lead.y - centre.y) * CATCH_UP;
    }
  }

  /**
   * @param {Point} point In the window's pixels.
   * @returns {Point}
   */
  toWorld({ x, y }) {
    const box = this.stage.getBoundingClientRect();
    return {
      x: this.centre.x + (x - box.left - box.width / 2) / this.scale,
      y: this.centre.y - (y - box.top - box.height / 2) / this.scale,
    };
  }

  /**
   * @param {Point} point In metres.
   * @returns {Point} In pixels from the stage's centre, with y down.
   */
  toStage({ x, y }) {
    return { x: (x - this.centre.x) * this.scale, y: (this.centre.y - y) * this.scale };
  }
}
