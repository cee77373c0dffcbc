/* Starts the playground, or with ?selftest=1 its self-test. */

import { loadEngine } from "./engine.js";
import { panel } from "./panel.js";
import { Playground } from "./playground.js";
import { runSelftest } from "./selftest.js";

async function start() {
  const testing = new URLSearchParams(location.search).get("selftest") === "1";
  const catalogue = JSON.parse(panel.catalogue.text);
  panel.figure.hidden = testing;
  try {
    const engine = await loadEngine();
    if (testing) await runSelftest(engine, catalogue, panel.log);
    // For the console and the tests.
    else Object.assign(window, { playground: new Playground(engine, catalogue) });
  } catch (error) {
    panel.figure.hidden = true;
    panel.log.append(`The engine could not run: ${error}`);
    if (testing) document.title = `FAIL: ${error}`;
  }
}

start();
