/* The layouts of a figure's compact edition, and the size of its lettering in any layout. */

import { assign } from "./dom.js";
import { parts } from "./parts.js";

/** @import { Layout } from "./fitting.js" */

/* In screen pixels. To reach it lettering grows by at most the room that was left around it. */
const SMALLEST_LETTERING = 11.05;
const MOST_GROWTH = 1.5;

/* The entries of a legend, which alone have no anchor, follow one another closely. */
const MOST_GROWTH_IN_LEGEND = 1.2;

/**
 * @param {SVGSVGElement} svg
 * @param {number} scale Screen pixels in one of the drawing's.
 * @param {boolean} isCompact If so, past a scale of 1 the picture grows and its lettering does not.
 */
export function sizeLettering(svg, scale, isCompact) {
  for (const text of svg.querySelectorAll("text")) {
    const size = Number(text.getAttribute("font-size"));
    const growth = text.hasAttribute("text-anchor") ? MOST_GROWTH : MOST_GROWTH_IN_LEGEND;
    const least = Math.min(SMALLEST_LETTERING / scale, size * growth);
    const wanted = Math.max(isCompact ? size / Math.max(scale, 1) : size, least);
    text.style.fontSize = wanted === size ? "" : `${wanted}px`;
  }
}

/**
 * @param {SVGSVGElement} svg
 * @param {string} kind
 */
function piecesOf(svg, kind) {
  return [...svg.querySelectorAll(`[data-${kind}]`)].map((element) => {
    const numbers = String(element.getAttribute(`data-${kind}`))
      .split(" ")
      .map(Number);
    const [width, height, x = 0, y = 0, scale = 1] = numbers;
    return { element, width, height, x, y, scale, home: element.getAttribute("transform") };
  });
}

/** @typedef {ReturnType<typeof piecesOf>} Row */

/**
 * @param {Row} pieces
 * @param {number} across
 */
function inRows(pieces, across) {
  return pieces.flatMap((_, at) => (at % across ? [] : [pieces.slice(at, at + across)]));
}

const sum = (/** @type {number[]} */ numbers) => numbers.reduce((a, b) => a + b, 0);
const widthOf = (/** @type {Row} */ row) => sum(row.map((piece) => piece.width));
const heightOf = (/** @type {Row} */ row) => Math.max(...row.map((piece) => piece.height));

/**
 * Columns stand side by side, and each row is centred in its column.
 * @param {Row[][]} columns
 * @returns {Layout}
 */
function layOut(columns) {
  const widths = columns.map((rows) => Math.max(0, ...rows.map(widthOf)));
  const heights = columns.map((rows) => sum(rows.map(heightOf)));
  const height = Math.max(...heights);
  const arrange = (/** @type {boolean} */ isShown) =>
    columns.forEach((rows, index) => {
      let top = (height - heights[index]) / 2;
      for (const row of rows) {
        let left = sum(widths.slice(0, index)) + (widths[index] - widthOf(row)) / 2;
        for (const { element, width, x, y, scale, home } of row) {
          const place = `translate(${left + x} ${top + y})scale(${scale})`;
          assign(element, "transform", isShown ? place : home);
          left += width;
        }
        top += heightOf(row);
      }
    });
  return { width: sum(widths), height, arrange };
}

/**
 * Any number of stages abreast, over their plots or with a second column that begins at any plot.
 * @param {SVGSVGElement} svg
 */
export function compactLayouts(svg) {
  const [heading, stages, plots] = ["heading", "stage", "plot"].map((kind) => piecesOf(svg, kind));
  return [...stages.keys()].flatMap((index) => {
    const scene = [...inRows(heading, 1), ...inRows(stages, index + 1)];
    const rows = inRows(plots, 1);
    return [
      layOut([[...scene, ...rows]]),
      layOut([[...scene, ...inRows(plots, 2)]]),
      ...rows.map((_, split) => layOut([[...scene, ...rows.slice(0, split)], rows.slice(split)])),
    ];
  });
}

Object.assign(parts, { compactLayouts, sizeLettering });
