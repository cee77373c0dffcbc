/* Paints the bodies and their trails. */

import { readPoint } from "./engine.js";
import { FULL_TURN } from "./pen.js";

/** @import { Engine, Point } from "./engine.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Simulation } from "./simulation.js" */

export const Presence = { absent: 0, fixed: 1, awake: 2, asleep: 3 };
const Shape = { circle: 0, capsule: 1, polygon: 2, polyline: 3 };
const Color = { fill: 0, outline: 2, trail: 4 };

const SLEEPER_OPACITY = 0.5;
const TRAIL_OPACITY = 0.55;
const LONGEST_TRAIL_SECONDS = 10;

/**
 * @param {Engine} engine
 * @param {number} body
 * @param {number} shape
 */
function traceShape(engine, body, shape) {
  const kind = engine.shape_kind(body, shape);
  const radius = engine.shape_radius(body, shape);
  const points = Array.from({ length: engine.shape_point_count(body, shape) }, (_, point) =>
    readPoint(engine.shape_point, body, shape, point),
  );
  const [start, end] = points;
  const path = new Path2D();
  if (kind === Shape.circle) {
    path.arc(start.x, start.y, radius, 0, FULL_TURN);
    if (engine.body_presence(body) !== Presence.fixed) path.lineTo(start.x, start.y);
  } else if (kind === Shape.capsule) {
    const across = Math.atan2(end.y - start.y, end.x - start.x) + Math.PI / 2;
    path.arc(start.x, start.y, radius, across, across + Math.PI);
    path.arc(end.x, end.y, radius, across + Math.PI, across);
  } else {
    for (const { x, y } of points) path.lineTo(x, y);
  }
  if (kind !== Shape.polyline) path.closePath();
  return { path, kind, reach: Math.max(...points.map(({ x, y }) => Math.hypot(x, y))) };
}

export class BodyPainter {
  /** @param {Simulation} simulation */
  constructor({ engine }) {
    this.engine = engine;
    /** @type {Map<number, (Point & {time: number})[]>} */
    this.trails = new Map();
  }

  /**
   * @param {Pen} pen
   * @param {number} body
   * @param {number} use One of Color.
   */
  colorOf(pen, body, use) {
    const rgba = this.engine.body_color(body, use + Number(pen.dark)) >>> 0;
    return `#${rgba.toString(16).padStart(8, "0")}`;
  }

  /**
   * @param {Pen} pen
   * @param {number} body
   */
  paintTrail(pen, body) {
    const { engine } = this;
    const time = engine.scene_time();
    const since = time - Math.min(engine.body_trail(body), LONGEST_TRAIL_SECONDS);
    const trail = (this.trails.get(body) ?? []).filter((past) => past.time > since);
    if (trail.at(-1)?.time !== time) trail.push({ ...readPoint(engine.body_position, body), time });
    this.trails.set(body, trail);
    pen.context.globalAlpha = TRAIL_OPACITY;
    pen.line(trail, this.colorOf(pen, body, Color.trail), 1.5);
    pen.context.globalAlpha = 1;
  }

  /**
   * @param {Pen} pen
   * @param {number} body
   * @param {boolean} dimmed
   */
  paintBody(pen, body, dimmed) {
    const { engine } = this;
    const { context } = pen;
    const { x, y } = readPoint(engine.body_position, body);
    const fixed = engine.body_presence(body) === Presence.fixed;
    context.save();
    context.translate(x, y);
    context.rotate(engine.body_angle(body));
    context.globalAlpha = dimmed ? SLEEPER_OPACITY : 1;
    for (let shape = 0; shape < engine.shape_count(body); shape++) {
      const { path, kind, reach } = traceShape(engine, body, shape);
      const solid = kind !== Shape.polyline;
      if (solid) pen.fill(path, this.colorOf(pen, body, Color.fill));
      if (fixed && kind === Shape.polygon) pen.hatch(path, reach);
      pen.stroke(path, this.colorOf(pen, body, Color.outline), solid ? 1.25 : 2.5);
    }
    context.restore();
  }

  /**
   * Returns how many dynamic bodies are awake, and how many asleep.
   * @param {Pen} pen
   * @param {boolean} dimSleepers
   */
  paint(pen, dimSleepers) {
    const { engine } = this;
    const census = { awake: 0, asleep: 0 };
    for (let body = 0; body < engine.body_count(); body++) {
      const presence = engine.body_presence(body);
      if (presence === Presence.absent) continue;
      census.awake += Number(presence === Presence.awake);
      census.asleep += Number(presence === Presence.asleep);
      if (engine.body_trail(body)) this.paintTrail(pen, body);
      this.paintBody(pen, body, dimSleepers && presence === Presence.asleep);
    }
    return census;
  }
}
