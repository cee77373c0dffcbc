/* Tests docs/playground/ as it is committed. test_generated.py holds that to the sources. */

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";

import { fileAddress, launch, open, source, waitForPaints } from "./harness.js";

const docs = join(source, "docs");
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

const server = createServer((request, response) => {
  const path = join(docs, new URL(request.url, "http://localhost").pathname);
  if (!existsSync(path)) return response.writeHead(404).end();
  return response.writeHead(200, { "content-type": TYPES[extname(path)] }).end(readFileSync(path));
}).listen(0, "127.0.0.1");
await once(server, "listening");
const browser = await launch();
after(() => browser.close().then(() => server.close()));

const hosted = `http://127.0.0.1:${server.address().port}/playground/index.html`;
const local = fileAddress(join(docs, "playground", "index.html"));
const wasm = readFileSync(join(docs, "playground", "moonphys.wasm"));

/* The bodies of scenes/pyramid.ini. */
const TOP_BRICK = 21;
const BODY_COUNT = 23;

const call = (page, name, ...numbers) =>
  page.evaluate(([key, list]) => window.playground.engine[key](...list), [name, numbers]);
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function openPaused(t, address, options) {
  const opened = await open(t, browser, address, { reducedMotion: "reduce", ...options });
  await opened.page.waitForFunction(() => window.playground);
  return opened;
}

function onScreen(page, x, y) {
  return page.evaluate(
    (point) => {
      const { centre, scale, canvas } = window.playground.stage.camera;
      const box = canvas.getBoundingClientRect();
      return {
        x: box.left + box.width / 2 + (point.x - centre.x) * scale,
        y: box.top + box.height / 2 - (point.y - centre.y) * scale,
      };
    },
    { x, y },
  );
}

function arrives(page, body, x, y) {
  return page.waitForFunction(
    (goal) => {
      const position = (axis) => window.playground.engine.body_position(goal.body, axis);
      return Math.hypot(position(0) - goal.x, position(1) - goal.y) < 0.2;
    },
    { body, x, y },
  );
}

test("the module imports nothing, and exports what is listed", () => {
  const module = new WebAssembly.Module(wasm);
  const listed = readFileSync(new URL("playground_exports.txt", import.meta.url), "utf8");
  const exported = WebAssembly.Module.exports(module).map(({ name }) => name);
  assert.deepEqual(WebAssembly.Module.imports(module), []);
  assert.deepEqual(exported.sort(), listed.trimEnd().split("\n"));
});

test("every export takes and gives plain numbers, even out of range", () => {
  const engine = new WebAssembly.Instance(new WebAssembly.Module(wasm)).exports;
  const calls = Object.values(engine).filter((value) => typeof value === "function");
  for (const scene of [-1, 0]) {
    for (const number of [-7, 1e9, NaN]) {
      for (const exported of calls.filter((each) => each !== engine.scene_finish)) {
        engine.scene_start(scene);
        // A 64-bit integer would refuse a number, and come back as a BigInt.
        assert.match(typeof exported(...Array(5).fill(number)), /number|undefined/);
      }
    }
  }
});

test("the self-test passes", async (t) => {
  const { page, errors } = await open(t, browser, `${hosted}?selftest=1`);
  await page.waitForFunction(() => /^(PASS|FAIL)/.test(document.title));
  assert.equal(await page.title(), "PASS");
  assert.deepEqual(errors, []);
});

test("the self-test fails on a wrong hash", async (t) => {
  const { page } = await open(t, browser, "about:blank");
  const html = readFileSync(join(docs, "playground", "index.html"), "utf8");
  const body = html.replace(/(?<="application\/json">)[^<]*/, '[{"name":"pyramid","hash":"0"}]');
  await page.route(/index\.html/, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${hosted}?selftest=1`);
  await page.waitForFunction(() => /^(PASS|FAIL)/.test(document.title));
  assert.match(await page.title(), /^FAIL: pyramid gives [0-9a-f]{16}, but native gives 0$/);
});

test("from a file, the mouse lifts a brick and throws it", async (t) => {
  const { page, errors } = await openPaused(t, local);
  const [from, to] = [await onScreen(page, 0, 5.5), await onScreen(page, -7, 6)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 5 });
  await arrives(page, TOP_BRICK, -7, 6);

  // Single steps make the flick the same however busy the machine is.
  await page.getByLabel("Step").press("Enter");
  await page.mouse.move(to.x + 30, to.y);
  await page.getByLabel("Step").press("Enter");
  await page.mouse.up();
  const released = await call(page, "body_position", TOP_BRICK, 0);
  for (let step = 0; step < 12; step++) await page.getByLabel("Step").press("Enter");
  assert.ok((await call(page, "body_position", TOP_BRICK, 0)) > released + 1);
  assert.deepEqual(errors, []);
});

test("a finger drags a brick, and a tap on empty space drops a box", async (t) => {
  const phone = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };
  const { page } = await openPaused(t, hosted, phone);
  const touch = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) =>
    touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", await onScreen(page, 0, 5.5));
  await send("touchMove", await onScreen(page, -6, 7));
  await arrives(page, TOP_BRICK, -6, 7);
  await send("touchEnd");
  const { x, y } = await onScreen(page, 10, 8);
  await page.touchscreen.tap(x, y);
  assert.equal(await call(page, "body_count"), BODY_COUNT + 1);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});

test("step, drop, gravity and reset do what they say", async (t) => {
  const { page } = await openPaused(t, hosted);
  await press(page, "Drop a ball");
  await press(page, "Drop a box");
  assert.equal(await call(page, "shape_point_count", BODY_COUNT, 0), 1);
  assert.equal(await call(page, "shape_point_count", BODY_COUNT + 1, 0), 4);
  await press(page, "Step");
  await waitForPaints(page, 3);
  assert.equal(await call(page, "scene_time"), 1 / 60);
  const status = await page.locator("#status").textContent();
  assert.match(status, /23\sawake.*\d\sms\sa\sstep/);
  assert.ok(status.match(/(\d+)\scontacts/)[1] >= 2 * 21, "each brick rests on two points");

  await press(page, "Reset");
  assert.deepEqual(
    [await call(page, "scene_time"), await call(page, "body_count")],
    [0, BODY_COUNT],
  );
  await page.getByLabel("Tilt").fill("180");
  await press(page, "Play");
  await page.waitForFunction((body) => window.playground.engine.body_position(body, 1) > 20, 1);
});

test("each gallery scene can be picked, and the two pages link to each other", async (t) => {
  const { page, errors } = await openPaused(t, hosted);
  const names = await page.locator("option").evaluateAll((all) => all.map(({ value }) => value));
  for (const name of names) {
    await page.getByLabel("Scene", { exact: true }).selectOption(name);
    await page.waitForFunction(
      (wanted) => window.playground.stage.simulation.entry.name === wanted,
      name,
    );
    await waitForPaints(page, 1);
  }
  await page.getByRole("link", { name: "Gallery" }).click();
  await page.waitForFunction(() => window.moonphys);
  assert.deepEqual(
    await page.locator("section").evaluateAll((all) => all.map(({ id }) => id)),
    names,
  );
  await page.locator("#orbit").getByRole("link").click();
  await page.waitForFunction(() => window.playground?.stage.simulation.entry.name === "orbit");
  assert.deepEqual(errors, []);
});
