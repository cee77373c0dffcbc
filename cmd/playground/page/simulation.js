/* Keeps the module's scene in step with the clock. */

/** @import { Engine, Entry, Point } from "./engine.js" */

export const FRAME_SECONDS = 1 / 60;

/* A machine that cannot keep up shows slow motion, and stays responsive. */
const WORK_MILLISECONDS = 12;
const LONGEST_ADVANCE_SECONDS = 0.05;

/* Browsers blur their clocks, so the cost of a step is an average over this long. */
const AVERAGING_SECONDS = 0.25;

const DROPS_ACROSS_VIEW = 14;

export class Simulation {
  /**
   * @param {Engine} engine
   * @param {number} index
   * @param {Entry} entry
   */
  constructor(engine, index, entry) {
    this.engine = engine;
    this.entry = entry;
    this.sound = Boolean(engine.scene_start(index));
    this.rate = engine.scene_rate();
    this.owedSteps = 0;
    this.timed = { steps: 0, milliseconds: 0 };
    this.stepMilliseconds = 0;

    const bodies = [...Array(engine.body_count()).keys()];
    const masses = bodies.map((body) => engine.body_mass(body)).filter(Boolean);
    /** Dropped bodies weigh as much as a typical one of the scene. */
    this.dropMass = masses.sort((a, b) => a - b)[(masses.length - 1) >> 1] ?? 1;
    this.dropSize = entry.view.height / DROPS_ACROSS_VIEW;
  }

  /**
   * @param {number} seconds
   * @param {number} [budget] Milliseconds after which to give up the rest.
   */
  advance(seconds, budget = WORK_MILLISECONDS) {
    const started = performance.now();
    this.owedSteps += Math.min(seconds, LONGEST_ADVANCE_SECONDS) * this.rate;
    while (this.owedSteps >= 1 && this.sound) {
      this.sound = Boolean(this.engine.scene_step());
      this.timed.steps++;
      this.owedSteps = performance.now() - started < budget ? this.owedSteps - 1 : 0;
    }
    this.timed.milliseconds += performance.now() - started;
    const settled = this.timed.steps >= this.rate * AVERAGING_SECONDS;
    if (this.timed.steps && (settled || !this.stepMilliseconds)) {
      this.stepMilliseconds = this.timed.milliseconds / this.timed.steps;
      this.timed = { steps: 0, milliseconds: 0 };
    }
  }

  /**
   * @param {boolean} round
   * @param {Point} point
   */
  drop(round, { x, y }) {
    this.engine.hand_drop(Number(round), x, y, this.dropSize, this.dropMass);
  }
}
