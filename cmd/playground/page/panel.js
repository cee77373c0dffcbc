/* The page's elements, and the text in them. */

/** @import { Point } from "./engine.js" */
/** @import { Simulation } from "./simulation.js" */

const DEGREES_A_RADIAN = 180 / Math.PI;

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
function byId(id, kind) {
  const element = document.getElementById(id);
  if (element instanceof kind) return element;
  throw new Error(`the page has no #${id}`);
}

export const panel = {
  canvas: byId("canvas", HTMLCanvasElement),
  catalogue: byId("catalogue", HTMLScriptElement),
  scene: byId("scene", HTMLSelectElement),
  description: byId("description", HTMLElement),
  replay: byId("replay", HTMLAnchorElement),
  play: byId("play", HTMLButtonElement),
  step: byId("step", HTMLButtonElement),
  reset: byId("reset", HTMLButtonElement),
  box: byId("box", HTMLButtonElement),
  ball: byId("ball", HTMLButtonElement),
  gravity: byId("gravity", HTMLInputElement),
  tilt: byId("tilt", HTMLInputElement),
  contacts: byId("contacts", HTMLInputElement),
  sleepers: byId("sleepers", HTMLInputElement),
  status: byId("status", HTMLElement),
  figure: byId("figure", HTMLElement),
  log: byId("log", HTMLElement),
};

/** Brings the sliders' readings up to date, and returns the gravity that they ask for. */
export function readGravity() {
  const strength = panel.gravity.valueAsNumber;
  const tilt = panel.tilt.valueAsNumber;
  byId("gravity-reading", HTMLElement).textContent = `${strength.toFixed(2)} m/s²`;
  byId("tilt-reading", HTMLElement).textContent = `${tilt}°`;
  for (const slider of [panel.gravity, panel.tilt]) {
    const [min, max] = [Number(slider.min), Number(slider.max)];
    slider.style.setProperty("--mp-done", `${(100 * (slider.valueAsNumber - min)) / (max - min)}%`);
  }
  const radians = tilt / DEGREES_A_RADIAN;
  return { x: strength * Math.sin(radians), y: -strength * Math.cos(radians) };
}

/** @param {Point} gravity */
export function showGravity({ x, y }) {
  panel.gravity.valueAsNumber = Math.hypot(x, y);
  panel.tilt.valueAsNumber = x || y ? Math.atan2(x, -y) * DEGREES_A_RADIAN : 0;
  readGravity();
}

/** @param {boolean} playing */
export function showPlaying(playing) {
  panel.play.classList.toggle("mp-pause", playing);
  panel.play.title = playing ? "Pause" : "Play";
  panel.play.setAttribute("aria-label", panel.play.title);
}

/**
 * @param {Simulation} simulation
 * @param {{awake: number, asleep: number, contacts: number}} counts
 */
export function showStatus({ engine, sound, rate, stepMilliseconds }, counts) {
  const parts = [
    `${engine.scene_time().toFixed(2)} s`,
    `${counts.awake} awake`,
    `${counts.asleep} asleep`,
    `${counts.contacts} contact${counts.contacts === 1 ? "" : "s"}`,
    `${rate} steps a second`,
    `${stepMilliseconds.toFixed(3)} ms a step`,
  ];
  const text = parts.map((part) => part.replaceAll(" ", "\u00a0")).join(" · ");
  panel.status.textContent = sound ? text : "The run failed. Reset starts it again.";
}
