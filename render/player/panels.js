/* The layouts of a figure's compact edition: its panels in a column, or its plots beside it. */

import { assign } from "./dom.js";
import { parts } from "./parts.js";

/** @import { Layout } from "./fitting.js" */

/* Past this scale the picture grows and its lettering does not. */
const LARGEST_LETTERING = 1;

/**
 * @param {SVGSVGElement} svg
 * @returns {Layout[]}
 */
export function compactLayouts(svg) {
  const panels = [...svg.querySelectorAll("[data-panel]")].map((element) => {
    const numbers = String(element.getAttribute("data-panel")).split(" ").map(Number);
    const [width, height, x = 0, y = 0, scale = 1] = numbers;
    return { element, width, height, x, y, scale };
  });
  const texts = /** @type {NodeListOf<SVGElement>} */ (svg.querySelectorAll(".mp-compact text"));

  /** @param {(typeof panels)[]} columns */
  function layOut(columns) {
    const { width } = panels[0];
    const heights = columns.map((column) => column.reduce((sum, { height }) => sum + height, 0));
    const arrange = (/** @type {number} */ scale) => {
      columns.forEach((column, index) => {
        let top = (Math.max(...heights) - heights[index]) / 2;
        for (const panel of column) {
          const place = `translate(${index * width + panel.x} ${top + panel.y})scale(${panel.scale})`;
          assign(panel.element, "transform", scale ? place : null);
          top += panel.height;
        }
      });
      const shrinking = Math.min(LARGEST_LETTERING / scale, 1);
      for (const text of texts) {
        text.style.fontSize = `${Number(text.getAttribute("font-size")) * shrinking}px`;
      }
    };
    return { width: width * columns.length, height: Math.max(...heights), arrange };
  }

  // The second column may begin at any plot.
  return panels.map((_, split) =>
    layOut(split ? [panels.slice(0, split), panels.slice(split)] : [panels]),
  );
}

parts.compactLayouts = compactLayouts;
