/* Starts the playground, or with ?selftest=1 its self-test. */

import { notify, part } from "./panel.js";
import { Playground } from "./playground.js";
import { runSelftest } from "./selftest.js";
import { Source } from "./source.js";
import { loadModule } from "./tasks.js";

const examples = JSON.parse(part("catalogue").textContent ?? "");

async function test() {
  part("main").hidden = true;
  try {
    await runSelftest(await loadModule(), examples, part("log"));
  } catch (error) {
    part("log").append((document.title = `FAIL: ${error}`));
  }
}

async function start() {
  const source = new Source(examples);
  try {
    const [module] = await Promise.all([loadModule(), source.start()]);
    // For the console and the tests.
    Object.assign(window, { playground: new Playground(module, source) });
  } catch (error) {
    part("busy").hidden = true;
    notify(`The engine could not start in this browser: ${error}`);
  }
}

if (new URLSearchParams(location.search).get("selftest") === "1") test();
else start();
