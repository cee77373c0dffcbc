import assert from "node:assert/strict";
import { after, test } from "node:test";

import { galleryScene, launch, open, renderAddress, source, waitForPaints } from "./harness.js";

const browser = await launch();
after(() => browser.close());

const pyramid = galleryScene("pyramid");
const playing = renderAddress("html", pyramid);
const paused = renderAddress("html", pyramid, "--set", "view.autoplay=false");

const frameOf = (page, player = 0) =>
  page.evaluate((index) => window.moonphys[index].frame, player);
const seek = (page, frame) => page.evaluate((to) => window.moonphys[0].seek(to), frame);
const button = (page, name) => page.getByRole("button", { name, exact: true });
const advances = (page, player = 0) =>
  page.waitForFunction((index) => window.moonphys[index].frame > 3, player);

async function assertStandsStill(page, player = 0) {
  await waitForPaints(page, 3);
  const before = await frameOf(page, player);
  await waitForPaints(page, 8);
  assert.equal(await frameOf(page, player), before);
}

test("a page plays by itself with no error and no request", async (t) => {
  const { page, errors, requests } = await open(t, browser, playing);
  await advances(page);
  assert.deepEqual({ errors, requests }, { errors: [], requests: [] });
});

test("window.moonphys plays, pauses, seeks and gives poses", async (t) => {
  const { page } = await open(t, browser, paused);
  const pose = (name) => page.evaluate((body) => window.moonphys[0].pose(body), name);
  assert.deepEqual(await page.evaluate(() => window.moonphys.map((one) => one.frames)), [360]);
  assert.equal(await pose("ball"), null, "it has not appeared");
  assert.equal(await pose("nobody"), null);
  await page.evaluate(() => window.moonphys[0].play());
  await advances(page);
  await page.evaluate(() => window.moonphys[0].pause());
  await assertStandsStill(page);
  assert.ok(Number.isInteger(await frameOf(page)));
  await seek(page, 60);
  const ball = await pose("Ball");
  assert.ok(Math.hypot(ball.x + 10, ball.y - 2, ball.angle_rad) < 0.01);
  for (const [asked, shown] of [
    [-5, 0],
    [1e9, 360],
    [NaN, 0],
  ]) {
    await seek(page, asked);
    assert.equal(await frameOf(page), shown);
  }
});

test("a script that was written for the first release works", async (t) => {
  const flight = `${source}/tests/first_release/stored/flight.ini`;
  const { page } = await open(t, browser, renderAddress("html", flight, flight));
  const { pose, ...seen } = await page.evaluate(() => {
    const [player] = window.moonphys;
    player.play();
    player.pause();
    player.seek(99);
    const end = player.frame;
    player.seek(1);
    const { frames, frame } = player;
    const players = window.moonphys.length;
    return { players, frames, end, frame, late: player.pose("late"), pose: player.pose("ball") };
  });
  assert.deepEqual(seen, { players: 2, frames: 4, end: 4, frame: 1, late: null });
  for (const [field, value] of Object.entries({ x: 0.75, y: 0.75, angle_rad: 0 })) {
    assert.ok(Math.abs(pose[field] - value) < 0.01, `${field} is ${pose[field]}`);
  }
});

test("the buttons and the scrubber are labelled and work", async (t) => {
  const { page } = await open(t, browser, paused);
  await button(page, "Next frame").click({ clickCount: 3 });
  await button(page, "Previous frame").click();
  assert.equal(await frameOf(page), 2);
  await page.getByRole("slider", { name: "Time" }).fill("90");
  assert.equal(await page.locator(".mp-clock").textContent(), "1.50 s · 90/360");
  await button(page, "Play").click();
  await page.waitForFunction(() => window.moonphys[0].frame > 92);
  await button(page, "Pause").click();
  await assertStandsStill(page);
  await button(page, "Full screen").click();
  await page.waitForFunction(() => document.fullscreenElement?.matches("figure"));
});

test("the keys move through the replay while it has the focus", async (t) => {
  const two = renderAddress("html", pyramid, pyramid, "--set", "view.autoplay=false");
  const { page } = await open(t, browser, two);
  await page.keyboard.press("5");
  assert.equal(await frameOf(page), 0, "it has no focus yet");
  await page.keyboard.press("Tab");
  const presses = [
    ["5", 180],
    ["ArrowRight", 181],
    ["Shift+ArrowRight", 241],
    ["ArrowLeft", 240],
    ["Shift+ArrowLeft", 180],
    [".", 181],
    [",", 180],
    ["Control+9", 180],
    ["9", 324],
    ["End", 360],
    ["0", 0],
    ["1", 36],
    ["Home", 0],
  ];
  for (const [key, frame] of presses) {
    await page.keyboard.press(key);
    assert.equal(await frameOf(page), frame, key);
  }
  for (const [key, speed] of [
    [">", "2"],
    ["<", "1"],
    ["<", "0.5"],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await page.getByLabel("Speed").first().inputValue(), speed);
  }
  await page.keyboard.press("Space");
  await advances(page);
  await page.keyboard.press("Space");
  await assertStandsStill(page);
  await page.keyboard.press("f");
  await page.waitForFunction(() => document.fullscreenElement);
});

