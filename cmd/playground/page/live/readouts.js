/* The sliders, and the words under the picture. */

import { input, part } from "../panel.js";

/** @import { Point, Simulation } from "./simulation.js" */

const DEGREES_A_RADIAN = 180 / Math.PI;

/* The slider ends at this many times the scene's gravity, or the Earth's if it has none. */
const GRAVITY_REACH = 2.5;
const EARTH_GRAVITY = 9.81;

/** @param {number} value */
const toFigures = (value) => String(Number(value.toPrecision(3)));

/** Brings the sliders' readings up to date, and returns the gravity that they ask for. */
export function readGravity() {
  const strength = input("gravity").valueAsNumber;
  const tilt = input("tilt").valueAsNumber;
  part("gravity-reading").textContent = `${toFigures(strength)} m/s²`;
  part("tilt-reading").textContent = `${tilt}°`;
  for (const slider of [input("gravity"), input("tilt")]) {
    const [min, max] = [Number(slider.min), Number(slider.max)];
    slider.style.setProperty("--mp-done", `${(100 * (slider.valueAsNumber - min)) / (max - min)}%`);
  }
  const radians = tilt / DEGREES_A_RADIAN;
  return { x: strength * Math.sin(radians), y: -strength * Math.cos(radians) };
}

/** @param {Point} gravity */
export function showGravity({ x, y }) {
  const strength = Math.hypot(x, y);
  input("gravity").max = String(GRAVITY_REACH * (strength || EARTH_GRAVITY));
  input("gravity").valueAsNumber = strength;
  input("tilt").valueAsNumber = strength ? Math.atan2(x, -y) * DEGREES_A_RADIAN : 0;
  readGravity();
}

/** @param {boolean} playing */
export function showPlaying(playing) {
  const button = part("play");
  button.classList.toggle("mp-pause", playing);
  button.title = playing ? "Pause" : "Play";
  button.setAttribute("aria-label", button.title);
}

/**
 * @param {Simulation} simulation
 * @param {{awake: number, asleep: number, contacts: number}} counts
 */
export function showStatus({ engine, frameMilliseconds }, counts) {
  const time = engine.scene_time();
  const isEveryday = time === 0 || (time > 0.001 && time < 1e5);
  part("status").textContent = [
    `${isEveryday ? time.toFixed(2) : time.toExponential(2)} s`,
    `${counts.awake} awake`,
    `${counts.asleep} asleep`,
    `${counts.contacts} contact${counts.contacts === 1 ? "" : "s"}`,
    `${frameMilliseconds.toFixed(1)} ms a frame`,
  ].join(" · ");
}

/** @param {string} words "" for none. */
export function showHint(words) {
  Object.assign(part("hint"), { textContent: words, hidden: !words });
}
