/* Pages of many runs, and live numbers. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { launch, open, render, renderAddress, writeScratch } from "./harness.js";

const browser = await launch();
after(() => browser.close());

/* The ball is at a t, b. */
const scene = (...sections) =>
  writeScratch(
    "ini",
    `[scene]\nduration = 2\n[params]\na = 2\nb = 0\n[world]\ngravity = none\n[view]\nautoplay = false
[body post]\ntype = static\nsize = 0.3, 0.3\nposition = 0, -1
[body ball]\nradius = 0.2\nposition = 0, {b}\nvelocity = {a}, 0\narrows = velocity
[text reading]\ntext = x = {ball.x} m\n[measure far]\nvalue = ball.x
[sweep speed]\nvary = a\nvalues = 1, 2, 3\nlabel = $v_0$ (m/s)\n${sections.join("\n")}`,
  );

const PLOTS = "[plot path]\ny = ball.x\n[plot ends]\nx = a\ny = far\n";
const HEIGHTS = "[sweep height]\nvary = b\nvalues = 0, 1\n";
const address = renderAddress("html", scene(PLOTS, HEIGHTS));

/* Runs in the page. */
function observe() {
  const [player] = window.moonphys;
  const { x, y } = player.pose("ball");
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((one) => one.getBoundingClientRect().width);
  return {
    frame: player.frame,
    pose: [x, y].map((value) => Math.round(value * 100) / 100 + 0),
    reading: shown("text").find((text) => text.textContent.startsWith("x =")).textContent,
    values: shown(".mp-value").map((value) => value.textContent),
  };
}

async function openAt(t, frame, options) {
  const opened = await open(t, browser, address, options);
  await opened.page.evaluate((to) => window.moonphys[0].seek(to), frame);
  return opened;
}

test("each slider starts as written, takes the keys, and keeps the time", async (t) => {
  const { page, errors, requests } = await openAt(t, 90);
  const at = (pose, reading, values) => ({ frame: 90, pose, reading, values });
  assert.deepEqual(await page.evaluate(observe), at([3, 0], "x = 3.00 m", ["2 m/s", "0"]));
  const curve = () => page.locator(".mp-wide .mp-plot > path[stroke-width='2']").getAttribute("d");
  const before = await curve();
  await page.getByRole("slider", { name: "v0" }).press("ArrowRight");
  assert.deepEqual(await page.evaluate(observe), at([4.5, 0], "x = 4.50 m", ["3 m/s", "0"]));
  assert.notEqual(await curve(), before);
  await page.getByRole("slider", { name: "b", exact: true }).press("End");
  await page.getByRole("slider", { name: "v0" }).press("Home");
  assert.deepEqual(await page.evaluate(observe), at([1.5, 1], "x = 1.50 m", ["1 m/s", "1"]));
  assert.deepEqual({ errors, requests }, { errors: [], requests: [] });
});

test("a run that is chosen has the elements that it has when it comes first", async (t) => {
  const picture = async (written, key) => {
    const { page } = await open(t, browser, renderAddress("html", written));
    await page.evaluate(() => window.moonphys[0].seek(45));
    await page.getByRole("slider", { name: "v0" }).press(key);
    return page.locator("figure > svg").innerHTML();
  };
  const late = scene(PLOTS);
  const early = writeScratch("ini", readFileSync(late, "utf8").replace("a = 2", "a = 3"));
  assert.equal(await picture(late, "End"), await picture(early, "End"));
});

test("dragging changes the run at once, and it goes on playing", async (t) => {
  const { page } = await openAt(t, 30);
  const { x, y, width, height } = await page.getByRole("slider", { name: "v0" }).boundingBox();
  await page.evaluate(() => window.moonphys[0].play());
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width - 2, y + height / 2);
  const { frame, values } = await page.evaluate(observe);
  assert.equal(values[0], "3 m/s");
  await page.waitForFunction((then) => window.moonphys[0].frame !== then, frame);
});

test("on a phone, a tap on the slider or near a plot's point chooses a run", async (t) => {
  const phone = { viewport: { width: 360, height: 900 }, hasTouch: true, isMobile: true };
  const { page } = await openAt(t, 60, phone);
  const point = await page.locator(".mp-compact [data-setting]").last().boundingBox();
  await page.touchscreen.tap(point.x - 8, point.y + 8);
  assert.deepEqual((await page.evaluate(observe)).pose, [3, 0]);
  await page.getByRole("slider", { name: "v0" }).tap({ position: { x: 4, y: 22 } });
  const { frame, pose } = await page.evaluate(observe);
  assert.deepEqual({ frame, pose }, { frame: 60, pose: [1, 0] });
  assert.equal(await page.locator(".mp-small").count(), 1);
});

test("a body in a panel tells which run it is of", async (t) => {
  const { page } = await open(t, browser, renderAddress("html", scene("show = panels")));
  await page.evaluate(() => window.moonphys[0].seek(60));
  const ball = await page
    .locator(".mp-stage g[fill] > path[transform][data-i]")
    .nth(4)
    .boundingBox();
  await page.mouse.move(ball.x + ball.width / 2 - 3, ball.y + ball.height / 2);
  assert.match(await page.locator(".mp-tip").textContent(), /^ball, v0 = 3 m\/s\nx 3\.00/);
});

test("the page, the animation and the stills read a live number alike", async (t) => {
  const file = writeScratch(
    "ini",
    `[scene]\nduration = 3\nfps = 10\n[body ball]\nradius = 1\n[view]\nautoplay = false
[text t]\ntext = {(time - 1) * 10^(4 * time - 6)} and {sqrt(time - 1)}\n`,
  );
  const replay = (await open(t, browser, renderAddress("html", file))).page;
  const animation = (await open(t, browser, renderAddress("svg", file))).page;
  const spans = () =>
    [...document.querySelector("text").querySelectorAll("tspan")]
      .filter((span) => !span.querySelector("tspan") && getComputedStyle(span).display !== "none")
      .map((span) => span.textContent)
      .join("");
  for (const frame of [0, 7, 10, 13, 19, 26, 30]) {
    const still = render("svg", file, "--at", String(frame / 10));
    const words = still.match(/<text.*<\/text>/)[0].replace(/<.*?>/g, "");
    await replay.evaluate((to) => window.moonphys[0].seek(to), frame);
    await animation.evaluate((seconds) => {
      document.documentElement.pauseAnimations();
      document.documentElement.setCurrentTime(seconds);
    }, frame / 10);
    assert.deepEqual(
      [await replay.evaluate(spans), await animation.evaluate(spans)],
      [words, words],
    );
  }
});

test("the clock and the tip suit a run of any size", async (t) => {
  for (const [duration, size, clock, tip] of [
    ["80 years", 1e12, "40.0 years", /x 2\.0+e12 m/],
    ["200 ns", 1e-15, "100.0 ns", /x 2\.0+e−15 m/],
  ]) {
    const file = writeScratch(
      "ini",
      `[scene]\nduration = ${duration}\nplays_in = 4\n[world]\ngravity = none\n[view]\nautoplay = false
[body b]\nradius = ${size}\nmass = 1\nposition = ${2 * size}, 0\n`,
    );
    const { page } = await open(t, browser, renderAddress("html", file));
    await page.keyboard.press("5");
    await page.keyboard.press("b");
    assert.equal(await page.locator(".mp-clock").textContent(), `${clock} · 120/240`);
    assert.match(await page.locator(".mp-tip").textContent(), tip);
  }
});
