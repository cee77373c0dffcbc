/* Sets the svg's attributes to those of a frame. */

import { assign } from "./dom.js";
import { parts } from "./parts.js";
import { isDrawnMoving } from "./recording.js";
import { DIMMED, HIDDEN, stateAt, valueAt } from "./tracks.js";

/** @import { Drive, Recording } from "./recording.js" */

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
  const pathsAt = parts.crowdPaths?.(recording);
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
      if (!isDrawnMoving(body)) continue;
      const { x, y, degrees } = recording.placement(body, frame);
      // Browsers keep transforms in single precision, which many turns would use up.
      assign(body.element, "transform", `translate(${x} ${y})rotate(${degrees % 360})`);
    }
    pathsAt?.(frame).forEach((path, index) => assign(recording.elements[index], "d", path));
    for (const drive of recording.drives) {
      if (drive.attribute[0] === "#") parts.readout?.(drive, frame);
      else assign(drive.element, drive.attribute, driveText(drive, frame));
    }
    for (const { element, timeline } of recording.toggles) show(element, stateAt(timeline, frame));
  };
}
