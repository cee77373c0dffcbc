/* Live play: the module's numeric interface, and the page over it. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";

import { instantiate } from "../../cmd/npm/host/command.js";
import { MemoryFile, memorySystem } from "../../cmd/npm/host/memory.js";
import { galleryScene, render, source, waitForPaints, writeScratch } from "../browser/harness.js";
import { module } from "./module.js";
import { hosted, local, openPaused, press, type } from "./site.js";

/* The bodies of scenes/pyramid.ini. */
const TOP_BRICK = 21;
const BODY_COUNT = 23;

const FLOOR = "[body floor]\ntype = static\nsize = 20, 1\nposition = 0, -0.5\n";
const [FRAME_DONE, PART_WAY] = [1, 2];

const call = (page, name, ...numbers) =>
  page.evaluate(([key, list]) => window.playground.engine[key](...list), [name, numbers]);

function onScreen(page, x, y) {
  return page.evaluate(
    (point) => {
      const { centre, scale, stage } = window.playground.live.camera;
      const box = stage.getBoundingClientRect();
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

/* Rehearses no more than `steps` of it. */
async function play(text, steps = Infinity) {
  const system = memorySystem(new Map());
  system.streams[0] = new MemoryFile(text);
  const engine = await instantiate(module, system);
  assert.ok(engine.scene_read(), system.streams[2].takeText());
  while (steps-- > 0 && engine.rehearsal_step(960, 540) < 1);
  assert.ok(engine.rehearsal_end() && engine.scene_start());
  return {
    engine,
    advance(frames) {
      while (frames > 0) {
        const progress = engine.scene_step();
        if (progress !== PART_WAY) assert.equal(progress, FRAME_DONE, `with ${frames--} to go`);
      }
    },
    draw() {
      const view = [engine.view_center(0), engine.view_center(1), engine.view_size(0)];
      assert.equal(engine.scene_draw(...view, 960, 540, 1), FRAME_DONE);
      return system.streams[1].takeText();
    },
  };
}

test("the module exports what is listed, and each takes and gives plain numbers", async () => {
  const listed = readFileSync(new URL("exports.txt", import.meta.url), "utf8");
  const names = WebAssembly.Module.exports(module).map(({ name }) => name);
  assert.deepEqual(names.sort(), listed.trimEnd().split("\n"));
  const ofLivePlay = names.filter((name) => !/^(memory|_initialize|command_run)$/.test(name));
  const empty = () => instantiate(module, memorySystem(new Map()));
  const playing = async () => (await play(`${FLOOR}[scene]\nframes = 1`)).engine;
  for (const start of [empty, playing]) {
    for (const number of [-7, 1e9, NaN]) {
      for (const name of ofLivePlay) {
        // A 64-bit integer would refuse a number, and come back as a BigInt.
        assert.match(
          typeof (await start())[name](...Array(6).fill(number)),
          /number|undefined/,
          name,
        );
      }
    }
  }
});

test("a picture has the replay's wheels, springs, mounts, grid, trails and ghosts", async () => {
  const shapes = (svg) => svg.match(/<(path|circle|text) /g).sort();
  const marked = `${FLOOR}[body b]\nradius = 0.3\nposition = 0, 1\nvelocity = 3, 6\nlabel = ball
    trail = all\nstrobe = 0.2\n[view]\ngrid = true\n[scene]\nduration = 1`;
  const machines = readFileSync(galleryScene("machines"), "utf8").replace(/^\[plot[^[]*/gm, "");
  for (const text of [marked, machines]) {
    const live = await play(text);
    live.advance(60);
    const still = render("svg", writeScratch("ini", text), "--at", `${live.engine.scene_time()}`);
    assert.deepEqual(shapes(live.draw()), shapes(still));
  }
});

test("each gallery scene plays, takes a drop, and is drawn", async () => {
  for (const file of readdirSync(`${source}/scenes`).filter((name) => name.endsWith(".ini"))) {
    const live = await play(readFileSync(galleryScene(basename(file, ".ini"))), 20);
    const { view_center, view_size, hand_drop } = live.engine;
    assert.ok(
      hand_drop(1, view_center(0), view_center(1) + view_size(1), view_size(1) / 14, 1),
      file,
    );
    live.advance(3);
    assert.equal(live.draw().match(/<svg xmlns/g).length, 2, file);
  }
});

test("drops land on bodies that meet nothing else, and those still pass through each other", async () => {
  const { engine, advance } = await play(
    `[defaults]\ncollides_with = none\n${FLOOR}[body b]\nradius = 0.5\nposition = 5, 1`,
  );
  engine.hand_drop(0, 0, 2, 1, 1);
  advance(90);
  assert.ok(Math.abs(engine.body_position(2, 1) - 0.5) < 0.01);
  assert.ok(engine.body_position(1, 1) < -5);
});

test("a scene that plays in other time does so live too", async () => {
  const { engine, advance } = await play(`${FLOOR}[scene]\nduration = 1 days\nplays_in = 2`);
  advance(60);
  assert.ok(Math.abs(engine.scene_time() - 43200) < 1e-6);
});

test("from a file, the mouse lifts a brick and throws it", async (t) => {
  const { page, errors } = await openPaused(t, `${local}#pyramid`);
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
  const { page } = await openPaused(t, `${hosted}#pyramid`, phone);
  const touch = await page.context().newCDPSession(page);
  const send = (kind, ...touchPoints) =>
    touch.send("Input.dispatchTouchEvent", { type: kind, touchPoints });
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
  const { page } = await openPaused(t, `${hosted}#pyramid`);
  await press(page, "Drop a ball");
  await press(page, "Drop a box");
  assert.equal(await call(page, "body_count"), BODY_COUNT + 2);
  await press(page, "Step");
  await waitForPaints(page, 3);
  assert.equal(await call(page, "scene_time"), 1 / 60);
  const status = await page.locator("#status").textContent();
  assert.match(status, /23\sawake.*\d\sms\sa\sframe/);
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

test("a typed scene plays at its solved params, and says when its bodies have left", async (t) => {
  const { page, errors } = await openPaused(t, `${hosted}#slope`);
  await type(
    page,
    `[scene]\nduration = 1\n[world]\ngravity = none\n[params]\nspeed = 1
    [body b]\nradius = 0.5\nvelocity = {speed}, 0
    [solve s]\nvary = speed\nbetween = 0, 20\nvalue = b.x\nequals = 12`,
  );
  await press(page, "Step");
  assert.ok(Math.abs((await call(page, "body_position", 0, 0)) - 12 / 60) < 1e-6);
  await press(page, "Play");
  await page.getByText("Every body has left").waitFor();
  await press(page, "Pause");
  await press(page, "Reset");
  assert.ok(await page.locator("#hint").isHidden());
  assert.deepEqual(errors, []);
});

test("on a phone the picture has room either way up, and no dots hide the bodies", async (t) => {
  const phone = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };
  const { page } = await openPaused(t, `${hosted}#slope`, phone);
  await press(page, "Step");
  const sideways = await page.locator("#stage").boundingBox();
  assert.ok(sideways.height > 310 && sideways.y + sideways.height <= 390, JSON.stringify(sideways));
  assert.equal(await page.locator("#contact-marks").getAttribute("d"), "");
  await page.setViewportSize({ width: 320, height: 640 });
  assert.ok((await page.locator("#stage").boundingBox()).height > 200);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});
