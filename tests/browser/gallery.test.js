import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import {
  command,
  fileAddress,
  galleryScene,
  launch,
  open,
  scratch,
  source,
  waitForPaints,
  writeScratch,
} from "./harness.js";

const browser = await launch();
after(() => browser.close());

function buildGallery(...scenes) {
  const script = join(source, "cmd", "gallery", "build_gallery.py");
  const flags = ["--renderer", command, "--output", scratch, "--scenes", ...scenes];
  execFileSync("python3", [script, ...flags], { stdio: "pipe" });
  return fileAddress(join(scratch, "index.html"));
}

const address = buildGallery(...["pyramid", "car", "slope", "machines"].map(galleryScene));

test("it goes by topic, and plays only what is in view", async (t) => {
  const { page } = await open(t, browser, address);
  const order = await page
    .locator(".topic + section")
    .evaluateAll((all) => all.map(({ id }) => id));
  assert.deepEqual(order, ["pyramid", "slope", "machines", "car"]);
  await page.waitForFunction(() => window.moonphys[0].frame > 3);
  await waitForPaints(page, 3);
  assert.equal(await page.evaluate(() => window.moonphys[3].frame), 0);
});

test("a button copies a scene's source", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const { page } = await open(t, browser, address, { permissions });
  await page.locator("#slope").getByRole("button", { name: "Copy" }).click();
  await page.getByText("Copied").waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(copied, readFileSync(galleryScene("slope"), "utf8"));
});

test("a scene without a topic is refused", () => {
  const stray = writeScratch("ini", "[body b]\nradius = 1\n");
  assert.throws(() => buildGallery(galleryScene("slope"), stray), /give it a topic/);
});
