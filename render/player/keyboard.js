/* The keys that work while a replay has the focus. */

import { speedsOf, toggleFullScreen } from "./controls.js";

/** @import { Playback } from "./playback.js" */
/** @import { Pointer } from "./pointer.js" */

/**
 * Whether the focused control has its own use for a key.
 * @param {KeyboardEvent} event
 */
function belongsToControl({ target, key }) {
  if (target instanceof HTMLSelectElement) return /^( |Arrow.*|Home|End)$/.test(key);
  return target instanceof HTMLButtonElement && key === " ";
}

/**
 * @param {HTMLElement} figure
 * @param {Playback} playback
 * @param {Pointer} pointer
 */
export function addKeyboard(figure, playback, pointer) {
  const speeds = speedsOf(playback);
  const shiftSpeed = (/** @type {number} */ by) =>
    playback.set({ speed: speeds[speeds.indexOf(playback.speed) + by] ?? playback.speed });

  /** @type {Record<string, (event: KeyboardEvent) => void>} */
  const actions = {
    " ": () => playback.toggle(),
    ArrowLeft: (event) => playback.step(event.shiftKey ? -playback.fps : -1),
    ArrowRight: (event) => playback.step(event.shiftKey ? playback.fps : 1),
    ",": () => playback.step(-1),
    ".": () => playback.step(1),
    Home: () => playback.step(-playback.frames),
    End: () => playback.step(playback.frames),
    "<": () => shiftSpeed(-1),
    ">": () => shiftSpeed(1),
    f: () => toggleFullScreen(figure),
    l: () => playback.set({ loop: !playback.loop }),
    b: () => pointer.cycle(1),
    B: () => pointer.cycle(-1),
    Escape: () => pointer.select(),
  };
  for (let tenth = 0; tenth < 10; tenth++) {
    actions[tenth] = () => playback.seek(Math.round((playback.frames * tenth) / 10));
  }

  figure.tabIndex = 0;
  figure.addEventListener("keydown", (event) => {
    const action = actions[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    if (belongsToControl(event)) return;
    event.preventDefault();
    action(event);
  });
}
