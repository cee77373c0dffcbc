/* Does one long task for the page, which ends the worker to cancel it. */

import { instantiate } from "../../npm/host/command.js";
import { MemoryFile, memorySystem, runInMemory } from "../../npm/host/memory.js";

/** @import { Task } from "./tasks.js" */

/** @type {(activity: string, fraction: number) => void} */
const tell = (activity, fraction) => postMessage({ activity, fraction });

/**
 * @param {WebAssembly.Module} module
 * @param {string | Uint8Array} content
 */
async function solve(module, content) {
  const system = memorySystem(new Map(), tell);
  system.streams[0] = new MemoryFile(content);
  const engine = await instantiate(module, system);
  if (!engine.scene_read() || !engine.solve_all()) return null;
  return Array.from({ length: engine.solve_count() }, (_, index) => engine.solve_value(index));
}

/** @param {MessageEvent<{module: WebAssembly.Module, task: Task}>} event */
onmessage = async ({ data: { module, task } }) => {
  const { flags } = task;
  try {
    const working = flags
      ? runInMemory(module, { ...task, flags }, tell)
      : solve(module, task.content);
    postMessage({ result: await working });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};