test("a replay that is alone takes keys without the focus, and lists them", async (t) => {
  const { page } = await open(t, browser, paused);
  await page.keyboard.press("Space");
  await advances(page);
  const entry = page.getByText("next body");
  assert.equal(await entry.isVisible(), false);
  await page.keyboard.press("?");
  assert.equal(await entry.isVisible(), true);
  await page.keyboard.press("Escape");
  assert.equal(await entry.isVisible(), false);
  await button(page, "Keys").click();
  assert.equal(await entry.isVisible(), true);
});

test("a click on the list of keys closes it, and does not reach the picture", async (t) => {
  const { page } = await open(t, browser, paused);
  await page.keyboard.press("?");
  const entry = page.getByText("next body");
  const { x, y } = await entry.boundingBox();
  await page.mouse.click(x, y);
  assert.equal(await entry.isVisible(), false);
  await assertStandsStill(page);
});

test("a key acts once when a control has the focus", async (t) => {
  const { page } = await open(t, browser, paused);
  await page.getByRole("slider").press("ArrowRight");
  await button(page, "Next frame").press("Space");
  assert.equal(await frameOf(page), 2);
  assert.equal(await button(page, "Play").count(), 1);
});

test("it keeps time at the chosen speed, holds the last frame, and loops or stops", async (t) => {
  const { page } = await open(t, browser, "about:blank");
  await page.clock.install({ time: 0 });
  await page.goto(paused);
  await page.clock.pauseAt(3_600_000);
  await page.waitForTimeout(200);
  await page.getByLabel("Speed").selectOption("4");
  await button(page, "Play").click();
  await page.clock.runFor(1000);
  assert.ok(Math.abs((await frameOf(page)) - 240) <= 10);
  await page.clock.runFor(1000);
  assert.equal(await frameOf(page), 360);
  await page.clock.runFor(600);
  assert.ok((await frameOf(page)) < 100);
  await button(page, "Loop").click();
  await page.clock.runFor(3000);
  assert.equal(await frameOf(page), 360);
  await button(page, "Play").click();
  assert.equal(await frameOf(page), 0);
});

test("it starts paused under reduced motion", async (t) => {
  const { page } = await open(t, browser, playing, { reducedMotion: "reduce" });
  await assertStandsStill(page);
  assert.equal(await frameOf(page), 0);
  await button(page, "Play").click();
  await advances(page);
});

test("controls = false leaves the bar out, and a click still pauses", async (t) => {
  const bare = renderAddress("html", pyramid, "--set", "view.controls=false");
  const { page } = await open(t, browser, bare);
  await advances(page);
  assert.equal(await page.getByRole("button").count(), 0);
  await page.locator(".mp-figure").click();
  await assertStandsStill(page);
});

test("of several replays only those on screen run, and none shares an id", async (t) => {
  const several = renderAddress("html", pyramid, pyramid, pyramid);
  const { page } = await open(t, browser, several, { viewport: { width: 1000, height: 600 } });
  await advances(page, 0);
  assert.equal(await frameOf(page, 2), 0);
  await page.locator("figure").last().scrollIntoViewIfNeeded();
  await advances(page, 2);
  await assertStandsStill(page, 0);
  assert.equal(await page.locator("[id]").count(), 0);
});

test("at phone width nothing overflows, and the scrubber answers a tap", async (t) => {
  const phone = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
  const { page } = await open(t, browser, paused, phone);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  await page.getByRole("slider").tap();
  assert.ok(Math.abs((await frameOf(page)) - 180) <= 2);
});

test("the page follows the reader's theme unless the scene fixes one", async (t) => {
  const cases = [
    ["auto", "light", "light"],
    ["auto", "dark", "dark"],
    ["light", "dark", "light"],
    ["dark", "light", "dark"],
  ];
  for (const [theme, colorScheme, wanted] of cases) {
    const address = renderAddress("html", pyramid, "--frames", "1", "--set", `view.theme=${theme}`);
    const { page } = await open(t, browser, address, { colorScheme });
    const paper = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(Number(paper.match(/\d+/)[0]) > 128 ? "light" : "dark", wanted);
  }
});
