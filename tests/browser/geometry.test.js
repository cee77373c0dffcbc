import assert from "node:assert/strict";
import { after, test } from "node:test";

import {
  galleryScene,
  launch,
  open,
  render,
  renderAddress,
  renderSnapshots,
  writeScratch,
} from "./harness.js";
import { drawnLandmarks, simulatedLandmarks, worstError } from "./landmarks.js";

const browser = await launch();
after(() => browser.close());

const crowd = writeScratch(
  "ini",
  `
[scene]
duration = 1.5
[body floor]
type = static
size = 30, 1
[defaults]
layout = grid
spacing = 1
[body box]
size = 0.7, 0.4
count = 20, 6
position = 0, 2
angular_velocity = {random(-900, 900)}
[body ball]
radius = 0.4
count = 20, 6
position = 0.1, 8
[body pill]
length = 0.5
radius = 0.2
count = 20, 6
position = 0, 14
angle = {7 * i}
appear = 0.2
`,
);

const spinner = writeScratch(
  "ini",
  `
[scene]
duration = 20
[world]
gravity = 0, 0
rate = 60
[body blade]
size = 4, 0.2
position = 100000, -50000
angular_velocity = 1234 rpm
`,
);

const cases = [
  ...["pyramid", "ragdoll", "car"].map((name) => [name, galleryScene(name)]),
  ["a fast spinner far from the origin", spinner],
  ["a crowd", crowd],
];

const SAMPLES = 16;

function readData(scene) {
  return JSON.parse(
    render("html", scene).match(/<script type="application\/json">(.*?)<\/script>/s)[1],
  );
}

for (const [name, scene] of cases) {
  const snapshots = renderSnapshots(scene);
  const data = readData(scene);
  const frames = Array.from({ length: SAMPLES }, (_, index) => (index * 101 + 37) % data.frames);

  async function measure(t, page, seek) {
    let worst = 0;
    for (const frame of [0, ...frames, data.frames]) {
      await seek(frame);
      const wanted = simulatedLandmarks(snapshots, frame, data, { rims: scene !== crowd });
      worst = Math.max(worst, worstError(wanted, await page.evaluate(drawnLandmarks)));
    }
    t.diagnostic(`${worst.toFixed(3)} px`);
    return worst;
  }

  test(`html draws ${name} within 0.1 px`, async (t) => {
    const { page } = await open(t, browser, renderAddress("html", scene), {
      reducedMotion: "reduce",
    });
    const seek = (frame) => page.evaluate((to) => window.moonphys[0].seek(to), frame);
    assert.ok((await measure(t, page, seek)) <= 0.1);

    const bodies = snapshots.at(-1).bodies;
    const poses = await page.evaluate(
      (all) => all.map((body) => window.moonphys[0].pose(body.name)),
      bodies,
    );
    bodies.forEach((body, index) => {
      assert.ok(Math.hypot(poses[index].x - body.x, poses[index].y - body.y) * data.scale <= 0.1);
      assert.ok(Math.abs(poses[index].angle_rad - body.angle_rad) < 0.02);
    });
  });

  test(`svg draws ${name} within 0.25 px`, async (t) => {
    const { page } = await open(t, browser, renderAddress("svg", scene));
    const seek = (frame) =>
      page.evaluate(
        (seconds) => {
          document.documentElement.pauseAnimations();
          document.documentElement.setCurrentTime(seconds);
        },
        frame / data.fps / data.speed,
      );
    assert.ok((await measure(t, page, seek)) <= 0.25);
  });
}

test("without JavaScript the page shows frame 0, and no dead control", async (t) => {
  const scene = galleryScene("ragdoll");
  const { page } = await open(t, browser, renderAddress("html", scene), {
    javaScriptEnabled: false,
  });
  const wanted = simulatedLandmarks(renderSnapshots(scene), 0, readData(scene), { rims: true });
  assert.ok(worstError(wanted, await page.evaluate(drawnLandmarks)) <= 0.1);
  assert.equal(await page.locator("button, input").count(), 0);
});
