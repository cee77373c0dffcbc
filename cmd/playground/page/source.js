/* Where the scene comes from: an example, a link, a file or the keyboard. What was typed is never
 * replaced without asking. */

import { forgetDraft, keepDraft, readDraft } from "./draft.js";
import { MOST_BYTES, SCENE_MARK, sceneIn, TOO_LARGE } from "./links.js";
import { byId, input, notify, part } from "./panel.js";
import { box, showNumbers } from "./sheet.js";

/** @typedef {{name: string, title: string, text: string, hash: string}} Example */

const OWN_NAME = "scene";
const TYPING_PAUSE_MILLISECONDS = 900;

const picker = byId("example", HTMLSelectElement);

/** @param {string} fragment */
const setFragment = (fragment) =>
  history.replaceState(null, "", fragment || location.href.split("#")[0]);

/**
 * Unlike File.text, this heeds a byte order mark.
 * @param {File} file
 * @returns {Promise<string>}
 */
function readText(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

export class Source {
  /** @param {Example[]} examples */
  constructor(examples) {
    this.examples = examples;
    /** Less its extension. */
    this.name = OWN_NAME;
    /** The text as it came, which can be had again; null if it cannot. @type {string | null} */
    this.original = "";
    /** Of a file, until it is edited: the loader judges its encoding. @type {Uint8Array | null} */
    this.bytes = null;
    this.kept = "";
    this.pause = 0;
    this.onChange = () => {};
    for (const { title, name } of examples) picker.add(new Option(title, name));
    this.listen();
    this.listenForFiles();
  }

  get task() {
    const name = `${this.name}.${this.holdsSnapshots ? "jsonl" : "ini"}`;
    return { name, content: this.bytes ?? box.value };
  }

  get holdsSnapshots() {
    return box.value.trimStart().startsWith("{");
  }

  get example() {
    return this.examples.find(({ text }) => text === box.value);
  }

  /** Shows the kept text, or the first example, and then whatever the address asks for. */
  async start() {
    const draft = readDraft();
    this.show(draft ?? this.examples[0]);
    if (draft) Object.assign(this, { original: null, kept: draft.text });
    await this.followFragment();
  }

  /**
   * @param {{name: string, text: string}} scene
   * @param {Uint8Array | null} bytes
   */
  show({ name, text }, bytes = null) {
    box.value = text;
    box.scrollTop = 0;
    Object.assign(this, { name, bytes, original: box.value });
    this.label();
  }

  label() {
    picker.value = this.example?.name ?? "";
    byId("gallery", HTMLAnchorElement).hash = picker.value;
    showNumbers();
  }

  /**
   * Returns whether the scene took the text's place.
   * @param {{name: string, text: string}} scene
   * @param {Uint8Array | null} [bytes]
   */
  offer(scene, bytes) {
    const isTyped = ![this.original, scene.text, ""].includes(box.value) && !this.example;
    if (isTyped && !confirm("Replace the scene that you have written? Its text will be lost.")) {
      setFragment("");
      this.label();
      return false;
    }
    if (scene.text !== this.kept) forgetDraft(this.kept);
    notify("");
    this.show(scene, bytes);
    this.onChange();
    return true;
  }

  async followFragment() {
    const { hash } = location;
    const named = this.examples.find(({ name }) => `#${name}` === hash.toLowerCase());
    if (named) {
      this.offer(named);
    } else if (hash.startsWith(SCENE_MARK)) {
      try {
        this.offer({ name: OWN_NAME, text: await sceneIn(hash) });
      } catch (error) {
        const fault = error instanceof RangeError ? TOO_LARGE : "is damaged, or was cut short";
        notify(`The scene in this link ${fault}.`);
      }
    } else if (hash) {
      notify(`There is no example called “${hash.slice(1, 60)}”. The list has them all.`);
    }
  }

  keep() {
    this.kept = box.value;
    setFragment("");
    if (!keepDraft({ name: this.name, text: box.value })) {
      notify("This browser cannot keep your text over a reload. Download the scene to save it.");
    }
  }

  /** @param {File} file */
  async openFile(file) {
    if (file.size > MOST_BYTES) return notify(`${file.name} ${TOO_LARGE}.`);
    try {
      const scene = { name: file.name.replace(/(?<=.)\.[^.]*$/, ""), text: await readText(file) };
      if (this.offer(scene, new Uint8Array(await file.arrayBuffer()))) this.keep();
    } catch (error) {
      notify(`${file.name} could not be read: ${error}`);
    }
  }

  listen() {
    addEventListener("hashchange", () => this.followFragment());
    picker.onchange = () => {
      const example = this.examples[picker.selectedIndex - 1];
      if (this.offer(example)) setFragment(`#${example.name}`);
    };
    box.oninput = () => {
      this.bytes = null;
      notify("");
      this.keep();
      this.label();
      clearTimeout(this.pause);
      this.pause = window.setTimeout(() => this.onChange(), TYPING_PAUSE_MILLISECONDS);
    };
  }

  listenForFiles() {
    const chooser = input("file");
    part("open").onclick = () => chooser.click();
    chooser.onchange = async () => {
      if (chooser.files?.[0]) await this.openFile(chooser.files[0]);
      chooser.value = "";
    };
    // A file that fell on the replay's frame would not reach this page, so that is switched off.
    for (const kind of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
      addEventListener(kind, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        document.body.classList.toggle("dropping", kind === "dragover");
        const [file] = event.dataTransfer.files;
        if (kind === "drop" && file) this.openFile(file);
      });
    }
  }
}
