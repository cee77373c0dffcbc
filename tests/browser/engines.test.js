/* The player and the animated svg in Firefox and WebKit. Each opens a page that runs the checks
 * and posts what it saw, so that neither needs a driver. No script can see into an img, so that is
 * watched on a virtual screen. */

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { galleryScene, render, renderSnapshots, scratch, writeScratch } from "./harness.js";

const PATIENCE_MILLISECONDS = 120_000;
const [WIDTH, HEIGHT] = [1024, 768];
const FRAME = 100;

const slope = galleryScene("slope");

/* A red square crosses the picture in a second. */
const slide = writeScratch(
  "ini",
  `[scene]\nduration = 1\n[params]\nv = 6\n[text x]\ntext = {b.x + 4}\n[world]\ngravity = 0, 0\n[view]\nsize = 160, 90\ncenter = 0, 0\nwidth = 8
[body b]\nsize = 1, 1\ncolor = #f00\nposition = -3, 0\nvelocity = {v}, 0\n`,
);

/* Runs in the page. */
async function observe(frame) {
  const until = async (condition) => {
    while (!condition()) await new Promise((resume) => setTimeout(resume, 50));
  };
  const inner = document.querySelector("iframe").contentWindow;
  const [player] = inner.moonphys;
  await until(() => player.frame > 3);
  player.pause();
  player.seek(frame);
  const drawn = inner.document
    .querySelector(".mp-stage [data-i][transform]")
    .getAttribute("transform");

  const swept = document.querySelectorAll("iframe")[1].contentWindow;
  swept.moonphys[0].pause();
  swept.moonphys[0].seek(30);
  const slider = swept.document.querySelector(".mp-sliders input");
  slider.value = 0;
  slider.dispatchEvent(new Event("input"));

  const animation = document.querySelector("object").contentDocument.documentElement;
  animation.pauseAnimations();
  animation.setCurrentTime(0.5);
  await new Promise((resume) => setTimeout(resume, 200));

  const { scrollWidth, scrollHeight } = inner.document.documentElement;
  return {
    frame: player.frame,
    pose: player.pose("block"),
    drawn,
    readings: [
      swept.document.querySelector("text").textContent,
      ...[...animation.querySelectorAll(".mp-moving tspan > tspan")]
        .filter((span) => getComputedStyle(span).display !== "none")
        .map((span) => span.textContent),
    ],
    size: [scrollWidth, scrollHeight],
  };
}

const FILES = {
  "/": [
    "text/html",
    `<!doctype html><img src="slide.svg"><iframe src="slope.html" width="560" height="315"></iframe>
    <iframe src="swept.html" style="opacity:0.5"></iframe><object data="slide.svg" style="opacity:0.5"></object>
    <script>onload = () => (${observe})(${FRAME}).catch((error) => ({ error: String(error) }))
      .then((seen) => fetch("/", { method: "POST", body: JSON.stringify(seen) }));</script>`,
  ],
  "/slope.html": ["text/html", render("html", slope)],
  "/swept.html": ["text/html", render("html", slide, "--sweep", "v=2,6")],
  "/slide.svg": ["image/svg+xml", render("svg", slide)],
};

const BROWSERS = {
  Firefox(home, port) {
    // Whatever it would fetch for itself comes to this server, and no further.
    const preferences = {
      "network.proxy.type": 1,
      "network.proxy.http": "127.0.0.1",
      "network.proxy.http_port": port,
      "network.proxy.ssl": "127.0.0.1",
      "network.proxy.ssl_port": port,
      "network.proxy.failover_direct": false,
      "network.proxy.allow_bypass": false,
      "network.dns.disabled": true,
      "network.trr.mode": 5,
    };
    const lines = Object.entries(preferences).map(
      (pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`,
    );
    writeFileSync(join(home, "user.js"), lines.join(""));
    return ["firefox-esr", "--no-remote", "--profile", home];
  },
  // Debian keeps the browser of webkit2gtk-driver off the PATH.
  WebKit: () => ["sh", "-c", 'exec /usr/lib/*/webkit2gtk-4.*/MiniBrowser "$0"'],
};

/* Where the first pure red pixel is in a virtual screen's file, after its header; or -1. */
function findRed(screen) {
  const pixels = new Uint32Array(
    new Uint8Array(readFileSync(screen).subarray(-4 * WIDTH * HEIGHT)).buffer,
  );
  return pixels.findIndex((pixel) => (pixel & 0xffffff) === 0xff0000);
}

async function visit(t, commandFor) {
  const server = createServer((request, response) => {
    if (request.method === "POST" && request.url === "/")
      json(request).then((seen) => server.emit("seen", seen));
    const [type, body] = FILES[request.url] ?? [];
    response.writeHead(body ? 200 : 404, { "content-type": `${type}; charset=utf-8` }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  const home = mkdtempSync(join(scratch, "home-"));
  const display = [
    "--auto-servernum",
    `--server-args=-screen 0 ${WIDTH}x${HEIGHT}x24 -fbdir ${home}`,
  ];
  const words = commandFor(home, port);
  const options = { detached: true, stdio: "ignore", env: { ...process.env, HOME: home } };
  const browser = spawn("xvfb-run", [...display, ...words, `http://127.0.0.1:${port}/`], options);
  const ended = once(browser, "exit");
  t.after(async () => {
    server.close().closeAllConnections();
    if (browser.pid && browser.exitCode === null) process.kill(-browser.pid);
    await ended;
  });
  const early = ended.then(([status]) => [{ error: `${words[0]} ended with status ${status}` }]);
  const [seen] = await Promise.race([once(server, "seen"), early]);
  return { ...seen, screen: join(home, "Xvfb_screen0") };
}

for (const [name, commandFor] of Object.entries(BROWSERS)) {
  const title = `in ${name} a replay plays, seeks, slides and fits its frame, and an svg moves in an img`;
  test(title, { timeout: PATIENCE_MILLISECONDS }, async (t) => {
    const { error, frame, pose, drawn, size, readings, screen } = await visit(t, commandFor);
    assert.deepEqual({ error, frame, size }, { error: undefined, frame: FRAME, size: [560, 315] });
    assert.deepEqual(readings, ["2.00", "4.00"]);
    const truth = renderSnapshots(slope)[FRAME].bodies.at(-1);
    assert.ok(Math.hypot(pose.x - truth.x, pose.y - truth.y) < 0.005);
    assert.ok(!FILES["/slope.html"][1].includes(drawn), "the block is drawn where it began");
    const places = new Set([-1]);
    while (places.size <= 4) {
      places.add(findRed(screen));
      await sleep(70, null, { signal: t.signal });
    }
  });
}
