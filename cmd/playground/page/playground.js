/* Ties the controls to the stage, and runs it. */

import { readPoint } from "./engine.js";
import { panel, readGravity, showGravity, showPlaying, showStatus } from "./panel.js";
import { FRAME_SECONDS, Simulation } from "./simulation.js";
import { Stage } from "./stage.js";

/** @import { Engine, Entry } from "./engine.js" */

/* While it is paused, the picture is painted again only after one of these. */
const CHANGES = ["click", "input", "pointerdown", "pointerup", "hashchange", "resize"];

export class Playground {
  /**
   * @param {Engine} engine
   * @param {Entry[]} catalogue
   */
  constructor(engine, catalogue) {
    this.engine = engine;
    this.catalogue = catalogue;
    this.playing = false;
    this.dropsBalls = false;
    this.lastTick = 0;
    this.stale = true;
    for (const { title, name } of catalogue) panel.scene.add(new Option(title, name));
    this.stage = this.startStage();
    this.setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches);
    this.listenToControls();
    this.listenToPointer();
    this.listenToChanges();
    this.tick(0);
  }

  /** Starts the scene that the address names, or else the first. */
  startStage() {
    const named = this.catalogue.findIndex(({ name }) => `#${name}` === location.hash);
    const index = Math.max(named, 0);
    const entry = this.catalogue[index];
    const simulation = new Simulation(this.engine, index, entry);
    panel.scene.value = entry.name;
    panel.description.textContent = entry.description;
    panel.replay.hash = entry.name;
    showGravity(readPoint(this.engine.scene_gravity));
    return new Stage(panel.canvas, simulation);
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    this.playing = playing;
    showPlaying(playing);
  }

  /** @param {boolean} round */
  chooseAndDrop(round) {
    this.dropsBalls = round;
    panel.ball.setAttribute("aria-current", String(round));
    panel.box.setAttribute("aria-current", String(!round));
    this.stage.dropFromTop(round);
  }

  listenToControls() {
    const restart = () => (this.stage = this.startStage());
    const changeGravity = () => {
      const { x, y } = readGravity();
      this.engine.scene_set_gravity(x, y);
    };
    window.onhashchange = restart;
    panel.reset.onclick = restart;
    panel.scene.onchange = () => location.replace(`#${panel.scene.value}`);
    panel.play.onclick = () => this.setPlaying(!this.playing);
    panel.step.onclick = () => {
      this.setPlaying(false);
      this.stage.simulation.advance(FRAME_SECONDS, Infinity);
    };
    panel.box.onclick = () => this.chooseAndDrop(false);
    panel.ball.onclick = () => this.chooseAndDrop(true);
    panel.gravity.oninput = changeGravity;
    panel.tilt.oninput = changeGravity;
  }

  listenToChanges() {
    const markStale = () => (this.stale = true);
    for (const change of CHANGES) window.addEventListener(change, markStale);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", markStale);
  }

  listenToPointer() {
    const { canvas } = panel;
    canvas.onpointerdown = (event) => {
      if (!event.isPrimary || event.button !== 0) return;
      if (this.stage.grab(event)) {
        canvas.setPointerCapture(event.pointerId);
        canvas.classList.add("holding");
        this.setPlaying(true);
      } else {
        this.stage.simulation.drop(this.dropsBalls, this.stage.pointer);
      }
    };
    canvas.onpointermove = (event) => event.isPrimary && this.stage.move(event);
    for (const ending of /** @type {const} */ (["pointerup", "pointercancel"])) {
      canvas.addEventListener(ending, (event) => {
        if (!event.isPrimary) return;
        canvas.classList.remove("holding");
        this.engine.hand_release();
      });
    }
  }

  /** @param {number} now In milliseconds. */
  tick(now) {
    const { stage } = this;
    if (this.playing && this.lastTick) stage.simulation.advance((now - this.lastTick) / 1000);
    this.lastTick = now;
    const show = { contacts: panel.contacts.checked, sleepers: panel.sleepers.checked };
    if (this.playing || this.stale) showStatus(stage.simulation, stage.paint(show));
    this.stale = false;
    requestAnimationFrame((time) => this.tick(time));
  }
}
