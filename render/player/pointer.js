/* Shows the name, position and speed of the body that is pointed at, and follows it. */

import { append } from "./dom.js";
import { parts as player } from "./parts.js";
import { isDrawnMoving } from "./recording.js";
import { clamp, HIDDEN, stateAt, valueAt } from "./tracks.js";

/** @import { Playback } from "./playback.js" */
/** @import { Body, Recording } from "./recording.js" */

/* A body is found within this many screen pixels of its centre, however small it is. */
const REACH_PIXELS = 14;

const LARGEST_RING_PIXELS = 48;

/**
 * @param {number} value
 * @param {number} decimals
 */
function print(value, decimals) {
  const places = clamp(decimals, 0, 100);
  const rounded = Number(value.toFixed(places));
  const figures = Math.floor(Math.log10(Math.abs(rounded))) + decimals;
  const isPlain = Math.abs(decimals - 1) < 6;
  const words = isPlain ? rounded.toFixed(places) : rounded.toExponential(clamp(figures, 0, 15));
  return (isPlain || figures >= 0 ? words : "0").replace("+", "").replaceAll("-", "−");
}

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
    this.tip = append(figure, "div", { className: "mp-tip", hidden: true });
    this.tip.setAttribute("role", "tooltip");
    this.ring = append(figure, "div", { className: "mp-ring", hidden: true });
    this.voice = append(figure, "div", { className: "mp-voice", role: "status" });
    /** Whether the body was chosen by a key, so that nothing else shows which it is. */
    this.byKey = false;
    /** @type {Body | undefined} */
    this.body = undefined;
    /** From the body's centre to where it was pointed at, in screen pixels. */
    this.offset = { x: 0, y: 0 };

    let touched = false;
    svg.onpointerdown = (event) => {
      touched = event.pointerType !== "mouse";
    };
    svg.onpointermove = (event) => {
      if (event.pointerType === "mouse") this.select(this.find(event), event);
    };
    svg.onpointerleave = (event) => event.pointerType === "mouse" && this.select();
    // A tap asks about a body, or puts its tip away. Any other click plays or pauses, unless it
    // ends a selection of text.
    svg.onclick = (event) => {
      const body = touched ? this.find(event) : undefined;
      if (touched && !this.tip.hidden) this.select(body === this.body ? undefined : body, event);
      else if (body) this.select(body, event);
      else if (!getSelection()?.containsNode(svg, true) || getSelection()?.isCollapsed)
        playback.toggle();
    };
    playback.watchers.push(() => this.update());
  }

  /** @param {Body} body */
  isDrawn(body) {
    const state = stateAt(body.timeline, this.playback.position);
    return state !== HIDDEN && Boolean(body.element ?? body.costume.parts?.length);
  }

  /**
   * Goes on pointing at the same body in another setting's recording.
   * @param {Recording} recording
   */
  follow(recording) {
    this.recording = recording;
    this.body = recording.bodies.find(
      ({ name, run }) => name === this.body?.name && run === this.body.run,
    );
  }

  /** @param {Body} body One that is drawn. */
  stageOf({ element, costume }) {
    const drawn = element ?? this.recording.elements[costume.parts?.[0][0] ?? 0];
    return /** @type {SVGGElement} */ (drawn.closest(".mp-stage"));
  }

  /** @param {Body} body */
  toScreen(body) {
    return DOMMatrix.fromMatrix(this.stageOf(body).getScreenCTM() ?? undefined);
  }

  /** @param {Body} body */
  centreOnScreen(body) {
    const placement = this.recording.placement(body, this.playback.position);
    return this.toScreen(body).transformPoint(placement);
  }

  /**
   * The topmost body under the pointer, or else one whose centre is near it.
   * @param {MouseEvent} event
   */
  find({ x, y }) {
    const under = document.elementsFromPoint(x, y);
    let nearest = REACH_PIXELS;
    let found;
    let stage;
    let point = new DOMPoint();
    let scale = 1;
    for (const body of this.recording.bodies.filter((each) => this.isDrawn(each)).reverse()) {
      if (stage !== this.stageOf(body)) {
        const toScreen = this.toScreen(body);
        stage = this.stageOf(body);
        point = toScreen.inverse().transformPoint({ x, y });
        scale = Math.hypot(toScreen.a, toScreen.b);
      }
      const placement = this.recording.placement(body, this.playback.position);
      const distance = Math.hypot(placement.x - point.x, placement.y - point.y);
      const { parts, reach } = body.costume;
      if (under.some((element) => body.element?.contains(element))) return body;
      if (parts && distance <= reach && player.crowdHolds?.(parts, placement, point)) return body;
      if (distance * scale < nearest) {
        nearest = distance * scale;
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
    this.byKey = !event;
    this.voice.textContent = "";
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
    const moves = (/** @type {Body} */ body) =>
      Number(isDrawnMoving(body) || body.speed?.track.values.some(Boolean) || 0);
    bodies.sort((a, b) => moves(b) - moves(a));
    const index = this.body ? bodies.indexOf(this.body) + by : Math.min(by, 0);
    this.select(bodies.at(index % bodies.length));
  }

  /** @param {Body} body */
  describe(body) {
    const { recording } = this;
    const frame = this.playback.position;
    const { x, y } = recording.pose(body, frame);
    // As many decimals as resolve one pixel.
    const decimals = Math.ceil(Math.log10(recording.data.scale));
    const { speed } = body;
    const reading = speed
      ? print((valueAt(speed.track, frame) * 10 ** speed.exponent) / 2, -speed.exponent)
      : `≈ ${print(recording.drawnSpeed(body, frame), decimals - 1)}`;
    const name = body.run ? `${body.name}, ${body.run}` : body.name;
    return `${name}\nx ${print(x, decimals)} m, y ${print(y, decimals)} m\n${reading} m/s`;
  }

  update() {
    const { body, tip, ring, voice } = this;
    tip.hidden = !body || !this.isDrawn(body);
    ring.hidden = tip.hidden || !this.byKey;
    if (!body || tip.hidden) return;
    const words = this.describe(body);
    tip.textContent = words;
    // While it plays, a screen reader hears them once, and not at every frame.
    const speaks = this.playback.playing ? !voice.textContent : voice.textContent !== words;
    if (this.byKey && speaks) voice.textContent = words;
    const { a, b } = this.toScreen(body);
    const reach = Math.min(body.costume.reach * Math.hypot(a, b), LARGEST_RING_PIXELS);
    this.place(this.centreOnScreen(body), this.byKey ? reach : 0);
  }

  /**
   * Puts the ring round the point, and the tip above it, clear of a finger and inside the picture.
   * @param {DOMPoint} centre
   * @param {number} radius
   */
  place(centre, radius) {
    const { tip, ring, offset, figure } = this;
    const picture = this.recording.svg.getBoundingClientRect();
    const corner = figure.getBoundingClientRect();
    /** @type {(element: HTMLElement, left: number, top: number) => void} */
    const put = ({ style, offsetWidth, offsetHeight }, left, top) => {
      const inside = clamp(top, picture.top, picture.bottom - offsetHeight);
      style.left = `${clamp(left, picture.left, picture.right - offsetWidth) - corner.left}px`;
      style.top = `${inside - corner.top + figure.scrollTop}px`;
    };
    ring.style.width = ring.style.height = `${2 * radius}px`;
    put(ring, centre.x - ring.offsetWidth / 2, centre.y - ring.offsetHeight / 2);
    const y = centre.y + offset.y;
    const above = y - radius - tip.offsetHeight - REACH_PIXELS;
    const top = above < picture.top ? y + radius + 2 * REACH_PIXELS : above;
    put(tip, centre.x + offset.x - tip.offsetWidth / 2, top);
  }
}
