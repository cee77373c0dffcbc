/* Loads the WebAssembly module, whose exports are defined in ../module/. */

/**
 * Every export takes and gives numbers only.
 * @typedef {Record<string, (...numbers: number[]) => number>} Engine
 * @typedef {{x: number, y: number}} Point
 */

/**
 * What the build knows of a scene and the module cannot say.
 * @typedef {object} Entry
 * @property {string} name
 * @property {string} title
 * @property {string} description
 * @property {string} hash From the native build.
 * @property {{x: number, y: number, width: number, height: number}} view In metres.
 */

/**
 * A page opened from a file may not fetch, but it may load a script.
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
function readEmbedded() {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = "embedded.js";
    script.onerror = () => reject(new Error("embedded.js is missing"));
    script.onload = () => {
      const bytes = atob(Reflect.get(window, "moonphysModule"));
      resolve(Uint8Array.from(bytes, (letter) => letter.charCodeAt(0)));
    };
    document.head.append(script);
  });
}

async function readHosted() {
  const response = await fetch("moonphys.wasm");
  if (!response.ok) throw new Error(`moonphys.wasm: status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

export async function loadEngine() {
  const bytes = await (location.protocol === "file:" ? readEmbedded() : readHosted());
  const { instance } = await WebAssembly.instantiate(bytes);
  return /** @type {Engine} */ (instance.exports);
}

/**
 * Calls an export whose last argument is an axis, once for each.
 * @param {Engine[string]} read
 * @param {number[]} leading
 * @returns {Point}
 */
export function readPoint(read, ...leading) {
  return { x: read(...leading, 0), y: read(...leading, 1) };
}
