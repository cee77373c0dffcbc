/* Reads the string of keys that render/protocol.md describes, and looks values up in it. */

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const MORE = 32;

export const HIDDEN = 0;
export const DIMMED = 2;

/**
 * Values at rising frames. A track runs straight between them, and a timeline steps.
 * @typedef {{frames: number[], values: number[]}} Keys
 */

export class KeyReader {
  /** @param {string} text */
  constructor(text, offset = 0) {
    this.text = text;
    this.offset = offset;
  }

  number() {
    let value = 0;
    for (let weight = 1; ; weight *= MORE) {
      const digit = ALPHABET.indexOf(this.text[this.offset++]);
      value += (digit % MORE) * weight;
      if (digit < MORE) return value;
    }
  }

  signed() {
    const zigzag = this.number();
    return zigzag % 2 ? -(zigzag + 1) / 2 : zigzag / 2;
  }

  /** @returns {Keys} */
  track() {
    const count = this.number();
    if (!count) return new KeyReader(this.text, this.number()).track();
    const frames = [];
    const values = [];
    let frame = 0;
    let value = 0;
    let rise = 0;
    let run = 1;
    for (let left = count; left > 0; left--) {
      const gap = this.number();
      const change = Math.floor((rise * gap) / run + 0.5) + this.signed();
      if (frames.length) {
        rise = change;
        run = gap;
      }
      frame += gap;
      value += change;
      frames.push(frame);
      values.push(value);
    }
    return { frames, values };
  }

  /** @returns {Keys} */
  timeline() {
    const frames = [];
    const values = [];
    let frame = 0;
    for (let left = this.number(); left > 0; left--) {
      frame += this.number();
      frames.push(frame);
      values.push(this.number());
    }
    return { frames, values };
  }
}

/**
 * The index of the last key at or before a frame, or -1.
 * @param {number[]} frames
 * @param {number} frame
 */
function keyBefore(frames, frame) {
  let low = 0;
  let high = frames.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (frames[middle] <= frame) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/**
 * @param {Keys} track
 * @param {number} frame
 */
export function valueAt({ frames, values }, frame) {
  const key = keyBefore(frames, frame);
  if (key < 0) return values[0];
  if (key === frames.length - 1) return values[key];
  const share = (frame - frames[key]) / (frames[key + 1] - frames[key]);
  return values[key] + (values[key + 1] - values[key]) * share;
}

/**
 * @param {Keys} timeline
 * @param {number} frame
 */
export function stateAt({ frames, values }, frame) {
  const key = keyBefore(frames, frame);
  return key < 0 ? HIDDEN : values[key];
}

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export function clamp(value, low, high) {
  return Math.max(low, Math.min(high, value));
}
