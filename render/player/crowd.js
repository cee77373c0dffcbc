/* Draws thousands of bodies as one path a colour, which browsers paint far faster than elements. */

import { RADIANS_A_DEGREE } from "./recording.js";
import { DIMMED, HIDDEN, stateAt } from "./tracks.js";

/** @import { Placement, Recording } from "./recording.js" */

const STEPS_A_PIXEL = 100;

/**
 * Whole numbers print several times faster than fractions, so the point goes in an exponent.
 * @param {number} x
 * @param {number} y
 */
function pair(x, y) {
  return `${Math.round(x * STEPS_A_PIXEL)}e-2 ${Math.round(y * STEPS_A_PIXEL)}e-2 `;
}

/**
 * A capsule, or a circle when its ends are one point.
 * @param {{x: number, y: number}} start
 * @param {{x: number, y: number}} end
 * @param {number} radius
 */
function roundOutline(start, end, radius) {
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const sideX = length ? (radius * (end.y - start.y)) / length : radius;
  const sideY = length ? (radius * (start.x - end.x)) / length : 0;
  // A radius that is too small grows to fit, which gives an exact half circle despite rounding.
  const half = "a.001.001 0 0 1 ";
  const along = length ? "l" + pair(end.x - start.x, end.y - start.y) : "";
  const back = length ? "l" + pair(start.x - end.x, start.y - end.y) : "";
  const first = half + pair(-2 * sideX, -2 * sideY);
  const second = half + pair(2 * sideX, 2 * sideY);
  return `M${pair(start.x + sideX, start.y + sideY)}${along}${first}${back}${second}Z`;
}

/**
 * Path data for one part of a body.
 * @param {number[]} part
 * @param {Placement} placement
 */
export function outline(part, { x, y, degrees }) {
  const cos = Math.cos(degrees * RADIANS_A_DEGREE);
  const sin = Math.sin(degrees * RADIANS_A_DEGREE);
  const points = [];
  for (let index = 2; index < part.length; index += 2) {
    points.push({
      x: x + part[index] * cos - part[index + 1] * sin,
      y: y + part[index] * sin + part[index + 1] * cos,
    });
  }
  if (part[1]) return roundOutline(points[0], points[points.length - 1], part[1]);
  let path = "M";
  for (const point of points) path += pair(point.x, point.y);
  return points.length > 2 ? path + "Z" : path;
}

/**
 * Returns a function that gives each of the crowd's paths, by element, at a frame.
 * @param {Recording} recording
 */
export function crowdPaths(recording) {
  const members = recording.bodies.filter((body) => !body.element && body.form.parts);
  const parts = recording.data.forms.flatMap((form) => form.parts ?? []);
  const indices = [...new Set(parts.flatMap((part) => [part[0], part[0] + 1]))];
  return (/** @type {number} */ frame) => {
    /** @type {string[]} */
    const paths = [];
    for (const index of indices) paths[index] = "";
    for (const body of members) {
      const state = stateAt(body.timeline, frame);
      if (state === HIDDEN) continue;
      const placement = recording.placement(body, frame);
      for (const part of body.form.parts ?? []) {
        paths[part[0] + Number(state === DIMMED)] += outline(part, placement);
      }
    }
    return paths;
  };
}
