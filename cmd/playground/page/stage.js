/* The canvas: one scene running on it, and the pointer that holds and drops bodies. */

import { BodyPainter } from "./bodies.js";
import { Camera } from "./camera.js";
import { paintContacts, paintCords, paintHold, paintPins } from "./constraints.js";
import { Pen } from "./pen.js";

/** @import { Simulation } from "./simulation.js" */

/* How far from a body, in pixels, a press still takes hold of it. */
const MOUSE_REACH = 6;
const FINGER_REACH = 16;

/* Bodies dropped by a button start apart, or they would stack in one column. */
const SCATTER_DROP_SIZES = 4;

export class Stage {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Simulation} simulation
   */
  constructor(canvas, simulation) {
    this.canvas = canvas;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.simulation = simulation;
    this.camera = new Camera(canvas, simulation);
    this.bodies = new BodyPainter(simulation);
    this.pointer = { x: 0, y: 0 };
    this.camera.update();
  }

  /**
   * Returns whether a body is now held.
   * @param {PointerEvent} event
   */
  grab(event) {
    const pixels = event.pointerType === "mouse" ? MOUSE_REACH : FINGER_REACH;
    this.move(event);
    const { x, y } = this.pointer;
    return Boolean(this.simulation.engine.hand_grab(x, y, pixels / this.camera.scale));
  }

  /** @param {PointerEvent} event */
  move(event) {
    this.pointer = this.camera.toWorld(event);
    this.simulation.engine.hand_move(this.pointer.x, this.pointer.y);
  }

  /** @param {boolean} round */
  dropFromTop(round) {
    const { camera, simulation } = this;
    simulation.drop(round, {
      x: camera.centre.x + (Math.random() - 0.5) * SCATTER_DROP_SIZES * simulation.dropSize,
      y: camera.centre.y + this.canvas.clientHeight / 2 / camera.scale - simulation.dropSize,
    });
  }

  /**
   * Returns the counts of what it painted.
   * @param {{contacts: boolean, sleepers: boolean}} show
   */
  paint(show) {
    const { engine } = this.simulation;
    this.camera.update();
    this.camera.begin(this.context);
    const pen = new Pen(this.context, this.camera.scale);
    const contacts = engine.contact_gather();
    paintCords(pen, engine);
    const census = this.bodies.paint(pen, show.sleepers);
    paintPins(pen, engine);
    if (show.contacts) paintContacts(pen, engine, contacts);
    paintHold(pen, engine, this.pointer);
    return { ...census, contacts };
  }
}
