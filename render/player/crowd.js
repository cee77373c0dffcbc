/* Draws thousands of bodies as one path a colour, which browsers paint far faster than elements. */

import { parts as player } from "./parts.js";
import { PathWriter } from "./path_writer.js";
import { RADIANS_A_DEGREE } from "./recording.js";
import { DIMMED, HIDDEN, stateAt } from "./tracks.js";

/** @import { Placement, Recording } from "./recording.js" */

/* A radius that is too small grows to fit, which gives an exact half circle despite rounding. */
const HALF_CIRCLE = "A.01.01 0 0 1";

/**
 * A capsule, or a circle when its ends are one point.
 * @param {PathWriter} path
 * @param {number[]} ends The x and y of each.
 * @param {number} radius
 */
function writeRound(path, [x0, y0, x1, y1], radius) {
  const length = Math.hypot(x1 - x0, y1 - y0);
  const sideX = length ? (radius * (y1 - y0)) / length : radius;
  const sideY = length ? (radius * (x0 - x1)) / length : 0;
  path.point("M", x1 + sideX, y1 + sideY);
  path.point(HALF_CIRCLE, x1 - sideX, y1 - sideY);
  if (length) path.point("L", x0 - sideX, y0 - sideY);
  path.point(HALF_CIRCLE, x0 + sideX, y0 + sideY);
  path.command("Z");
}

/**
 * @param {PathWriter} path
 * @param {number[]} part
 * @param {Placement} placement
 */
function writePart(path, part, { x, y, degrees }) {
  const cos = Math.cos(degrees * RADIANS_A_DEGREE);
  const sin = Math.sin(degrees * RADIANS_A_DEGREE);
  const xAt = (/** @type {number} */ index) => x + part[index] * cos - part[index + 1] * sin;
  const yAt = (/** @type {number} */ index) => y + part[index] * sin + part[index + 1] * cos;
  const [first, last, radius] = [2, part.length - 2, part[1]];
  if (radius) {
    writeRound(path, [xAt(first), yAt(first), xAt(last), yAt(last)], radius);
    return;
  }
  for (let index = first; index <= last; index += 2) {
    path.point(index === first ? "M" : "", xAt(index), yAt(index));
  }
  if (last > first + 2) path.command("Z");
}

const hitTester = document.createElement("canvas").getContext("2d");

/**
 * Whether a point of the stage lies in a body.
 * @param {number[][]} parts
 * @param {Placement} placement
 * @param {DOMPoint} point
 */
export function crowdHolds(parts, placement, point) {
  const path = new PathWriter();
  for (const part of parts) writePart(path, part, placement);
  return hitTester?.isPointInPath(new Path2D(path.take()), point.x, point.y);
}

/**
 * Returns a function that gives each of the crowd's paths, by element, at a frame.
 * @param {Recording} recording
 */
export function crowdPaths(recording) {
  const members = recording.bodies.filter((body) => !body.element && body.costume.parts);
  /** @type {PathWriter[]} */
  const paths = [];
  for (const [element] of recording.data.forms.flatMap((costume) => costume.parts ?? [])) {
    paths[element] ??= new PathWriter();
    paths[element + 1] ??= new PathWriter();
  }
  return (/** @type {number} */ frame) => {
    for (const body of members) {
      const state = stateAt(body.timeline, frame);
      if (state === HIDDEN) continue;
      const placement = recording.placement(body, frame);
      for (const part of body.costume.parts ?? []) {
        writePart(paths[part[0] + Number(state === DIMMED)], part, placement);
      }
    }
    return paths.map((path) => path.take());
  };
}

Object.assign(player, { crowdPaths, crowdHolds });
