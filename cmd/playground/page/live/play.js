/* Live play: ties the controls and the pointer to a simulation, and keeps its picture fresh. */

import { part } from "../panel.js";
import { Camera } from "./camera.js";
import { paint, showCaption } from "./painting.js";
import { readGravity, showGravity, showHint, showPlaying, showStatus } from "./readouts.js";
import { FRAME_SECONDS, readPoint } from "./simulation.js";

/** @import { Point, Simulation } from "./simulation.js" */

/* While it is paused, the picture is painted again only after one of these. */
const CHANGES = ["click", "input", "pointerdown", "pointerup", "resize"];

/* How far from a body, in pixels, a press still takes hold of it. */
const MOUSE_REACH = 6;
const FINGER_REACH = 16;

const DROPS_ACROSS_VIEW = 14;

/* Bodies dropped by a button start apart, or they would stack in one column. */
const SCATTER_DROP_SIZES = 4;

export class LivePlay {
  constructor() {
    /** @type {Simulation | null} */
    this.simulation = null;
    this.camera = new Camera(part("stage"));
    this.pointer = { x: 0, y: 0 };
    this.drops = { round: false, size: 1, mass: 1 };
    this.playing = false;
    this.stale = true;
    this.hasShownBodies = false;
    this.lastTick = 0;
    this.request = 0;
    this.setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches);
    this.listenToControls();
    this.listenToPointer();
    for (const change of CHANGES) addEventListener(change, () => (this.stale = true));
  }

  /** @param {Simulation} simulation */
  start(simulation) {
    const { engine, bodies } = simulation;
    const masses = bodies.map((body) => engine.body_mass(body)).filter(Boolean);
    const view = readPoint(engine.view_size);
    // Dropped bodies weigh as much as a typical one of the scene.
    this.drops.mass = masses.sort((a, b) => a - b)[(masses.length - 1) >> 1] ?? 1;
    this.drops.size = Math.min(view.x, view.y) / DROPS_ACROSS_VIEW;
    this.stop();
    Object.assign(this, { simulation, stale: true, hasShownBodies: false, lastTick: 0 });
    showGravity(readPoint(engine.scene_gravity));
    this.camera.reset(engine);
    this.tick(0);
    showCaption();
  }

  stop() {
    cancelAnimationFrame(this.request);
    this.simulation = null;
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    this.playing = playing;
    showPlaying(playing);
  }

  /** @param {Point} point */
  drop({ x, y }) {
    const { round, size, mass } = this.drops;
    this.simulation?.engine.hand_drop(Number(round), x, y, size, mass);
  }

  /** @param {boolean} round */
  dropFromTop(round) {
    const { camera, drops } = this;
    drops.round = round;
    part("ball").setAttribute("aria-current", String(round));
    part("box").setAttribute("aria-current", String(!round));
    this.drop({
      x: camera.centre.x + (Math.random() - 0.5) * SCATTER_DROP_SIZES * drops.size,
      y: camera.centre.y + camera.size.y / 2 / camera.scale - drops.size,
    });
  }

  listenToControls() {
    part("reset").onclick = () => this.simulation?.restart() && this.start(this.simulation);
    part("play").onclick = () => this.setPlaying(!this.playing);
    part("step").onclick = () => {
      this.setPlaying(false);
      this.simulation?.advance(FRAME_SECONDS, Infinity);
    };
    part("box").onclick = () => this.dropFromTop(false);
    part("ball").onclick = () => this.dropFromTop(true);
    part("gravity").oninput = part("tilt").oninput = () => {
      const { x, y } = readGravity();
      this.simulation?.engine.scene_set_gravity(x, y);
    };
  }

  listenToPointer() {
    const stage = part("stage");
    stage.onpointerdown = (event) => {
      if (!event.isPrimary || event.button !== 0) return;
      const { x, y } = (this.pointer = this.camera.toWorld(event));
      const reach =
        (event.pointerType === "mouse" ? MOUSE_REACH : FINGER_REACH) / this.camera.scale;
      if (this.simulation?.engine.hand_grab(x, y, reach)) {
        this.simulation.engine.hand_move(x, y);
        stage.setPointerCapture(event.pointerId);
        stage.classList.add("holding");
        this.setPlaying(true);
      } else {
        this.drop(this.pointer);
      }
    };
    stage.onpointermove = (event) => {
      if (!event.isPrimary) return;
      const { x, y } = (this.pointer = this.camera.toWorld(event));
      this.simulation?.engine.hand_move(x, y);
    };
    stage.onpointerup = stage.onpointercancel = (event) => {
      if (!event.isPrimary) return;
      stage.classList.remove("holding");
      this.simulation?.engine.hand_release();
    };
  }

  /** @param {Simulation} simulation */
  show(simulation) {
    const census = paint(simulation, this.camera, this.pointer);
    const haveLeft = this.hasShownBodies && census.inSight === 0;
    this.hasShownBodies ||= census.inSight > 0;
    showStatus(simulation, census);
    if (!simulation.sound) showHint("The run failed. Reset starts it again.");
    else showHint(haveLeft ? "Every body has left the picture. Reset brings them back." : "");
  }

  /** @param {number} now In milliseconds. */
  tick(now) {
    const { simulation } = this;
    if (!simulation) return;
    const before = [simulation.engine.scene_time(), simulation.sound].join();
    if (this.playing && this.lastTick) simulation.advance((now - this.lastTick) / 1000);
    this.lastTick = now;
    const hasMoved = [simulation.engine.scene_time(), simulation.sound].join() !== before;
    if (hasMoved || this.stale) this.show(simulation);
    this.stale = false;
    this.request = requestAnimationFrame((time) => this.tick(time));
  }
}
