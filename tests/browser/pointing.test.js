import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, open, renderAddress, writeScratch } from "./harness.js";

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

for (const [name, address, tile] of [
  ["few bodies", few, 1],
  ["a crowd", crowd, 40],
]) {
  test(`pointing shows name, position and speed among ${name}`, async (t) => {
    const { page, errors } = await open(t, browser, address);
    await page.mouse.move(...(await onScreen(page, -4.4, 1)));
    assert.equal(await tip(page).textContent(), "puck\nx −4.00 m, y 1.00 m\n5.0 m/s");
    await page.evaluate(() => window.moonphys[0].seek(15));
    assert.equal(await tip(page).textContent(), "puck\nx −3.25 m, y 0.00 m\n5.0 m/s");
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
    ["b", "speck"],
    ["B", "puck"],
    ["B", "tile[2]"],
  ]) {
    await page.locator("figure").press(key);
    assert.equal((await tip(page).textContent()).split("\n")[0], body);
  }
  await page.keyboard.press("Escape");
  assert.equal(await tip(page).count(), 0);
});
