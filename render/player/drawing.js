/* Sets the svg's attributes to those of a frame. */

import { crowdPaths } from "./crowd.js";
import { DIMMED, HIDDEN, stateAt, valueAt } from "./tracks.js";

/** @import { Drive, Recording } from "./recording.js" */

/**
 * Leaves alone what has not changed, so that the browser does not paint it again.
 * @param {Element} element
 * @param {string} name
 * @param {string | null} value
 */
function assign(element, name, value) {
  if (element.getAttribute(name) === value) return;
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

/**
 * @param {Drive} drive
 * @param {number} frame
 */
function driveText({ pieces, units, tracks }, frame) {
  return tracks.reduce(
    (text, track, index) => text + valueAt(track, frame) * units[index] + pieces[index + 1],
    pieces[0],
  );
}

/**
 * Returns a function that draws any frame, whole or fractional.
 * @param {Recording} recording
 */
export function createDrawing(recording) {
  const pathsAt = crowdPaths(recording);
  const dim = String(recording.data.dim);

  /**
   * @param {Element} element
   * @param {number} state
   */
  function show(element, state) {
    assign(element, "display", state === HIDDEN ? "none" : null);
    assign(element, "opacity", state === DIMMED ? dim : null);
  }

  return (/** @type {number} */ frame) => {
    for (const body of recording.bodies) {
      if (!body.element) continue;
      show(body.element, stateAt(body.timeline, frame));
      if (body.x.frames.length + body.y.frames.length + body.turn.frames.length === 3) continue;
      const { x, y, degrees } = recording.placement(body, frame);
      // Browsers keep transforms in single precision, which many turns would use up.
      assign(body.element, "transform", `translate(${x} ${y})rotate(${degrees % 360})`);
    }
    pathsAt(frame).forEach((path, index) => assign(recording.elements[index], "d", path));
    for (const drive of recording.drives) {
      assign(drive.element, drive.attribute, driveText(drive, frame));
    }
    for (const { element, timeline } of recording.toggles) show(element, stateAt(timeline, frame));
  };
}
