/* Maps the world onto the canvas. */

import { readPoint } from "./engine.js";

/** @import { Point } from "./engine.js" */
/** @import { Simulation } from "./simulation.js" */

/* Room to throw things about, beyond what the replay shows. */
const MARGIN = 1.12;

/* The share of the way to a followed body that the view goes in each picture. */
const CATCH_UP = 0.25;

export class Camera {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Simulation} simulation
   */
  constructor(canvas, simulation) {
    this.canvas = canvas;
    this.engine = simulation.engine;
    this.view = simulation.entry.view;
    this.centre = { x: this.view.x, y: this.view.y };
    /** CSS pixels in a metre. */
    this.scale = 1;
  }

  /** Fits the canvas as it is now, and catches up with a body that the view follows. */
  update() {
    const { canvas, engine, view, centre } = this;
    const fit = Math.min(canvas.clientWidth / view.width, canvas.clientHeight / view.height);
    this.scale = fit / MARGIN;
    const followed = engine.scene_followed();
    // Following a held body would move the pointer with it, and both would run away.
    if (engine.body_presence(followed) && Number.isNaN(engine.hand_anchor(0))) {
      const { x, y } = readPoint(engine.body_position, followed);
      centre.x += (x - centre.x) * CATCH_UP;
      centre.y += (y - centre.y) * CATCH_UP;
    }
  }

  /**
   * Sizes and clears the canvas, and makes its units metres with y up.
   * @param {CanvasRenderingContext2D} context
   */
  begin(context) {
    const { canvas, centre } = this;
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    const height = Math.round(canvas.clientHeight * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const scale = this.scale * devicePixelRatio;
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    context.setTransform(scale, 0, 0, -scale, width / 2, height / 2);
    context.translate(-centre.x, -centre.y);
  }

  /**
   * @param {Point} point In the window's pixels.
   * @returns {Point}
   */
  toWorld({ x, y }) {
    const box = this.canvas.getBoundingClientRect();
    return {
      x: this.centre.x + (x - box.left - box.width / 2) / this.scale,
      y: this.centre.y - (y - box.top - box.height / 2) / this.scale,
    };
  }
}
