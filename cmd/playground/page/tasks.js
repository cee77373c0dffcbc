/* Loads the module, and gives it long tasks in workers. */

import { compileModule } from "../../npm/host/command.js";
import { showProgress } from "./panel.js";

/**
 * With flags it is a run of the command, and without them the solving of a scene.
 * @typedef {{name: string, content: string | Uint8Array, flags?: string[]}} Task
 * @typedef {{status: number, output: string, messages: string}} Result
 */

/** worker.js, bundled. A page that is opened from a file can start a worker only from text. */
const workerAddress = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** Such a page may not fetch either, but it may load a script. */
export async function loadModule() {
  await new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = "module.js";
    script.onload = resolve;
    script.onerror = () => reject(new Error("module.js is missing"));
    document.head.append(script);
  });
  return compileModule(Reflect.get(window, "moonphysModule"));
}

/**
 * @param {WebAssembly.Module} module
 * @param {Task} task
 * @param {AbortSignal} signal
 * @returns {Promise<any>}
 */
function work(module, task, signal) {
  signal.throwIfAborted();
  const worker = new Worker(workerAddress);
  const outcome = new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.onmessage = ({ data }) => {
      if (signal.aborted) return;
      if (data.activity) showProgress(data.activity, data.fraction);
      else if (data.failure) reject(new Error(data.failure));
      else resolve(data.result);
    };
    worker.postMessage({ module, task });
  });
  return outcome.finally(() => worker.terminate());
}

/** @type {(module: WebAssembly.Module, task: Required<Task>, signal: AbortSignal) => Promise<Result>} */
export const runCommand = work;

/**
 * Gives the solved params, or null if there is no answer.
 * @type {(module: WebAssembly.Module, task: Task, signal: AbortSignal) => Promise<number[] | null>}
 */
export const solve = work;
