/* A scene in an address's fragment: its UTF-8, deflated, in base64url. */

export const SCENE_MARK = "#scene=";

/* Of any text that the page takes. A text box grows slow beyond it. */
export const MOST_BYTES = 1_000_000;
export const TOO_LARGE =
  "is over 1 MB, which is the playground's limit; moonphys-render takes more";

/** @param {string} text */
export async function fragmentOf(text) {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return SCENE_MARK + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * Throws a RangeError if the scene is too large, and another error if the fragment is damaged.
 * @param {string} fragment
 */
export async function sceneIn(fragment) {
  const letters = atob(fragment.slice(SCENE_MARK.length).replaceAll("-", "+").replaceAll("_", "/"));
  const deflated = new Blob([Uint8Array.from(letters, (letter) => letter.charCodeAt(0))]);
  const reader = deflated.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const pieces = [];
  for (let size = 0, piece; (piece = (await reader.read()).value);) {
    size += piece.length;
    if (size > MOST_BYTES) throw new RangeError(TOO_LARGE);
    pieces.push(piece);
  }
  return new Blob(pieces).text();
}
