/* Runs the scene whenever it changes, as a replay or live, and hands out its files and links. */

import { keepLive, wasLive } from "./draft.js";
import { fragmentOf, MOST_BYTES, TOO_LARGE } from "./links.js";
import { LivePlay } from "./live/play.js";
import { Simulation } from "./live/simulation.js";
import { byId, notify, part, showProgress } from "./panel.js";
import { box, showMessages } from "./sheet.js";
import { runCommand } from "./tasks.js";

/** @import { Source } from "./source.js" */

/** @type {Record<string, {ending: string, type: string}>} */
const DOWNLOADS = {
  html: { ending: ".html", type: "text/html" },
  svg: { ending: ".svg", type: "image/svg+xml" },
  csv: { ending: ".csv", type: "text/csv" },
  measures: { ending: "-measures.csv", type: "text/csv" },
  ini: { ending: ".ini", type: "text/plain" },
};

/* Mail and chat programs may cut a longer link. */
const SAFE_LINK_LENGTH = 8000;
const SAVING_MILLISECONDS = 60_000;

const downloads = byId("download", HTMLSelectElement);

/**
 * The frame has an origin of its own, and so no reach into this page. It is made anew because
 * changing one would add to the browser's history.
 * @param {string} page
 */
function showReplay(page) {
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  part("replay").replaceChildren(
    Object.assign(frame, { title: "Replay", allow: "fullscreen *", srcdoc: page }),
  );
}

/** @type {(content: BlobPart, name: string, type: string) => void} */
function save(content, name, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MILLISECONDS);
}

export class Playground {
  /**
   * @param {WebAssembly.Module} module
   * @param {Source} source
   */
  constructor(module, source) {
    this.module = module;
    this.source = source;
    this.live = new LivePlay();
    this.isLive = false;
    this.attempt = new AbortController();
    source.onChange = () => this.run();
    part("run").onclick = () => this.run();
    part("cancel").onclick = () => this.cancel();
    part("show-replay").onclick = () => this.show(false);
    part("show-live").onclick = () => this.show(true);
    part("share").onclick = () => this.share();
    downloads.onchange = () => this.download(downloads.value);
    box.onkeydown = (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.run();
    };
    // The gallery has shown an example's replay already.
    this.show(wasLive() ?? location.hash === `#${source.example?.name}`);
  }

  /** The exports of the module that is playing live, for the console and the tests. */
  get engine() {
    return this.live.simulation?.engine;
  }

  /** @param {boolean} isLive */
  show(isLive) {
    this.isLive = isLive;
    keepLive(isLive);
    for (const [name, isShown] of Object.entries({ live: isLive, replay: !isLive })) {
      part(name).hidden = !isShown;
      part(`show-${name}`).setAttribute("aria-pressed", String(isShown));
    }
    part("replay").replaceChildren();
    this.run();
  }

  cancel() {
    this.attempt.abort();
    this.setBusy(false);
    notify("Cancelled. Run starts it again.");
  }

  /** @param {boolean} isBusy */
  setBusy(isBusy) {
    part("busy").hidden = part("cancel").hidden = !isBusy;
    downloads.disabled = isBusy;
  }

  /**
   * Ends whatever is under way, and does this instead.
   * @param {(signal: AbortSignal) => Promise<void>} work
   */
  async take(work) {
    this.attempt.abort();
    const { signal } = (this.attempt = new AbortController());
    this.setBusy(true);
    showProgress("starting");
    try {
      if (new Blob([box.value]).size > MOST_BYTES) notify(`This text ${TOO_LARGE}.`);
      else await work(signal);
    } catch (error) {
      if (!signal.aborted) notify(`This browser could not finish the run: ${error}`);
    }
    if (!signal.aborted) this.setBusy(false);
  }

  /**
   * Shows the command's messages, and gives its output; null if it failed.
   * @param {string} format
   * @param {AbortSignal} signal
   */
  async render(format, signal) {
    const task = { ...this.source.task, flags: ["--format", format] };
    const { status, output, messages } = await runCommand(this.module, task, signal);
    showMessages(messages);
    return status === 0 ? output : null;
  }

  /** @param {AbortSignal} signal */
  async startReplay(signal) {
    const page = await this.render("html", signal);
    if (page !== null) showReplay(page);
    return page !== null;
  }

  /** @param {AbortSignal} signal */
  async startLive(signal) {
    if (this.source.holdsSnapshots) {
      notify("Snapshots of a run cannot be played live. Replay shows them.");
      return false;
    }
    const simulation = await Simulation.create(this.module, this.source.task);
    const isReady = await simulation.prepare(this.live.camera.size, signal);
    signal.throwIfAborted();
    showMessages(simulation.takeMessages());
    if (isReady) this.live.start(simulation);
    // The command can say what went wrong.
    else if (
      !part("messages").querySelector(".error") &&
      (await this.render("hash", signal)) !== null
    ) {
      notify("This cannot be played live. Its replay can be shown.");
    }
    return isReady;
  }

  run() {
    clearTimeout(this.source.pause);
    if (this.attempt.signal.aborted) notify("");
    this.live.stop();
    part("result").classList.add("outdated");
    return this.take(async (signal) => {
      const isShown = await (this.isLive ? this.startLive(signal) : this.startReplay(signal));
      part("result").classList.toggle("outdated", !isShown);
      part("main").classList.toggle("failed", !isShown && document.activeElement !== box);
    });
  }

  /** @param {string} format */
  download(format) {
    const { ending, type } = DOWNLOADS[format];
    const name = this.source.name + ending;
    downloads.value = "";
    if (format === "ini") return save(box.value, name, type);
    return this.take(async (signal) => {
      const output = await this.render(format, signal);
      if (output !== null) save(output, name, type);
    });
  }

  async share() {
    const link = new URL(await fragmentOf(box.value), location.href.split(/[?#]/)[0]).href;
    const caution =
      link.length > SAFE_LINK_LENGTH
        ? ` It has ${link.length} characters, and some programs will cut it short.`
        : "";
    try {
      await navigator.clipboard.writeText(link);
      notify(`The link is copied. It holds the whole scene.${caution}`);
    } catch {
      prompt(`Copy this link. It holds the whole scene.${caution}`, link);
    }
  }
}
