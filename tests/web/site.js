/* Serves docs/ on this machine, and opens its playground in Chromium. */

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after } from "node:test";

import { fileAddress, launch, open, source } from "../browser/harness.js";

const docs = join(source, "docs");
const TYPES = { ".html": "text/html", ".js": "text/javascript" };

const server = createServer((request, response) => {
  const path = join(docs, new URL(request.url, "http://localhost").pathname);
  if (!existsSync(path)) return response.writeHead(404).end();
  return response.writeHead(200, { "content-type": TYPES[extname(path)] }).end(readFileSync(path));
}).listen(0, "127.0.0.1");
await once(server, "listening");
export const browser = await launch();
after(() => browser.close().then(() => server.close()));

export const hosted = `http://127.0.0.1:${server.address().port}/playground/index.html`;
export const local = fileAddress(join(docs, "playground", "index.html"));

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const textBox = (page) => page.getByLabel("Scene", { exact: true });

export const settled = (page) =>
  page.waitForFunction(() => window.playground && document.getElementById("busy").hidden);

/* With less motion asked for, nothing plays until it is told to. */
export async function openPaused(t, address, options) {
  const opened = await open(t, browser, address, { reducedMotion: "reduce", ...options });
  await settled(opened.page);
  return opened;
}

export async function type(page, text) {
  await textBox(page).fill(text);
  await press(page, "Run");
  await settled(page);
}
