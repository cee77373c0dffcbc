/* One figure's data, decoded: what moves, and where each body is at a frame. */

import { clamp, KeyReader, valueAt } from "./tracks.js";

/** @import { Keys } from "./tracks.js" */

/**
 * The figure's JSON. render/protocol.md explains each field.
 * @typedef {object} Data
 * @property {number} frames
 * @property {number} fps
 * @property {number} speed
 * @property {boolean} loop
 * @property {boolean} autoplay
 * @property {boolean} controls
 * @property {number} scale
 * @property {[number, number]} origin
 * @property {number} unit
 * @property {number} zoom
 * @property {number} dim
 * @property {(string | [string, number])[]} names
 * @property {Costume[]} forms
 * @property {[number, string, string, ...number[]][]} drives
 * @property {number[]} toggles
 * @property {string} keys
 * @property {[number, string][]} runs
 * @property {[string, number, number, number]} [clock]
 * @property {string[][]} [sliders]
 * @property {Partial<Data>[]} [settings]
 * @property {number} [setting]
 * @property {number} [start]
 */

/**
 * @typedef {{turn: number, reach: number, parts?: number[][]}} Costume
 * @typedef {{x: number, y: number, degrees: number}} Placement In stage pixels, clockwise.
 * @typedef {{element: Element, attribute: string, pieces: string[], units: number[],
 *   tracks: Keys[]}} Drive
 * @typedef {{name: string, element?: Element, costume: Costume, timeline: Keys, x: Keys, y: Keys,
 *   turn: Keys, run?: string, speed?: {exponent: number, track: Keys}}} Body
 */

export const RADIANS_A_DEGREE = Math.PI / 180;

/** @param {string | [string, number]} entry */
function expandName(entry) {
  if (typeof entry === "string") return entry;
  return Array.from({ length: entry[1] }, (_, index) => `${entry[0]}[${index}]`);
}

export class Recording {
  /**
   * @param {SVGSVGElement} svg
   * @param {Data} data
   */
  constructor(svg, data) {
    const reader = new KeyReader(data.keys, data.start);
    this.svg = svg;
    this.data = data;
    /** @type {Element[]} */
    this.elements = [];
    for (const element of svg.querySelectorAll("[data-i]")) {
      this.elements[Number(element.getAttribute("data-i"))] = element;
    }
    /** @type {Body[]} */
    this.bodies = data.names.flatMap(expandName).map((name) => ({
      name,
      element: this.elements[reader.number() - 1],
      costume: data.forms[reader.number()],
      timeline: reader.timeline(),
      x: reader.track(),
      y: reader.track(),
      turn: reader.track(),
    }));
    const runs = data.runs.flatMap(([count, name]) => Array(count).fill(name));
    runs.forEach((name, index) => (this.bodies[index].run = name));
    /** @type {Drive[]} */
    this.drives = data.drives.map(([index, attribute, pattern, ...units]) => ({
      element: this.elements[index],
      attribute,
      pieces: pattern.split("$"),
      units,
      tracks: units.map(() => reader.track()),
    }));
    this.toggles = data.toggles.map((index) => ({
      element: this.elements[index],
      timeline: reader.timeline(),
    }));
    for (let left = reader.number(); left > 0; left--) {
      this.bodies[reader.number()].speed = { exponent: reader.signed(), track: reader.track() };
    }
  }

  /**
   * @param {Body} body
   * @param {number} frame
   * @returns {Placement}
   */
  placement(body, frame) {
    return {
      x: valueAt(body.x, frame) * this.data.unit,
      y: valueAt(body.y, frame) * this.data.unit,
      degrees: valueAt(body.turn, frame) * body.costume.turn,
    };
  }

  /**
   * In metres and radians.
   * @param {Body} body
   * @param {number} frame
   */
  pose(body, frame) {
    const { origin, scale } = this.data;
    const { x, y, degrees } = this.placement(body, frame);
    return {
      x: origin[0] + x / scale,
      y: origin[1] - y / scale,
      angle_rad: 0 - degrees * RADIANS_A_DEGREE,
    };
  }

  /**
   * In metres a second, from the drawn motion on whichever side of the frame is free of impacts.
   * @param {Body} body
   * @param {number} frame
   */
  drawnSpeed(body, frame) {
    const { frames, values } = body.timeline;
    const last = values.at(-1) ? this.data.frames : frames[frames.length - 1] - 1;
    const at = (/** @type {number} */ by) => this.pose(body, clamp(frame + by, frames[0], last));
    const [before, after] = [-1, 1].map((side) => {
      const [here, near, far] = [at(0), at(side), at(2 * side)];
      const exists = frame + side >= frames[0] && frame + side <= last;
      return {
        speed:
          Math.hypot(near.x - here.x, near.y - here.y) * (this.data.clock?.[2] ?? this.data.fps),
        bend: exists
          ? Math.hypot(far.x - 2 * near.x + here.x, far.y - 2 * near.y + here.y)
          : Infinity,
      };
    });
    return (before.bend < after.bend ? before : after).speed;
  }
}

/** @param {Body} body */
export function isDrawnMoving({ x, y, turn }) {
  return x.frames.length + y.frames.length + turn.frames.length > 3;
}
