/* render(text, options), for Node and for bundlers. index.d.ts describes it. */

import { compileModule } from "./host/command.js";
import { runInMemory } from "./host/memory.js";
import packed from "./module.js";

/** @import { RenderOptions } from "./index.d.ts" */

const VALUED_FLAGS = ["format", "at", "duration", "frames", "fps", "columns"];

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

export class RenderError extends Error {
  /** @param {{status: number, output: string, messages: string}} result */
  constructor({ status, output, messages }) {
    super((messages || output).trimEnd());
    this.name = "RenderError";
    this.status = status;
    this.output = output;
  }
}

/** @param {Record<string, unknown>} valued */
function flagsOf(valued) {
  return Object.entries(valued).flatMap(([name, value]) => {
    if (!VALUED_FLAGS.includes(name)) {
      throw new TypeError(`render has no option "${name}"; other flags of the command go in flags`);
    }
    return value === undefined ? [] : [`--${name}=${value}`];
  });
}

/**
 * @param {string | Uint8Array} text
 * @param {RenderOptions} [options]
 */
export async function render(text, options = {}) {
  if (typeof text !== "string" && !(text instanceof Uint8Array)) {
    throw new TypeError("render takes a scene's text, as a string or a Uint8Array");
  }
  const {
    fileName = "scene.ini",
    set = {},
    flags = [],
    onMessage,
    onProgress,
    ...valued
  } = options;
  const settings = Object.entries(set).map(([key, value]) => `--set=${key}=${value}`);
  const job = { name: fileName, content: text, flags: [...flagsOf(valued), ...settings, ...flags] };
  compiled ??= compileModule(packed);
  const result = await runInMemory(await compiled, job, onProgress);
  if (result.status !== 0) throw new RenderError(result);
  if (result.messages) (onMessage ?? console.warn)(result.messages.trimEnd());
  return result.output;
}
