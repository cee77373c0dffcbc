/* Builds long path data as bytes, which is several times faster than joining strings. */

const DECIMALS = 3;
const STEPS_A_PIXEL = 10 ** DECIMALS;
const [SPACE, MINUS, POINT, ZERO] = [..." -.0"].map((letter) => letter.charCodeAt(0));

/* Keeps every number within 32 bits. A point so far away is out of the picture anyway. */
const MOST_STEPS = 2e9;
const LONGEST_WRITE = 32;

export class PathWriter {
  constructor() {
    this.bytes = new Uint8Array(2 * LONGEST_WRITE);
    this.length = 0;
  }

  reserve() {
    if (this.length + LONGEST_WRITE < this.bytes.length) return;
    const larger = new Uint8Array(2 * this.bytes.length);
    larger.set(this.bytes);
    this.bytes = larger;
  }

  /** @param {string} text Short, and ASCII. */
  command(text) {
    this.reserve();
    for (let index = 0; index < text.length; index++) {
      this.bytes[this.length++] = text.charCodeAt(index);
    }
  }

  /** @param {number} value */
  number(value) {
    const { bytes } = this;
    let steps = Math.min(Math.abs(value) * STEPS_A_PIXEL + 0.5, MOST_STEPS) | 0;
    let width = DECIMALS + 1;
    for (let limit = STEPS_A_PIXEL; steps >= limit; limit *= 10) width++;
    bytes[this.length] = value < 0 ? MINUS : SPACE;
    const last = this.length + width;
    for (let place = 0; place < width; place++) {
      if (place === DECIMALS) {
        bytes[last - place] = POINT;
      } else {
        bytes[last - place] = ZERO + (steps % 10);
        steps = (steps / 10) | 0;
      }
    }
    this.length = last + 1;
  }

  /**
   * @param {string} command
   * @param {number} x
   * @param {number} y
   */
  point(command, x, y) {
    this.command(command);
    this.reserve();
    this.number(x);
    this.number(y);
  }

  /** Returns what has been written, and starts again. */
  take() {
    const text = new TextDecoder().decode(this.bytes.subarray(0, this.length));
    this.length = 0;
    return text;
  }
}
