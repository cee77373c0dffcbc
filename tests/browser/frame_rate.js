/* A benchmark: a big scene's frame rate as the player draws it, and with one element a body.
 *
 *   node tests/browser/frame_rate.js [SCENE.ini [FLAG...]]
 *
 * The peer is the same page and the same player, with each body of the crowd given a path of its
 * own in the same colours. Each side draws frames from all through the run, as fast as Chromium paints. */

import { join } from "node:path";

import { KeyReader } from "../../render/player/tracks.js";
import { fileAddress, launch, render, source, writeScratch } from "./harness.js";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const ROUNDS = 3;
const WARM_UP_FRAMES = 8;
const FRAMES = 40;

function varint(number) {
  return number < 32
    ? ALPHABET[number]
    : ALPHABET[32 + (number % 32)] + varint(Math.floor(number / 32));
}

/** Of a polygon, or else of a circle at the part's first point. */
function outline([, radius, ...places]) {
  if (!radius) return `M${places.join(" ")}Z`;
  const half = (way) => `a${radius} ${radius} 0 0 1 ${2 * way * radius} 0`;
  return `M${places[0] - radius} ${places[1]}${half(1)}${half(-1)}`;
}

function withAnElementEach(page) {
  const json = page.match(/(?<=<script type="application\/json">).*?(?=<\/script>)/s)[0];
  const data = JSON.parse(json);
  const reader = new KeyReader(data.keys);
  const bodyCount = data.names.reduce((sum, name) => sum + (Array.isArray(name) ? name[1] : 1), 0);
  const tagOf = (index) => page.match(new RegExp(`<path[^>]* data-i="${index}"[^>]*>`))[0];
  const paints = data.forms.map(
    ({ parts }) => parts && tagOf(parts[0][0]).replace(/ (d|data-i)="[^"]*"|\/?>$/g, ""),
  );
  let next = page.match(/ data-i="/g).length;
  let [keys, elements] = ["", ""];
  for (let body = 0; body < bodyCount; body++) {
    const [element, form] = [reader.number(), reader.number()];
    const start = reader.offset;
    reader.timeline();
    const [x, y] = [reader.track(), reader.track(), reader.track()].map(
      ({ values }) => values[0] * data.unit,
    );
    const shape = (data.forms[form].parts ?? []).map(outline).join("");
    if (shape)
      elements += `${paints[form]} data-i="${next++}" d="${shape}" transform="translate(${x} ${y})"/>`;
    keys += varint(shape ? next : element) + varint(form) + data.keys.slice(start, reader.offset);
  }
  const crowdTag = tagOf(data.forms.find(({ parts }) => parts).parts[0][0]);
  const forms = data.forms.map(({ turn, reach }) => ({ turn, reach }));
  return page
    .replace(json, () =>
      JSON.stringify({ ...data, forms, keys: keys + data.keys.slice(reader.offset) }),
    )
    .replace(crowdTag, () => elements)
    .replace(/ d="[^"]{5000,}"/g, "");
}

async function processorSeconds(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

function paint(page, count) {
  return page.evaluate(async (total) => {
    const [player] = window.moonphys;
    const started = performance.now();
    for (let frame = 1; frame <= total; frame++) {
      player.seek((frame * player.frames) / total);
      await new Promise(requestAnimationFrame);
    }
    return (performance.now() - started) / 1000;
  }, count);
}

async function measure(browser, address) {
  const viewport = { width: 1020, height: 700 };
  const page = await browser.newPage({ viewport, reducedMotion: "reduce" });
  await page.goto(address);
  await paint(page, WARM_UP_FRAMES);
  const before = await processorSeconds(browser);
  const rate = FRAMES / (await paint(page, FRAMES));
  const milliseconds = (1000 * ((await processorSeconds(browser)) - before)) / FRAMES;
  await page.close();
  return { rate, text: `${rate.toFixed(1)} fps (${milliseconds.toFixed(0)} ms of CPU a frame)` };
}

const parameters =
  process.argv.length > 2 ? process.argv.slice(2) : [join(source, "scenes/bench/pyramid.ini")];
const page = render("html", ...parameters);
const [paths, elements] = [page, withAnElementEach(page)].map((text) =>
  fileAddress(writeScratch("html", text)),
);
const browser = await launch();
for (let round = 0; round < ROUNDS; round++) {
  const [ours, peer] = [await measure(browser, paths), await measure(browser, elements)];
  const ratio = (ours.rate / peer.rate).toFixed(1);
  console.log(`a path a colour ${ours.text}, an element a body ${peer.text}: ${ratio} times`);
}
await browser.close();
