/* Writes a live number from its code. render/protocol.md has the code. */

import { parts } from "./parts.js";
import { valueAt } from "./tracks.js";

/** @import { Drive } from "./recording.js" */

const NO_NUMBER = 1e6;

/**
 * @param {number} code
 * @param {boolean} isCount
 */
function wordsOf(code, isCount) {
  if (code === 0 || code === NO_NUMBER) return code ? "–" : "0";
  const exponent = Math.floor((Math.abs(code) - 1) / 900) - 99;
  const figures = (((Math.abs(code) - 1) % 900) + 100) / 100;
  const sign = code < 0 ? "−" : "";
  if (exponent >= -3 && exponent <= 4) {
    return sign + (figures * 10 ** exponent).toFixed(isCount ? 0 : Math.max(2 - exponent, 0));
  }
  const power = [...String(exponent)].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)] ?? "⁻");
  return `${sign}${figures.toFixed(2)}×10${power.join("")}`;
}

/**
 * @param {Drive} drive
 * @param {number} frame
 */
export function readout({ element, attribute, tracks, units }, frame) {
  const code = Math.round(valueAt(tracks[0], Math.floor(frame)) * units[0]);
  const words = wordsOf(code, attribute === "#count");
  if (element.textContent !== words) element.textContent = words;
}

parts.readout = readout;
