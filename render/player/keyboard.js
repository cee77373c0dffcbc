/* The keys that work while a replay has the focus, or the page to itself. */

import { append, isAlone, toggleFullScreen } from "./dom.js";

/** @import { Playback } from "./playback.js" */
/** @import { Pointer } from "./pointer.js" */

const KEYS = [
  ["Space", "play or pause"],
  ["← →", "a frame; with Shift, a second"],
  ["0 to 9", "that tenth of the run"],
  ["Home, End", "first frame, last frame"],
  ["< >", "slower, faster"],
  ["l, f", "loop, full screen"],
  ["b, B", "next body, previous body"],
  ["?, Esc", "this list, close"],
];

/**
 * Returns a function that shows or hides the list.
 * @param {HTMLElement} figure
 */
export function addKeyList(figure) {
  const list = append(figure, "dl", { className: "mp-keys", hidden: true, ariaLive: "polite" });
  for (const [keys, effect] of KEYS) {
    append(list, "dt", { textContent: keys });
    append(list, "dd", { textContent: effect });
  }
  list.onclick = () => (list.hidden = true);
  return (shown = Boolean(list.hidden)) => {
    list.hidden = !shown;
  };
}

/**
 * Whether the focused control has its own use for a key.
 * @param {KeyboardEvent} event
 */
function belongsToControl({ target, key }) {
  if (target instanceof HTMLSelectElement) return /^( |Arrow.*|Home|End)$/.test(key);
  if (target instanceof Element && target.matches(".mp-sliders *"))
    return /^(Arrow.*|Home|End)$/.test(key);
  return target instanceof HTMLButtonElement && key === " ";
}

/**
 * @param {HTMLElement} figure
 * @param {Playback} playback
 * @param {Pointer} pointer
 * @param {(shown?: boolean) => void} toggleKeys
 */
export function addKeyboard(figure, playback, pointer, toggleKeys) {
  const { speeds } = playback;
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
    "?": () => toggleKeys(),
    Escape: () => {
      pointer.select();
      toggleKeys(false);
    },
  };
  for (let tenth = 0; tenth < 10; tenth++) {
    actions[tenth] = () => playback.seek(Math.round((playback.frames * tenth) / 10));
  }

  figure.tabIndex = 0;
  figure.setAttribute("aria-description", "Press ? for the keys");
  (isAlone(figure) ? document.body : figure).addEventListener("keydown", (event) => {
    const action = actions[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    if (belongsToControl(event)) return;
    event.preventDefault();
    action(event);
  });
}
