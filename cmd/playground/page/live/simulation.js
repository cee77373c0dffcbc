/* One scene in an instance of the module, kept in step with the clock. The exports are defined in
 * cmd/wasm/live/. */

import { instantiate } from "../../../npm/host/command.js";
import { MemoryFile, memorySystem } from "../../../npm/host/memory.js";
import { showProgress } from "../panel.js";
import { solve } from "../tasks.js";

/** @import { Exports } from "../../../npm/host/command.js" */
/** @import { Task } from "../tasks.js" */

/** @typedef {{x: number, y: number}} Point */

export const FRAME_SECONDS = 1 / 60;

/* What scene_step and scene_draw give, and body_presence. */
export const [FAILED, FRAME_DONE] = [0, 1];
export const [AWAKE, ASLEEP] = [2, 3];

/* A machine that cannot keep up shows slow motion, and stays responsive. */
const WORK_MILLISECONDS = 12;
const LONGEST_ADVANCE_SECONDS = 0.05;

/* After this the view is settled on as much of the run as has been seen. */
const REHEARSAL_MILLISECONDS = 4000;
const SLICE_MILLISECONDS = 50;

/* Browsers blur their clocks, so the cost of a frame is an average over this many. */
const AVERAGED_FRAMES = 15;

/**
 * Calls an export whose last argument is an axis, once for each.
 * @param {Exports[string]} read
 * @param {number[]} leading
 * @returns {Point}
 */
export function readPoint(read, ...leading) {
  return { x: read(...leading, 0), y: read(...leading, 1) };
}

export class Simulation {
  /**
   * @param {WebAssembly.Module} module
   * @param {Task} task
   */
  static async create(module, task) {
    const system = memorySystem(new Map());
    system.streams[0] = new MemoryFile(task.content);
    return new Simulation(module, task, await instantiate(module, system), system.streams);
  }

  /**
   * @param {WebAssembly.Module} module
   * @param {Task} task
   * @param {Exports} engine
   * @param {MemoryFile[]} streams
   */
  constructor(module, task, engine, [, pictures, messages]) {
    this.engine = engine;
    this.solve = (/** @type {AbortSignal} */ signal) => solve(module, task, signal);
    this.takePictures = () => pictures.takeText();
    this.takeMessages = () => messages.takeText();
    this.sound = false;
    this.owedFrames = 0;
    this.timed = { frames: 0, milliseconds: 0 };
    this.frameMilliseconds = 0;
  }

  /**
   * Loads, solves, rehearses and starts the scene. Returns whether it could.
   * @param {Point} size Of the picture, in pixels.
   * @param {AbortSignal} signal
   */
  async prepare(size, signal) {
    const { engine } = this;
    if (!engine.scene_read()) return false;
    if (engine.solve_count() > 0) {
      const values = await this.solve(signal);
      this.takeMessages();
      if (!values || !engine.solve_pin(...values)) return false;
    }
    for (let done = 0, spent = 0; done < 1 && spent < REHEARSAL_MILLISECONDS;) {
      signal.throwIfAborted();
      const started = performance.now();
      while (done < 1 && performance.now() - started < SLICE_MILLISECONDS) {
        done = engine.rehearsal_step(size.x, size.y);
      }
      spent += performance.now() - started;
      showProgress("finding the view", Math.max(done, spent / REHEARSAL_MILLISECONDS));
      await new Promise((resolve) => setTimeout(resolve));
    }
    return Boolean(engine.rehearsal_end()) && this.restart();
  }

  restart() {
    this.owedFrames = 0;
    return (this.sound = Boolean(this.engine.scene_start()));
  }

  /** The numbers of the bodies. */
  get bodies() {
    return [...Array(this.engine.body_count()).keys()];
  }

  /**
   * @param {number} seconds
   * @param {number} [budget] Milliseconds after which to give up the rest.
   */
  advance(seconds, budget = WORK_MILLISECONDS) {
    const started = performance.now();
    // Rounding keeps a display at 60 Hz to one frame each time, though its clock jitters.
    this.owedFrames += Math.min(seconds, LONGEST_ADVANCE_SECONDS) / FRAME_SECONDS;
    while (this.sound && Math.round(this.owedFrames) >= 1) {
      const progress = this.engine.scene_step();
      const spent = performance.now() - started;
      this.sound = progress !== FAILED;
      if (progress === FRAME_DONE) {
        this.timed.frames++;
        this.owedFrames = spent < budget ? this.owedFrames - 1 : 0;
      } else if (spent > budget + SLICE_MILLISECONDS) {
        this.owedFrames = 1;
        break;
      }
    }
    this.timed.milliseconds += performance.now() - started;
    if (this.timed.frames >= (this.frameMilliseconds ? AVERAGED_FRAMES : 1)) {
      this.frameMilliseconds = this.timed.milliseconds / this.timed.frames;
      this.timed = { frames: 0, milliseconds: 0 };
    }
  }
}
