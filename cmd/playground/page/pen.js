/* Lines and dots at points in metres, with widths in pixels. */

/** @import { Point } from "./engine.js" */

export const FULL_TURN = 2 * Math.PI;

const HATCH_PIXELS = 11;
const HATCH_OPACITY = 0.35;

export class Pen {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} scale Pixels in a metre.
   */
  constructor(context, scale) {
    const style = getComputedStyle(context.canvas);
    const color = (/** @type {string} */ name) => style.getPropertyValue(`--mp-${name}`);
    this.context = context;
    this.pixel = 1 / scale;
    this.dark = style.colorScheme === "dark";
    this.colors = {
      paper: color("paper"),
      ink: color("ink"),
      muted: color("muted"),
      contact: color("contact"),
    };
    context.lineCap = "round";
    context.lineJoin = "round";
  }

  /**
   * @param {Path2D} path
   * @param {string} color
   * @param {number} pixels
   */
  stroke(path, color, pixels) {
    this.context.strokeStyle = color;
    this.context.lineWidth = pixels * this.pixel;
    this.context.stroke(path);
  }

  /**
   * @param {Path2D} path
   * @param {string} color
   */
  fill(path, color) {
    this.context.fillStyle = color;
    this.context.fill(path);
  }

  /**
   * The slanted lines that mark ground.
   * @param {Path2D} path
   * @param {number} reach How far the path goes from its origin.
   */
  hatch(path, reach) {
    const lines = new Path2D();
    for (let x = -3 * reach; x < reach; x += HATCH_PIXELS * this.pixel) {
      lines.moveTo(x, -reach);
      lines.lineTo(x + 2 * reach, reach);
    }
    this.context.save();
    this.context.clip(path);
    this.context.globalAlpha = HATCH_OPACITY;
    this.stroke(lines, this.colors.muted, 1);
    this.context.restore();
  }

  /**
   * @param {Point[]} points
   * @param {string} color
   * @param {number} pixels
   */
  line(points, color, pixels) {
    const path = new Path2D();
    for (const { x, y } of points) path.lineTo(x, y);
    this.stroke(path, color, pixels);
  }

  /**
   * @param {Point} centre
   * @param {string} color
   * @param {number} pixels The radius.
   * @param {string} [rim]
   */
  dot({ x, y }, color, pixels, rim) {
    const path = new Path2D();
    path.arc(x, y, pixels * this.pixel, 0, FULL_TURN);
    this.fill(path, color);
    if (rim) this.stroke(path, rim, 1);
  }
}
