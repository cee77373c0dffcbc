/* The sliders of a sweep, which choose among the drawings that the page holds. */

import { append } from "./dom.js";
import { parts } from "./parts.js";

/** @import { Data } from "./recording.js" */

/* A press chooses the point of a plot that is within this many screen pixels. */
const REACH_PIXELS = 22;

/**
 * Returns a function that makes a setting's elements. Call it before the svg is first changed.
 * @param {HTMLElement} figure
 * @param {SVGSVGElement} svg
 * @param {number} start
 */
function drawingMaker(figure, svg, start) {
  const first = /** @type {Element} */ (svg.lastElementChild?.cloneNode(true));
  const others = [...(figure.querySelector("template")?.content.firstElementChild?.children ?? [])];
  const elements = [first, ...others].flatMap((root) => [root, ...root.querySelectorAll("*")]);

  /** @type {(element: Element) => Element} */
  const copyOf = (element) => {
    const original = element.getAttribute("data-as");
    if (original) return copyOf(elements[Number(original)]);
    const copy = document.importNode(element, true);
    for (const name of copy.querySelectorAll("[data-as]")) name.replaceWith(copyOf(name));
    return copy;
  };
  others.splice(start, 0, first);
  return (/** @type {number} */ setting) => copyOf(others[setting]);
}

/**
 * The setting of the nearest point that is in reach.
 * @param {SVGSVGElement} svg
 * @param {MouseEvent} event
 */
function settingAt(svg, { x, y }) {
  let nearest = REACH_PIXELS;
  let found;
  for (const point of svg.querySelectorAll("[data-setting]")) {
    const { left, top, width, height } = point.getBoundingClientRect();
    const distance = Math.hypot(left + width / 2 - x, top + height / 2 - y);
    if (width && distance < nearest) {
      nearest = distance;
      found = Number(point.getAttribute("data-setting"));
    }
  }
  return found;
}

/**
 * @param {HTMLElement} figure
 * @param {SVGSVGElement} svg
 * @param {Data} data
 * @param {(data: Data) => void} show Takes the data of the elements that are now in the svg.
 */
export function addSliders(figure, svg, data, show) {
  const { sliders = [], settings = [], setting: start = 0 } = data;
  const makeDrawing = drawingMaker(figure, svg, start);
  const labels = figure.querySelectorAll(".mp-sliders label");
  let shown = start;

  const rows = sliders.map((values, index) => {
    const label = labels[index];
    const name = document.createElement("span");
    name.append(...label.childNodes);
    label.append(name);
    const input = append(label, "input", { type: "range", max: values.length - 1 });
    input.setAttribute("aria-label", name.textContent ?? "");
    const output = append(label, "span", { className: "mp-value" });
    output.style.minWidth = `${Math.max(...values.map((value) => value.length))}ch`;
    const stride = sliders.slice(index + 1).reduce((product, { length }) => product * length, 1);
    input.oninput = () =>
      choose(rows.reduce((sum, row) => sum + row.input.valueAsNumber * row.stride, 0));
    return { values, input, output, stride };
  });

  /** @param {number} setting */
  function choose(setting) {
    for (const { values, input, output, stride } of rows) {
      input.valueAsNumber = Math.floor(setting / stride) % values.length;
      output.textContent = values[input.valueAsNumber];
      input.setAttribute("aria-valuetext", output.textContent);
    }
    if (setting === shown) return;
    shown = setting;
    svg.lastElementChild?.replaceWith(makeDrawing(setting));
    show({ ...data, ...settings[setting] });
  }

  // Before the click reaches the picture, where it would play or pause.
  const press = (/** @type {MouseEvent} */ event) => {
    const setting = settingAt(svg, event);
    if (setting === undefined || !svg.contains(/** @type {Node} */ (event.target))) return;
    event.stopPropagation();
    choose(setting);
  };
  figure.addEventListener("click", press, true);
  choose(start);
}

parts.addSliders = addSliders;
