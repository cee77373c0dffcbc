import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, open, renderAddress, renderSnapshots, writeScratch } from "./harness.js";

const browser = await launch();
after(() => browser.close());

/* At 50 pixels a metre, with the origin in the middle of the picture. */
const scene = `
[world]
gravity = 0, 0
[view]
center = 0, 0
width = 19.2
autoplay = false
[body puck]
radius = 0.5
position = -4, 1
velocity = 3, -4
[body speck]
radius = 0.02
position = 6, 3
[body tile]
size = 0.2, 0.2
layout = grid
spacing = 0.22
position = 0, -5.2
`;

const few = renderAddress("html", writeScratch("ini", `${scene}count = 3, 1`));
const crowd = renderAddress(
  "html",
  writeScratch("ini", `${scene}count = 81, 20`),
  "--frames",
  "30",
);

async function onScreen(page, x, y) {
  const box = await page.locator(".mp-figure").boundingBox();
  const scale = box.width / 19.2;
  return [box.x + box.width / 2 + x * scale, box.y + box.height / 2 - y * scale];
}

const tip = (page) => page.getByRole("tooltip");

for (const [name, address, tile, speed] of [
  ["few bodies", few, 1, "5.00"],
  ["a crowd", crowd, 40, "≈ 5.0"],
]) {
  test(`pointing shows name, position and speed among ${name}`, async (t) => {
    const { page, errors } = await open(t, browser, address);
    await page.mouse.move(...(await onScreen(page, -4.4, 1)));
    assert.equal(await tip(page).textContent(), `puck\nx −4.00 m, y 1.00 m\n${speed} m/s`);
    await page.evaluate(() => window.moonphys[0].seek(15));
    assert.equal(await tip(page).textContent(), `puck\nx −3.25 m, y 0.00 m\n${speed} m/s`);
    await page.mouse.move(...(await onScreen(page, 0, -5.2)));
    assert.equal((await tip(page).textContent()).split("\n")[0], `tile[${tile}]`);
    await page.mouse.move(...(await onScreen(page, 2, 4)));
    assert.equal(await tip(page).count(), 0);
    assert.deepEqual(errors, []);
  });
}

test("a tap near a tiny body names it, and does not start the replay", async (t) => {
  const { page } = await open(t, browser, few, { hasTouch: true });
  await page.touchscreen.tap(...(await onScreen(page, 6.1, 3.1)));
  assert.match(await tip(page).textContent(), /^speck\n/);
  assert.equal(await page.getByRole("button", { name: "Play", exact: true }).count(), 1);
});

test("b goes through the bodies, and Escape puts the tip away", async (t) => {
  const { page } = await open(t, browser, few);
  for (const [key, body] of [
    ["b", "puck"],
    ["b", "tile[0]"],
    ["B", "puck"],
    ["B", "speck"],
  ]) {
    await page.locator("figure").press(key);
    assert.equal((await tip(page).textContent()).split("\n")[0], body);
  }
  await page.keyboard.press("Escape");
  assert.equal(await tip(page).count(), 0);
});

test("a second tap only puts the tip away, and a swipe opens none", async (t) => {
  const { page } = await open(t, browser, few, { hasTouch: true });
  const [x, y] = await onScreen(page, -4, 1);
  for (const place of [[x, y], await onScreen(page, 2, 4)]) {
    await page.touchscreen.tap(x, y);
    assert.equal(await tip(page).count(), 1);
    await page.touchscreen.tap(...place);
    assert.equal(await tip(page).count(), 0);
    assert.equal(await page.getByRole("button", { name: "Play", exact: true }).count(), 1);
  }
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    device.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  await touch("touchMove", { x, y: y - 80 });
  await touch("touchEnd");
  assert.equal(await tip(page).count(), 0);
});

const drop = `
[scene]
duration = 2
[view]
autoplay = false
[body floor]
type = static
size = 9, 1
[body ball]
radius = 0.3
position = 0, 10.6
restitution = 0.5
`;

const moon = `
[scene]
duration = 2
[world]
gravity = 0, 0
[view]
autoplay = false
width = 2e6
[body ball]
radius = 1000
velocity = 0, 10.22
`;

for (const [name, text, lastDigit] of [
  ["through an impact", drop, 0.01],
  ["of a body that never crosses a pixel", moon, 0.01],
]) {
  test(`the speed ${name} is that of the data`, async (t) => {
    const path = writeScratch("ini", text);
    const { page } = await open(t, browser, renderAddress("html", path));
    await page.keyboard.press("b");
    const snapshots = renderSnapshots(path);
    const readings = await page.evaluate(
      (length) =>
        Array.from({ length }, (_, frame) => {
          window.moonphys[0].seek(frame);
          return document.querySelector(".mp-tip").textContent.split("\n")[2];
        }),
      snapshots.length,
    );
    snapshots.forEach(({ bodies }, frame) => {
      const { vx, vy } = bodies.at(-1);
      const error = Math.abs(parseFloat(readings[frame]) - Math.hypot(vx, vy));
      assert.ok(error <= lastDigit, `${readings[frame]} in frame ${frame}`);
    });
  });
}

test("a key chooses a moving body first, rings it, and has it read out", async (t) => {
  const { page } = await open(t, browser, renderAddress("html", writeScratch("ini", drop)));
  await page.keyboard.press("b");
  await page.keyboard.press("3");
  assert.match(await page.getByRole("status").textContent(), /^ball\n.*\n5\.8[89] m\/s$/);
  const ring = await page.locator(".mp-ring").boundingBox();
  const ball = await page.locator(".mp-stage [data-i][transform]").boundingBox();
  assert.ok(ring.x < ball.x && ring.x + ring.width > ball.x + ball.width);
  assert.ok(ring.y < ball.y && ring.y + ring.height > ball.y + ball.height);
  assert.ok(ring.width < 2 * ball.width);
});

test("mathematics can be selected, which does not start the replay", async (t) => {
  const path = writeScratch("ini", `${drop}[text law]\ntext = $E_k=mv^2$`);
  const { page } = await open(t, browser, renderAddress("html", path));
  const { x, y, width, height } = await page.locator(".mp-wide text").boundingBox();
  await page.mouse.move(x + 4, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width - 4, y + height / 2, { steps: 4 });
  await page.mouse.up();
  assert.match(await page.evaluate(() => String(getSelection())), /^Ek\s=\smv2$/);
  assert.equal(await page.getByRole("button", { name: "Play", exact: true }).count(), 1);
});
