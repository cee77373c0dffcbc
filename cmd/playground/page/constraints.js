/* Paints what is between bodies: joints, contacts, and the visitor's hold. */

import { readPoint } from "./engine.js";

/** @import { Engine, Point } from "./engine.js" */
/** @import { Pen } from "./pen.js" */

/* The values of mp_joint_type that are drawn. */
const Joint = { hinge: 0, rod: 2, rope: 3, spring: 4, wheel: 8, pulley: 9 };

const SPRING_BENDS = 16;
const SPRING_PIXELS = 7;
const NORMAL_PIXELS = 9;

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} amplitude
 */
function zigzag(from, to, amplitude) {
  const along = { x: to.x - from.x, y: to.y - from.y };
  const sideways = amplitude / (Math.hypot(along.x, along.y) || 1);
  return Array.from({ length: SPRING_BENDS + 1 }, (_, bend) => {
    const straight = bend < 2 || bend > SPRING_BENDS - 2;
    const side = straight ? 0 : sideways * (-1) ** bend;
    const share = bend / SPRING_BENDS;
    return {
      x: from.x + along.x * share - along.y * side,
      y: from.y + along.y * share + along.x * side,
    };
  });
}

/**
 * The line that a joint is drawn as; empty for one that has none.
 * @param {Pen} pen
 * @param {number} type
 * @param {Point[]} points
 */
function cordOf(pen, type, [a, b, overA, overB]) {
  if (type === Joint.rod || type === Joint.rope) return [a, b];
  if (type === Joint.spring) return zigzag(a, b, SPRING_PIXELS * pen.pixel);
  return type === Joint.pulley ? [a, overA, overB, b] : [];
}

/** @param {Engine} engine */
function readJoints(engine) {
  return Array.from({ length: engine.joint_count() }, (_, joint) => ({
    type: engine.joint_type(joint),
    points: [0, 1, 2, 3].map((point) => readPoint(engine.joint_point, joint, point)),
  }));
}

/**
 * Rods, ropes and springs, which go behind the bodies.
 * @param {Pen} pen
 * @param {Engine} engine
 */
export function paintCords(pen, engine) {
  for (const { type, points } of readJoints(engine)) {
    pen.line(cordOf(pen, type, points), pen.colors.muted, 1.5);
  }
}

/**
 * @param {Pen} pen
 * @param {Engine} engine
 */
export function paintPins(pen, engine) {
  for (const { type, points } of readJoints(engine)) {
    const [a, b, overA, overB] = points;
    const pins = {
      [Joint.hinge]: [b],
      [Joint.wheel]: [b],
      [Joint.rod]: [a],
      [Joint.rope]: [a],
      [Joint.spring]: [a],
      [Joint.pulley]: [overA, overB],
    };
    for (const pin of pins[type] ?? []) pen.dot(pin, pen.colors.paper, 2, pen.colors.ink);
  }
}

/**
 * @param {Pen} pen
 * @param {Engine} engine
 * @param {number} count As contact_gather gave it.
 */
export function paintContacts(pen, engine, count) {
  const length = NORMAL_PIXELS * pen.pixel;
  for (let contact = 0; contact < count; contact++) {
    const point = readPoint(engine.contact_point, contact);
    const normal = readPoint(engine.contact_normal, contact);
    const tip = { x: point.x + normal.x * length, y: point.y + normal.y * length };
    pen.line([point, tip], pen.colors.contact, 1.5);
    pen.dot(point, pen.colors.contact, 2.5, pen.colors.paper);
  }
}

/**
 * @param {Pen} pen
 * @param {Engine} engine
 * @param {Point} pointer
 */
export function paintHold(pen, engine, pointer) {
  const anchor = readPoint(engine.hand_anchor);
  if (Number.isNaN(anchor.x)) return;
  pen.line([anchor, pointer], pen.colors.ink, 1.5);
  pen.dot(anchor, pen.colors.ink, 3.5, pen.colors.paper);
}
