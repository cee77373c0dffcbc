/* Sizes the picture to its room, in the layout that can be read there. */

import { assign, isAlone } from "./dom.js";
import { parts } from "./parts.js";

/** @import { Recording } from "./recording.js" */

/**
 * A size in the drawing's pixels before its zoom. Only a compact layout has `arrange`, which
 * puts its pieces in place or puts them back.
 * @typedef {{width: number, height: number, arrange?: (isShown: boolean) => void}} Layout
 */

/* At this scale the smallest lettering is 11 pixels. */
const LEGIBLE = 11 / 14;

/**
 * @param {Layout[]} layouts The full one comes first.
 * @param {number} width
 * @param {number} height
 */
function choose(layouts, width, height) {
  const [full, ...compact] = layouts.map((layout) => ({
    layout,
    scale: Math.min(width / layout.width, height / layout.height),
  }));
  const [largest] = compact.sort((a, b) => b.scale - a.scale);
  return full.scale < LEGIBLE && largest?.scale > full.scale ? largest : full;
}

/**
 * Returns a function to call when the svg has new elements.
 * @param {HTMLElement} figure
 * @param {Recording} recording
 * @param {() => void} onFit
 */
export function keepFitted(figure, { svg, data }, onFit) {
  const { width, height } = svg.viewBox.baseVal;
  /** @type {() => Layout[]} */
  const findLayouts = () => [
    { width: width / data.zoom, height: height / data.zoom },
    ...(parts.compactLayouts?.(svg) ?? []),
  ];
  let layouts = findLayouts();
  let shown = layouts[0];

  function bestFit() {
    const isFull = document.fullscreenElement === figure;
    const free = choose(layouts, figure.clientWidth, Infinity);
    if (!isFull && !isAlone(figure)) return free;
    let room = innerHeight - (isFull ? 0 : document.body.offsetHeight - figure.offsetHeight);
    for (const bar of figure.querySelectorAll("figcaption, .mp-controls, .mp-sliders")) {
      room -= bar.clientHeight;
    }
    const fitted = choose(layouts, figure.clientWidth, Math.max(room - 1, 1));
    // A phone that is held upright scrolls, rather than show what cannot be read.
    const scrolls = window === top && innerWidth < innerHeight && fitted.scale < LEGIBLE;
    return scrolls ? free : fitted;
  }

  function fit() {
    const [roomy, tight] = [false, true].map((isTight) => {
      figure.classList.toggle("mp-tight", isTight);
      return bestFit();
    });
    const isCramped = roomy.scale < LEGIBLE || roomy.layout !== layouts[0];
    const gains = tight.layout !== roomy.layout || tight.scale > roomy.scale;
    const { layout, scale } = figure.classList.toggle("mp-tight", isCramped && gains)
      ? tight
      : roomy;
    if (layout !== shown) shown.arrange?.(false);
    shown = layout;
    layout.arrange?.(true);
    parts.sizeLettering?.(svg, scale, Boolean(layout.arrange));
    svg.classList.toggle("mp-small", Boolean(layout.arrange));
    assign(svg, "viewBox", `0 0 ${layout.width * data.zoom} ${layout.height * data.zoom}`);
    svg.style.width = `${layout.width * scale}px`;
    svg.style.height = `${layout.height * scale}px`;
    onFit();
  }

  fit();
  addEventListener("resize", fit);
  figure.addEventListener("fullscreenchange", fit);
  // The figure's own width also changes with a scroll bar, or as the page around it is laid out.
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(figure);
  return () => {
    layouts = findLayouts();
    fit();
  };
}
