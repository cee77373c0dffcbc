/* Runs every scene to its end, and compares the state hashes with the native build's. */

/** @import { Engine, Entry } from "./engine.js" */

/** @param {Engine} engine */
function readHash(engine) {
  const halves = [engine.scene_hash(1), engine.scene_hash(0)];
  return halves.map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}

/**
 * Sets the page's title to "PASS" or "FAIL: …", and lists the results in `log`.
 * @param {Engine} engine
 * @param {Entry[]} catalogue
 * @param {HTMLElement} log
 */
export async function runSelftest(engine, catalogue, log) {
  const failures = [];
  for (const [index, { name, hash }] of catalogue.entries()) {
    const found = engine.scene_start(index) && engine.scene_finish() ? readHash(engine) : "no hash";
    const verdict = found === hash ? "as native" : `but native gives ${hash}`;
    if (found !== hash) failures.push(`${name} gives ${found}, ${verdict}`);
    log.append(`${name.padEnd(12)} ${found}  ${verdict}\n`);
    await new Promise((resolve) => setTimeout(resolve));
  }
  document.title = failures.length ? `FAIL: ${failures.join("; ")}` : "PASS";
  log.append(document.title);
}
