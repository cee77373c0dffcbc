/* Shows the renderer's picture of the running scene, and marks contacts and the hold over it. */

import { byId, input, part } from "../panel.js";
import { ASLEEP, AWAKE, FAILED, FRAME_DONE, readPoint } from "./simulation.js";

/** @import { Exports } from "../../../npm/host/command.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Point, Simulation } from "./simulation.js" */

/* A contact's dot is this share of the stage's width, within these pixels, and its normal is some
 * dots long. */
const DOT_SHARE = 1 / 260;
const [LEAST_DOT, LARGEST_DOT] = [1.5, 4];
const NORMAL_DOTS = 2.5;

/* The centre of a body may be off the stage by this share of it, and the body still in sight. */
const SIGHT_MARGIN = 0.15;

/** @type {(id: string, outline: string) => void} */
const setPath = (id, outline) => byId(id, SVGPathElement).setAttribute("d", outline);

/**
 * @param {Exports} engine
 * @param {Camera} camera
 * @param {number} count
 */
function markContacts(engine, camera, count) {
  const dot = Math.min(Math.max(camera.size.x * DOT_SHARE, LEAST_DOT), LARGEST_DOT);
  const marks = Array.from({ length: count }, (_, contact) => {
    const { x, y } = camera.toStage(readPoint(engine.contact_point, contact));
    const normal = readPoint(engine.contact_normal, contact);
    const [across, down] = [normal.x * NORMAL_DOTS * dot, -normal.y * NORMAL_DOTS * dot];
    return `M${x} ${y - dot / 4}a${dot / 4} ${dot / 4} 0 1 0 .01 0M${x} ${y}l${across} ${down}`;
  });
  setPath("contact-marks", marks.join(""));
  byId("contact-marks", SVGPathElement).style.strokeWidth = `${dot / 2}`;
}

/**
 * @param {Exports} engine
 * @param {Camera} camera
 * @param {Point} pointer
 */
function markHold(engine, camera, pointer) {
  const [from, to] = [readPoint(engine.hand_anchor), pointer].map((at) => camera.toStage(at));
  setPath("hold-mark", Number.isNaN(from.x) ? "" : `M${from.x} ${from.y}L${to.x} ${to.y}`);
}

/**
 * @param {Simulation} simulation
 * @param {Camera} camera
 */
function takeCensus({ engine, bodies }, camera) {
  const { size } = camera;
  const census = { awake: 0, asleep: 0, inSight: 0, contacts: engine.contact_gather() };
  for (const body of bodies) {
    const presence = engine.body_presence(body);
    if (presence !== AWAKE && presence !== ASLEEP) continue;
    census[presence === AWAKE ? "awake" : "asleep"]++;
    const { x, y } = camera.toStage(readPoint(engine.body_position, body));
    if (Math.max(Math.abs(x) / size.x, Math.abs(y) / size.y) < 0.5 + SIGHT_MARGIN) census.inSight++;
  }
  return census;
}

/**
 * Returns the counts of what there is. Between two frames it leaves the last picture.
 * @param {Simulation} simulation
 * @param {Camera} camera
 * @param {Point} pointer
 */
export function paint(simulation, camera, pointer) {
  const { engine } = simulation;
  camera.update(engine);
  const { size, centre, scale } = camera;
  const census = takeCensus(simulation, camera);
  const dims = Number(input("sleepers").checked);
  const progress = engine.scene_draw(centre.x, centre.y, size.x / scale, size.x, size.y, dims);
  const pictures = simulation.takePictures();
  if (progress === FAILED) simulation.sound = false;
  if (progress === FRAME_DONE) {
    part("pictures").innerHTML = pictures;
    byId("marks", SVGSVGElement).setAttribute(
      "viewBox",
      `${-size.x / 2} ${-size.y / 2} ${size.x} ${size.y}`,
    );
    markContacts(engine, camera, input("contacts").checked ? census.contacts : 0);
    markHold(engine, camera, pointer);
  }
  return census;
}

/** Takes the scene's words from its picture. */
export function showCaption() {
  for (const [id, tag] of Object.entries({ title: "title", description: "desc" })) {
    part(id).textContent = part("pictures").querySelector(tag)?.textContent ?? "";
  }
  part("description").append(" Drag any body, or press on empty space to drop one.");
}
