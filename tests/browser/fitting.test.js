/* A replay in frames, low windows and phones. */

import assert from "node:assert/strict";
import { after, test } from "node:test";

import {
  fileAddress,
  galleryScene,
  launch,
  open,
  renderAddress,
  waitForPaints,
  writeScratch,
} from "./harness.js";

const browser = await launch();
after(() => browser.close());

const paused = (name, ...flags) =>
  renderAddress("html", galleryScene(name), "--set", "view.autoplay=false", ...flags);
const pages = Object.fromEntries(
  ["pyramid", "slope", "twins", "throw", "machines", "resonance", "damping"].map((name) => [
    name,
    paused(name),
  ]),
);

const phone = (width) => ({ viewport: { width, height: 700 }, hasTouch: true, isMobile: true });

/* Runs in the page. */
function measure() {
  const boxOf = (element) => element.getBoundingClientRect().toJSON();
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((one) => boxOf(one).width > 0);
  const { scrollWidth, scrollHeight } = document.documentElement;
  return {
    scrollWidth,
    scrollHeight,
    picture: boxOf(document.querySelector("svg")),
    plots: shown(".mp-plot").map(boxOf),
    controls: shown("button, select, input").map(boxOf),
    clock: shown(".mp-clock").map(boxOf)[0],
    texts: shown("text").map((text) => {
      const { a, b } = text.getScreenCTM();
      const size = parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
      return { ...boxOf(text), size, words: text.textContent };
    }),
  };
}

const holds = (outer, inner) =>
  inner.left >= outer.left - 1 &&
  inner.right <= outer.right + 1 &&
  inner.top >= outer.top - 1 &&
  inner.bottom <= outer.bottom + 1;

/* A text's box is taller than its letters. */
const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;

function assertReadable({ texts, picture }) {
  texts.forEach((text, index) => {
    assert.ok(text.size >= 11, `${text.words} is ${text.size} px`);
    assert.ok(holds(picture, text), `${text.words} is cut off`);
    const covered = texts.slice(0, index).find((other) => overlap(text, other));
    assert.equal(covered, undefined, `${text.words} lies on another`);
  });
}

function assertFits(seen, width, height) {
  assert.deepEqual([seen.scrollWidth, seen.scrollHeight], [width, height]);
  const room = { left: 0, top: 0, right: width, bottom: height };
  assert.ok([seen.picture, seen.clock, ...seen.controls].every((box) => holds(room, box)));
  assert.ok(seen.plots.every((plot) => holds(seen.picture, plot)));
  assert.ok(seen.picture.width > 0.9 * width || seen.picture.height > 0.6 * height);
}

for (const [name, address] of Object.entries(pages)) {
  test(`${name} fits a frame of any shape, without scrolling`, async (t) => {
    const host = fileAddress(writeScratch("html", `<iframe src="${address}"></iframe>`));
    const { page, errors } = await open(t, browser, host);
    const frame = page.frames()[1];
    for (const [width, height] of [
      [560, 315],
      [700, 450],
      [360, 640],
      [960, 540],
    ]) {
      await page
        .locator("iframe")
        .evaluate((element, size) => Object.assign(element, size), { width, height });
      await frame.waitForFunction((wanted) => innerWidth === wanted, width);
      await waitForPaints(frame, 3);
      const seen = await frame.evaluate(measure);
      assertFits(seen, width, height);
      for (const { size, words } of seen.texts) assert.ok(size >= 11, `${words} is ${size} px`);
      if (width > height) assert.ok(seen.picture.width > seen.picture.height, "it is stacked");
    }
    assert.deepEqual(errors, []);
  });

  test(`${name} can be read and pressed on a phone`, async (t) => {
    for (const width of [320, 390]) {
      const { page } = await open(t, browser, address, phone(width));
      await page.evaluate(() => window.moonphys[0].seek(100));
      const seen = await page.evaluate(measure);
      assert.equal(seen.scrollWidth, width);
      assert.equal(seen.texts.length > 0, name !== "pyramid");
      assertReadable(seen);
      assert.ok(seen.controls.every((box) => box.width >= 44 && box.height >= 44));
      assert.ok(seen.clock.right <= width);
    }
  });
}

test("it fits a low window", async (t) => {
  const { page } = await open(t, browser, pages.slope, { viewport: { width: 1200, height: 400 } });
  assertFits(await page.evaluate(measure), 1200, 400);
});

test("full screen on a phone enlarges the picture", async (t) => {
  for (const address of [pages.pyramid, pages.slope]) {
    const { page } = await open(t, browser, address, phone(360));
    const before = (await page.evaluate(measure)).picture;
    await page.getByRole("button", { name: "Full screen" }).tap();
    await page.waitForFunction(() => document.fullscreenElement);
    await waitForPaints(page, 3);
    const { width, height } = (await page.evaluate(measure)).picture;
    assert.ok(width > before.width && height > before.height);
  }
});

test("plots can be read in a picture of 480 by 270", async (t) => {
  for (const name of ["slope", "twins", "machines"]) {
    const still = renderAddress(
      "svg",
      galleryScene(name),
      "--at",
      "1",
      "--set",
      "view.size=480,270",
    );
    const { page } = await open(t, browser, still);
    const seen = await page.evaluate(measure);
    assertReadable(seen);
  }
});
