/* A system whose files are in memory, for wherever there is no disk. */

import { runCommand } from "./command.js";
import { systemError } from "./imports.js";

/** @import { File, FileStatus, System } from "./imports.js" */

/* A result must fit in one string, and engines end those at about 2^29 characters. */
const MOST_RESULT_BYTES = 500e6;
const MOST_TEMPORARY_BYTES = 2e9;

/** @implements {File} */
export class MemoryFile {
  /**
   * @param {string | Uint8Array} [content]
   * @param {number} [mostBytes]
   */
  constructor(content = "", mostBytes = MOST_RESULT_BYTES) {
    this.bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    this.size = this.bytes.length;
    this.mostBytes = mostBytes;
    this.position = 0;
  }

  /** @type {File["read"]} */
  read(bytes, position) {
    const start = position ?? this.position;
    const piece = this.bytes.subarray(start, Math.min(start + bytes.length, this.size));
    bytes.set(piece);
    this.position = start + piece.length;
    return piece.length;
  }

  /** @type {File["write"]} */
  write(bytes, position) {
    const end = (position ?? this.size) + bytes.length;
    if (end > this.mostBytes) throw systemError("EFBIG");
    if (end > this.bytes.length) {
      const larger = new Uint8Array(Math.min(2 * end, this.mostBytes));
      larger.set(this.bytes);
      this.bytes = larger;
    }
    this.bytes.set(bytes, end - bytes.length);
    this.size = Math.max(this.size, end);
    return bytes.length;
  }

  /** @returns {FileStatus} */
  status() {
    return { kind: "other", device: 0n, inode: 0n, size: BigInt(this.size) };
  }

  close() {}

  /** Gives all that was written, and empties the file. */
  takeText() {
    const text = new TextDecoder().decode(this.bytes.subarray(0, this.size));
    this.size = 0;
    return text;
  }
}

/**
 * @param {Map<string, string | Uint8Array>} files They can only be read.
 * @param {System["progress"]} [progress]
 * @returns {Omit<System, "streams"> & {streams: MemoryFile[]}}
 */
export function memorySystem(files, progress) {
  /** @type {(code: string) => never} */
  const refuse = (code) => {
    throw systemError(code);
  };
  return {
    streams: [new MemoryFile(), new MemoryFile(), new MemoryFile()],
    open: (path) => new MemoryFile(files.get(path) ?? refuse("ENOENT")),
    openTemporary: (target) =>
      target ? refuse("EROFS") : new MemoryFile("", MOST_TEMPORARY_BYTES),
    status: () => refuse("ENOENT"),
    readLink: () => refuse("ENOENT"),
    realPath: () => refuse("ENOENT"),
    progress,
  };
}

/**
 * Runs moonphys-render on one file, which its messages call `name`.
 * @param {WebAssembly.Module} module
 * @param {{name: string, content: string | Uint8Array, flags: string[]}} job
 * @param {System["progress"]} [progress]
 */
export async function runInMemory(module, { name, content, flags }, progress) {
  const system = memorySystem(new Map([[name, content]]), progress);
  const status = await runCommand(module, system, [...flags, "--", name]);
  const [, output, messages] = system.streams.map((stream) => stream.takeText());
  return { status, output, messages };
}
