/* Starts a player on each figure of the page, and publishes them as window.moonphys. */

import { createDrawing } from "./drawing.js";
import { keepFitted } from "./fitting.js";
import { addKeyboard, addKeyList } from "./keyboard.js";
import { parts } from "./parts.js";
import { Playback } from "./playback.js";
import { Pointer } from "./pointer.js";
import { Recording } from "./recording.js";
import { HIDDEN, stateAt } from "./tracks.js";

/** @import { Body, Data } from "./recording.js" */

/**
 * Names ignore ASCII letter case, as they do in scene files.
 * @param {string} name
 */
function foldCase(name) {
  return String(name).replace(/[A-Z]/g, (letter) => letter.toLowerCase());
}

/**
 * What scripts may use. docs/player.md describes it.
 * @param {() => Recording} shown
 * @param {Playback} playback
 */
function publicFace(shown, playback) {
  /** @type {Map<string, Body>} */
  let bodies;
  /** @type {Recording} */
  let indexed;
  return {
    frames: playback.frames,
    get frame() {
      return playback.playing ? Math.floor(playback.position) : playback.position;
    },
    play: () => playback.play(),
    pause: () => playback.pause(),
    seek: (/** @type {number} */ frame) => playback.seek(frame),
    pose(/** @type {string} */ name) {
      const recording = shown();
      if (indexed !== recording) {
        // Of runs that are shown together, the first has the name.
        bodies = new Map(
          [...recording.bodies].reverse().map((body) => [foldCase(body.name), body]),
        );
        indexed = recording;
      }
      const body = bodies.get(foldCase(name));
      const exists = body && stateAt(body.timeline, playback.position) !== HIDDEN;
      return exists ? recording.pose(body, playback.position) : null;
    },
  };
}

/** @param {HTMLElement} figure */
function startPlayer(figure) {
  const svg = /** @type {SVGSVGElement} */ (figure.querySelector("svg"));
  const json = figure.querySelector("script")?.textContent ?? "";
  /** @type {Data} */
  const data = JSON.parse(json);
  const playback = new Playback(data);
  let recording = new Recording(svg, data);
  let draw = createDrawing(recording);
  let drawn = 0;
  playback.watchers.push(() => {
    if (drawn !== playback.position) draw(playback.position);
    drawn = playback.position;
  });

  /** @param {Data} setting */
  function show(setting) {
    recording = new Recording(svg, setting);
    draw = createDrawing(recording);
    draw(drawn);
    pointer.follow(recording);
    refit();
  }

  if (data.sliders) parts.addSliders?.(figure, svg, data, show);
  const toggleKeys = addKeyList(figure);
  if (data.controls) parts.addControls?.(figure, playback, () => toggleKeys());
  const pointer = new Pointer(figure, recording, playback);
  addKeyboard(figure, playback, pointer, toggleKeys);
  const refit = keepFitted(figure, recording, () => pointer.update());
  new IntersectionObserver((entries) => {
    playback.set({ onScreen: entries[entries.length - 1].isIntersecting });
  }).observe(svg);

  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (data.autoplay && !calm) playback.play();
  else playback.pause();
  return publicFace(() => recording, playback);
}

Object.assign(window, {
  moonphys: [...document.querySelectorAll("figure")]
    .filter((figure) => figure.matches(".mp-replay"))
    .map(startPlayer),
});
