/* Unpacks the WebAssembly module, and starts it on a system. */

import { createImports, Exit } from "./imports.js";

/** @import { System } from "./imports.js" */

/**
 * Every export takes and gives numbers only.
 * @typedef {Record<string, (...numbers: number[]) => number>} Exports
 */

/** @param {string} packed The module, gzipped, in base64. */
export async function compileModule(packed) {
  const letters = atob(packed);
  const bytes = new Uint8Array(letters.length).map((_, index) => letters.charCodeAt(index));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/**
 * @param {WebAssembly.Module} module
 * @param {System} system
 * @param {string[]} [words] The command line.
 */
export async function instantiate(module, system, words = []) {
  const memory = () => /** @type {WebAssembly.Memory} */ (instance.exports.memory).buffer;
  /** @type {WebAssembly.Instance} */
  const instance = await WebAssembly.instantiate(module, createImports(system, words, memory));
  const exports = /** @type {Exports} */ (instance.exports);
  exports._initialize();
  return exports;
}

/**
 * Runs moonphys-render, and gives its exit status.
 * @param {WebAssembly.Module} module
 * @param {System} system
 * @param {string[]} flags
 */
export async function runCommand(module, system, flags) {
  const exports = await instantiate(module, system, ["moonphys-render", ...flags]);
  try {
    return exports.command_run();
  } catch (thrown) {
    if (thrown instanceof Exit) return thrown.status;
    throw thrown;
  }
}
