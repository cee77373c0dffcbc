/* The clock: which frame is showing, and how it advances. */

import { clamp } from "./tracks.js";

/** @import { Data } from "./recording.js" */

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];
const HOLD_SECONDS = 0.8;

/* After a stall or a hidden tab the replay goes on from where it was, rather than leaping. */
const LONGEST_TICK_SECONDS = 0.25;

export class Playback {
  /** @param {Data} data */
  constructor({ frames, fps, speed, loop, clock }) {
    this.frames = frames;
    this.fps = fps;
    /** The name and seconds of a unit of time, frames in a simulated second, and the first time. */
    this.clock = clock ?? /** @type {const} */ (["s", 1, fps, 0]);
    this.speed = speed;
    /** Those on offer: the usual ones and the scene's own. */
    this.speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
    this.loop = loop;
    /** The frame on show. It is fractional while playing, which keeps slow motion smooth. */
    this.position = 0;
    this.playing = false;
    this.onScreen = false;
    this.heldSeconds = 0;
    this.request = 0;
    this.lastTick = 0;
    /** @type {(() => void)[]} Called after every change. */
    this.watchers = [];
  }

  /** @param {Partial<Pick<Playback, "speed" | "loop" | "playing" | "onScreen" | "position">>} changes */
  set(changes) {
    Object.assign(this, changes);
    if (!this.playing || !this.onScreen) {
      cancelAnimationFrame(this.request);
      this.request = 0;
      this.lastTick = 0;
    } else if (!this.request) {
      this.request = requestAnimationFrame((now) => this.tick(now));
    }
    for (const watcher of this.watchers) watcher();
  }

  play() {
    if (this.position === this.frames) this.seek(0);
    this.set({ playing: this.frames > 0 });
  }

  pause() {
    this.set({ playing: false, position: Math.floor(this.position) });
  }

  toggle() {
    if (this.playing) this.pause();
    else this.play();
  }

  /** @param {number} frame */
  seek(frame) {
    this.heldSeconds = 0;
    this.set({ position: clamp(Number(frame) || 0, 0, this.frames) });
  }

  /** @param {number} count */
  step(count) {
    this.pause();
    this.seek(this.position + count);
  }

  /** @param {number} now In milliseconds. */
  tick(now) {
    const seconds = Math.min((now - (this.lastTick || now)) / 1000, LONGEST_TICK_SECONDS);
    this.lastTick = now;
    this.request = 0;
    if (this.position < this.frames) {
      this.seek(this.position + seconds * this.fps * this.speed);
    } else if (this.heldSeconds >= HOLD_SECONDS) {
      this.seek(0);
    } else {
      this.heldSeconds += seconds;
      this.set({ playing: this.loop });
    }
  }
}
