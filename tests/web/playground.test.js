/* The playground's page: its text, replays, errors, files and links. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { deflateSync } from "node:zlib";

import { galleryScene, open, render, scratch, writeScratch } from "../browser/harness.js";
import { browser, hosted, local, openPaused, press, settled, textBox, type } from "./site.js";

const BALL = "[scene]\ntitle = Żółw\nduration = 0.5\n\n[body ball]\nradius = 0.5\n";
const ENDLESS = "[scene]\nduration = 9000\n[body b]\nradius = 1\n[world]\nrate = 100000\n";

const linkTo = (text) => `${hosted}#scene=${deflateSync(text).toString("base64url")}`;
const notice = (page) => page.locator("#notice").textContent();
const replayHeading = (page) => page.frameLocator("#replay iframe").locator("h1").textContent();
const pick = (page, name) => page.getByLabel("Example").selectOption(name);

function answer(page, accepts) {
  return new Promise((resolve) =>
    page.once("dialog", (dialog) => resolve(accepts ? dialog.accept() : dialog.dismiss())),
  );
}

async function dropFile(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
      return transfer;
    },
    { name, bytes: [...bytes] },
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await page.waitForFunction((stem) => window.playground.source.name === stem, name.split(".")[0]);
  await settled(page);
}

test("from a file it shows a typed scene's replay, and fetches only its own scripts", async (t) => {
  const { page, errors, requests } = await openPaused(t, local);
  assert.equal(await replayHeading(page), "Pyramid");
  await type(page, BALL);
  assert.equal(await replayHeading(page), "Żółw");
  const frame = await (await page.$("#replay iframe")).contentFrame();
  await frame.waitForFunction(() => window.moonphys?.[0].frames === 30);
  const fetched = requests.filter((address) => !/^(blob|data):/.test(address));
  assert.deepEqual(
    fetched,
    ["playground.js", "module.js"].map((name) => new URL(name, local).href),
  );
  assert.deepEqual(errors, []);
});

test("errors are shown at their lines, and lead to them", async (t) => {
  const { page } = await openPaused(t, linkTo(`${BALL}mas = 2\nfriction = high\n`));
  assert.deepEqual(await page.locator("#numbers mark").allTextContents(), ["7\n", "8\n"]);
  assert.match(await page.locator("#messages .error").first().textContent(), /'mas'.*mass/);
  await press(page, "Line 8");
  const selected = (box) => box.value.slice(box.selectionStart, box.selectionEnd);
  assert.equal(await textBox(page).evaluate(selected), "friction = high");
  await type(page, BALL);
  assert.equal(await page.locator("#messages > *, #numbers mark").count(), 0);
});

test("a dropped file is read as the command reads it, and downloads have its bytes", async (t) => {
  const { page } = await openPaused(t, linkTo(BALL));
  await dropFile(
    page,
    "turtle.ini",
    Buffer.from(`\ufeff${BALL.replaceAll("\n", "\r\n")}`, "utf16le"),
  );
  assert.equal(await textBox(page).inputValue(), BALL);
  const scene = writeScratch("ini", BALL);
  for (const format of ["html", "svg", "csv", "ini"]) {
    const downloading = page.waitForEvent("download");
    await page.getByLabel("Download").selectOption(format);
    const download = await downloading;
    assert.equal(download.suggestedFilename(), `turtle.${format}`);
    await download.saveAs(join(scratch, "download"));
    const expected = format === "ini" ? BALL : render(format, scene);
    assert.equal(readFileSync(join(scratch, "download"), "utf8"), expected);
  }
  await dropFile(page, "latin.ini", Buffer.from(BALL.replace("Żółw", "Café"), "latin1"));
  assert.match(
    await page.locator("#messages").textContent(),
    /Line 2 error: this text is not UTF-8/,
  );
  await dropFile(page, "run.jsonl", Buffer.from(render("jsonl", scene)));
  const drawn = await page.locator("#replay iframe").getAttribute("srcdoc");
  assert.equal(await page.locator("#messages").textContent(), "");
  assert.ok(drawn.includes('"names":["ball"]') && !drawn.includes("Żółw"));
});

test("a copied link opens the same scene for someone else", async (t) => {
  const { page } = await openPaused(t, linkTo("; empty"), {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await type(page, BALL);
  await press(page, "Copy link");
  await page.getByText("The link is copied").waitFor();
  const other = await openPaused(t, await page.evaluate(() => navigator.clipboard.readText()));
  assert.equal(await textBox(other.page).inputValue(), BALL);
  assert.equal(await replayHeading(other.page), "Żółw");
});

test("an address that names nothing, is cut short or holds too much is explained", async (t) => {
  const { page } = await openPaused(t, linkTo(BALL));
  const faults = [
    [`${hosted}#orbitt`, /no example called “orbitt”/],
    [linkTo(BALL).slice(0, -9), /cut short/],
    [linkTo(" ".repeat(2e6)), /over 1 MB/],
  ];
  for (const [address, words] of faults) {
    await page.goto(address);
    await page.locator("#notice").getByText(words).waitFor();
    assert.equal(await textBox(page).inputValue(), BALL);
  }
});

test("markup in a linked scene stays text, in the replay, the messages and live play", async (t) => {
  const markup = "</title></script></svg><img src=x onerror=document.title=1>";
  const keys = `[scene]\ntitle = "${markup}"\ndescription = "${markup}"\n[body b]\nradius = 1\nlabel = "${markup}"\n`;
  const { page, errors } = await openPaused(t, linkTo(keys));
  assert.equal(await replayHeading(page), markup);
  assert.equal(await page.locator("#replay iframe").getAttribute("sandbox"), "allow-scripts");
  await press(page, "Live");
  await settled(page);
  assert.equal(await page.locator("#title").textContent(), markup);
  await type(page, `${keys}${markup}\n`);
  assert.ok((await page.locator("#messages pre").first().textContent()).includes(markup));
  assert.deepEqual(
    [await page.locator("img").count(), await page.title()],
    [0, "moonphys playground"],
  );
  assert.deepEqual(errors, []);
});

test("typed text survives a reload, and nothing replaces it without asking", async (t) => {
  const { page } = await openPaused(t, linkTo("; empty"));
  await textBox(page).fill(BALL);
  await page.reload();
  await settled(page);
  assert.equal(await replayHeading(page), "Żółw");

  await Promise.all([answer(page, false), pick(page, "orbit")]);
  await Promise.all([answer(page, false), page.goto(`${hosted}#orbit`)]);
  await page.waitForFunction(() => !location.hash);
  await page.reload();
  assert.equal(await textBox(page).inputValue(), BALL);

  await Promise.all([answer(page, true), pick(page, "orbit")]);
  await pick(page, "slope");
  await page.reload();
  await settled(page);
  assert.equal(await textBox(page).inputValue(), readFileSync(galleryScene("slope"), "utf8"));
});

test("a long run shows progress, leaves the page free, and can be cancelled", async (t) => {
  const { page } = await open(t, browser, linkTo(ENDLESS));
  await page.getByText("Simulating").waitFor();
  assert.equal(page.workers().length, 1);
  await Promise.all([page.workers()[0].waitForEvent("close"), press(page, "Cancel")]);
  assert.match(await notice(page), /Cancelled/);
  await type(page, BALL);
  assert.deepEqual([await replayHeading(page), await notice(page)], ["Żółw", ""]);
});

test("it says that it is loading, and if the module does not come", async (t) => {
  const { page } = await open(t, browser, "about:blank");
  const held = new Promise((resolve) => page.route(/module\.js/, resolve));
  await page.goto(hosted, { waitUntil: "domcontentloaded" });
  await page.getByText("Loading").waitFor();
  await (await held).abort();
  await page.getByText("module.js is missing").waitFor();
});

test("the gallery links each example to it", async (t) => {
  const { page } = await openPaused(t, `${hosted}#slope`);
  const names = await page
    .locator("#example option")
    .evaluateAll((all) => all.slice(1).map(({ value }) => value));
  await page.getByRole("link", { name: "Gallery" }).click();
  await page.waitForFunction(() => window.moonphys);
  const links = await page
    .locator("section a[href^=playground]")
    .evaluateAll((all) => all.map(({ hash }) => hash));
  assert.deepEqual(
    links,
    names.map((name) => `#${name}`),
  );
  await page.locator("#orbit").getByRole("link", { name: "Playground" }).click();
  await settled(page);
  assert.equal(await page.getByLabel("Example").inputValue(), "orbit");
  assert.equal(await page.evaluate(() => window.playground.engine.scene_time()), 0);
});

test("the self-test passes", async (t) => {
  const { page, errors } = await open(t, browser, `${hosted}?selftest=1`);
  await page.waitForFunction(() => /^(PASS|FAIL)/.test(document.title), null, { timeout: 0 });
  assert.equal(await page.title(), "PASS");
  assert.deepEqual(errors, []);
});

test("the self-test fails on a wrong hash", async (t) => {
  const { page } = await open(t, browser, "about:blank");
  const wrong = JSON.stringify([{ name: "ball", text: BALL, hash: "0" }]);
  const body = readFileSync(new URL(local), "utf8").replace(
    /(?<="application\/json">)[^<]*/,
    wrong,
  );
  await page.route(/index\.html/, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${hosted}?selftest=1`);
  await page.waitForFunction(() => /^(PASS|FAIL)/.test(document.title));
  assert.match(await page.title(), /^FAIL: ball gives [0-9a-f]{16}, but native gives 0$/);
});
