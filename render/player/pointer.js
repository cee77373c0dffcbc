/* Shows the name, position and speed of the body that is pointed at, and follows it. */

import { append } from "./controls.js";
import { outline } from "./crowd.js";
import { clamp, HIDDEN, stateAt } from "./tracks.js";

/** @import { Playback } from "./playback.js" */
/** @import { Body, Recording } from "./recording.js" */

/* A body is found within this many screen pixels of its centre, however small it is. */
const REACH_PIXELS = 14;

export class Pointer {
  /**
   * @param {HTMLElement} figure
   * @param {Recording} recording
   * @param {Playback} playback
   */
  constructor(figure, recording, playback) {
    const { svg } = recording;
    this.figure = figure;
    this.recording = recording;
    this.playback = playback;
    this.stage = /** @type {SVGGElement} */ (svg.querySelector(".mp-stage"));
    this.tip = append(figure, "div", { className: "mp-tip", hidden: true });
    this.tip.setAttribute("role", "tooltip");
    this.hitTester = document.createElement("canvas").getContext("2d");
    /** @type {Body | undefined} */
    this.body = undefined;
    /** From the body's centre to where it was pointed at, in screen pixels. */
    this.offset = { x: 0, y: 0 };

    let touched = false;
    svg.onpointermove = (event) => this.select(this.find(event), event);
    svg.onpointerdown = (event) => {
      touched = event.pointerType !== "mouse";
      this.select(this.find(event), event);
    };
    svg.onpointerleave = (event) => event.pointerType === "mouse" && this.select();
    // A tap on a body asks about it. Any other click plays or pauses.
    svg.onclick = () => (touched && this.body) || playback.toggle();
    playback.watchers.push(() => this.update());
  }

  /** @param {Body} body */
  isDrawn(body) {
    const state = stateAt(body.timeline, this.playback.position);
    return state !== HIDDEN && Boolean(body.element ?? body.costume.parts?.length);
  }

  toScreen() {
    return DOMMatrix.fromMatrix(this.stage.getScreenCTM() ?? undefined);
  }

  /** @param {Body} body */
  centreOnScreen(body) {
    return this.toScreen().transformPoint(this.recording.placement(body, this.playback.position));
  }

  /**
   * The topmost body under the pointer, or else one whose centre is near it.
   * @param {MouseEvent} event
   */
  find({ x, y }) {
    const toScreen = this.toScreen();
    const point = toScreen.inverse().transformPoint({ x, y });
    const under = document.elementsFromPoint(x, y);
    let nearest = REACH_PIXELS / toScreen.a;
    let found;
    for (const body of this.recording.bodies.filter((each) => this.isDrawn(each)).reverse()) {
      const placement = this.recording.placement(body, this.playback.position);
      const distance = Math.hypot(placement.x - point.x, placement.y - point.y);
      const { parts, reach } = body.costume;
      const path = parts && distance <= reach && new Path2D(outline(parts, placement));
      if (under.some((element) => body.element?.contains(element))) return body;
      if (path && this.hitTester?.isPointInPath(path, point.x, point.y)) return body;
      if (distance < nearest) {
        nearest = distance;
        found = body;
      }
    }
    return found;
  }

  /**
   * @param {Body} [body]
   * @param {MouseEvent} [event] Where it was pointed at, if not at its centre.
   */
  select(body, event) {
    this.body = body;
    if (body) {
      const centre = this.centreOnScreen(body);
      const { x, y } = event ?? centre;
      this.offset = { x: x - centre.x, y: y - centre.y };
    }
    this.update();
  }

  /** @param {number} by 1 for the next body, -1 for the one before. */
  cycle(by) {
    const bodies = this.recording.bodies.filter((body) => this.isDrawn(body));
    const index = this.body ? bodies.indexOf(this.body) + by : Math.min(by, 0);
    this.select(bodies.at(index % bodies.length));
  }

  update() {
    const { body, recording, tip } = this;
    tip.hidden = !body || !this.isDrawn(body);
    if (!body || tip.hidden) return;
    const frame = this.playback.position;
    const { x, y } = recording.pose(body, frame);
    // As many decimals as resolve one pixel.
    const decimals = clamp(Math.ceil(Math.log10(recording.data.scale)), 0, 9);
    const print = (/** @type {number} */ value, digits = decimals) =>
      Number(value.toFixed(digits)).toFixed(digits).replace("-", "−");
    const speed = print(recording.speed(body, frame), Math.max(decimals - 1, 0));
    tip.textContent = `${body.name}\nx ${print(x)} m, y ${print(y)} m\n${speed} m/s`;
    this.place(this.centreOnScreen(body));
  }

  /**
   * Puts the tip above the point, clear of a finger, and inside the picture.
   * @param {DOMPoint} centre
   */
  place(centre) {
    const { tip, offset } = this;
    const picture = this.recording.svg.getBoundingClientRect();
    const corner = this.figure.getBoundingClientRect();
    const left = centre.x + offset.x - tip.offsetWidth / 2;
    const above = centre.y + offset.y - tip.offsetHeight - REACH_PIXELS;
    const top = above < picture.top ? centre.y + offset.y + 2 * REACH_PIXELS : above;
    tip.style.left = `${clamp(left, picture.left, picture.right - tip.offsetWidth) - corner.left}px`;
    tip.style.top = `${clamp(top, picture.top, picture.bottom - tip.offsetHeight) - corner.top}px`;
  }
}
