/* Runs every example to its end, and compares the state hashes with the native build's. */

import { runCommand } from "./tasks.js";

/** @import { Example } from "./source.js" */

/**
 * Sets the page's title to "PASS" or "FAIL: …", and lists the results in `log`.
 * @param {WebAssembly.Module} module
 * @param {Example[]} examples
 * @param {HTMLElement} log
 */
export async function runSelftest(module, examples, log) {
  const failures = [];
  for (const { name, text, hash } of examples) {
    const task = { name, content: text, flags: ["--format", "hash"] };
    const { output } = await runCommand(module, task, new AbortController().signal);
    const found = output.trim() || "no hash";
    const verdict = found === hash ? "as native" : `but native gives ${hash}`;
    if (found !== hash) failures.push(`${name} gives ${found}, ${verdict}`);
    log.append(`${name.padEnd(12)} ${found}  ${verdict}\n`);
  }
  document.title = failures.length ? `FAIL: ${failures.join("; ")}` : "PASS";
  log.append(document.title);
}
