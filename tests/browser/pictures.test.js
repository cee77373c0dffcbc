/* The animated svg inside <img>, the gallery's page, and the author's text in both formats. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import {
  fileAddress,
  galleryScene,
  launch,
  open,
  renderAddress,
  source,
  writeScratch,
} from "./harness.js";

const browser = await launch();
after(() => browser.close());

const SHOTS = 6;
const SHOT_MILLISECONDS = 130;

async function countDistinctShots(t, viewer) {
  const picture = renderAddress("svg", galleryScene("chain"), "--duration", "3");
  const host = fileAddress(writeScratch("html", `<img src="${picture}" width="400">`));
  const { page } = await open(t, viewer, host, { reducedMotion: null });
  const shots = new Set();
  for (let shot = 0; shot < SHOTS; shot++) {
    const bytes = await page.locator("img").screenshot();
    assert.ok(bytes.length > 2000, "it is not blank");
    shots.add(bytes.toString("base64"));
    await page.waitForTimeout(SHOT_MILLISECONDS);
  }
  await page.close();
  return shots.size;
}

test("an svg plays inside <img>", async (t) => {
  assert.ok((await countDistinctShots(t, browser)) >= 3);
});

test("an svg inside <img> stands still under reduced motion", async (t) => {
  // Emulation does not reach into an image.
  const calm = await launch("--force-prefers-reduced-motion");
  t.after(() => calm.close());
  assert.equal(await countDistinctShots(t, calm), 1);
});

const MARKUP = "</script><b id=x>&amp; ]]> <!-- 'é'";
const marked = writeScratch(
  "ini",
  `
[scene]
title = "${MARKUP} 1"
description = "${MARKUP} 2"
frames = 2
[body ball]
radius = 1
label = "${MARKUP} 3"
[text note]
text = "${MARKUP} 4"
[plot height]
title = "${MARKUP} 5"
y = ball.y
`,
);

for (const format of ["html", "svg"]) {
  test(`an author's text stays text in ${format}`, async (t) => {
    const address = renderAddress(format, marked, "--set", "view.size=2000, 1000");
    const { page, errors } = await open(t, browser, address);
    const texts = await page.locator("h1, p, text, title, desc").allTextContents();
    for (const number of [1, 2, 3, 4, 5])
      assert.ok(texts.includes(`${MARKUP} ${number}`), `${number}`);
    assert.equal(await page.locator("b").count(), 0);
    assert.deepEqual(errors, []);
  });
}

test("the gallery shows every scene beside its source, and fetches nothing", async (t) => {
  const address = fileAddress(join(source, "docs", "index.html"));
  const { page, errors, requests } = await open(t, browser, address);
  const files = readdirSync(join(source, "scenes")).filter((name) => name.endsWith(".ini"));
  for (const name of files.map((file) => file.replace(".ini", ""))) {
    assert.equal(
      await page.locator(`#${name} pre`).textContent(),
      readFileSync(galleryScene(name), "utf8"),
    );
  }
  assert.equal(await page.evaluate(() => window.moonphys.length), files.length);
  await page.waitForFunction(() => window.moonphys[0].frame > 3);
  await page.setViewportSize({ width: 360, height: 700 });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.deepEqual({ errors, requests }, { errors: [], requests: [] });
});
