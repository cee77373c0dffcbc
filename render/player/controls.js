/* The bar under a replay. It is built here so that a page without JavaScript has no dead buttons. */

import { append, toggleFullScreen } from "./dom.js";
import { parts } from "./parts.js";

/** @import { Playback } from "./playback.js" */

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {string} [shortcut]
 */
function label(element, name, shortcut) {
  element.setAttribute("aria-label", name);
  element.title = shortcut ? `${name} (${shortcut})` : name;
}

/**
 * @param {HTMLElement} bar
 * @param {string} icon
 * @param {() => void} onclick
 */
function addButton(bar, icon, onclick) {
  return append(bar, "button", { type: "button", className: `mp-icon mp-${icon}`, onclick });
}

/**
 * @param {HTMLElement} bar
 * @param {Playback} playback
 */
function addTransport(bar, playback) {
  const play = addButton(bar, "play", () => playback.toggle());
  const back = addButton(bar, "back", () => playback.step(-1));
  const forward = addButton(bar, "forward", () => playback.step(1));
  label(back, "Previous frame", ",");
  label(forward, "Next frame", ".");
  playback.watchers.push(() => {
    play.classList.toggle("mp-pause", playback.playing);
    label(play, playback.playing ? "Pause" : "Play", "Space");
  });
}

/**
 * @param {HTMLElement} bar
 * @param {Playback} playback
 */
function addScrubber(bar, playback) {
  const { frames } = playback;
  const [unit, size, rate, start] = playback.clock;
  const decimals = Math.max(unit === "s" && rate >= 1 ? 2 : 0, Math.ceil(Math.log10(rate * size)));
  const seconds = (/** @type {number} */ frame) =>
    `${((start + frame / rate) / size).toFixed(decimals)} ${unit}`;
  const reading = (/** @type {number} */ frame) => `${seconds(frame)} · ${frame}/${frames}`;
  const row = append(bar, "div", { className: "mp-time" });
  const scrubber = append(row, "input", { type: "range", max: String(frames) });
  scrubber.oninput = () => playback.step(scrubber.valueAsNumber - Math.floor(playback.position));
  const clock = append(row, "span", { className: "mp-clock" });
  clock.style.minWidth = `${reading(frames).length - 2}ch`;
  label(scrubber, "Time");
  playback.watchers.push(() => {
    const frame = Math.floor(playback.position);
    scrubber.valueAsNumber = frame;
    scrubber.style.setProperty("--mp-done", `${(100 * frame) / (frames || 1)}%`);
    scrubber.setAttribute("aria-valuetext", `${seconds(frame)}, frame ${frame}`);
    clock.textContent = reading(frame);
  });
}

/**
 * @param {HTMLElement} bar
 * @param {Playback} playback
 */
function addOptions(bar, playback) {
  const speed = append(bar, "select");
  speed.onchange = () => playback.set({ speed: Number(speed.value) });
  for (const value of playback.speeds) speed.add(new Option(`${value}×`, String(value)));
  const loop = addButton(bar, "loop", () => playback.set({ loop: !playback.loop }));
  label(speed, "Speed", "< and >");
  label(loop, "Loop", "l");
  let shownSpeed = 0;
  playback.watchers.push(() => {
    // Setting it every frame would undo a choice being made in the open menu.
    if (shownSpeed !== playback.speed) speed.value = String(playback.speed);
    shownSpeed = playback.speed;
    loop.setAttribute("aria-pressed", String(playback.loop));
  });
}

/**
 * @param {HTMLElement} figure
 * @param {Playback} playback
 * @param {() => void} toggleKeys
 */
export function addControls(figure, playback, toggleKeys) {
  const bar = append(figure, "div", { className: "mp-controls" });
  bar.setAttribute("role", "group");
  bar.setAttribute("aria-label", "Playback");
  addTransport(bar, playback);
  addScrubber(bar, playback);
  addOptions(bar, playback);
  label(addButton(bar, "help", toggleKeys), "Keys", "?");
  if (document.fullscreenEnabled) {
    const full = addButton(bar, "full", () => toggleFullScreen(figure));
    label(full, "Full screen", "f");
  }
}

parts.addControls = addControls;
