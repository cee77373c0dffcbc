/* Renders scenes with the built command, and opens the results in the Chromium on the PATH. */

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export const source = fileURLToPath(new URL("../..", import.meta.url));

const build = process.env.MOONPHYS_BUILD ?? join(source, "build");
export const command = join(build, "cmd", "render", "moonphys-render");
export const scratch = mkdtempSync(join(tmpdir(), "moonphys-browser-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

/* It only catches a hang on a busy machine. */
const PATIENCE_MILLISECONDS = 120_000;

let written = 0;

function findChromium() {
  const found = process.env.PATH.split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
    .find(existsSync);
  if (!found) throw new Error("no chromium on the PATH: install Debian's package chromium");
  return found;
}

export function launch(...flags) {
  return chromium.launch({
    executablePath: findChromium(),
    // Chromium refuses to start its sandbox as root.
    chromiumSandbox: process.getuid?.() !== 0,
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", ...flags],
  });
}

export const galleryScene = (name) => join(source, "scenes", `${name}.ini`);

export function writeScratch(extension, text) {
  const path = join(scratch, `${written++}.${extension}`);
  writeFileSync(path, text);
  return path;
}

export function render(format, ...parameters) {
  const options = { encoding: "utf8", maxBuffer: Infinity };
  return execFileSync(command, ["--quiet", "--format", format, ...parameters], options);
}

export const fileAddress = (path) => pathToFileURL(path).href;

export function renderAddress(format, ...parameters) {
  return fileAddress(writeScratch(format, render(format, ...parameters)));
}

export function renderSnapshots(...parameters) {
  const lines = render("jsonl", ...parameters).trimEnd();
  return lines.split("\n").map((line) => JSON.parse(line));
}

/* The page is closed when the test ends. `errors` and `requests` grow while it is open. */
export async function open(test, browser, address, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1100, height: 800 }, ...options });
  test.after(() => page.close());
  page.setDefaultTimeout(PATIENCE_MILLISECONDS);
  const errors = [];
  const requests = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("request", (request) => request.url() !== address && requests.push(request.url()));
  await page.goto(address);
  return { page, errors, requests };
}

export function waitForPaints(page, count) {
  return page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);
}
