/* The system of a Node process: its streams and its files. */

import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { isatty } from "node:tty";

/** @import { File, FileStatus, System } from "./imports.js" */

const COPY_BYTES = 1 << 20;
const RETRY_MILLISECONDS = 2;
const PERMISSIONS = 0o777;

/** @param {unknown} error */
const codeOf = (error) => /** @type {NodeJS.ErrnoException} */ (error).code;

/**
 * The module cannot wait for an event, so a stream that is not ready is asked again.
 * @param {() => number} transfer
 */
function patiently(transfer) {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      // How Windows ends a pipe.
      if (codeOf(error) === "EOF") return 0;
      if (codeOf(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MILLISECONDS);
    }
  }
}

/**
 * @param {fs.BigIntStats} stats
 * @returns {FileStatus}
 */
function statusOf(stats, isTerminal = false) {
  const special = isTerminal ? "terminal" : stats.isDirectory() ? "directory" : "other";
  const kind = stats.isFile() ? "file" : special;
  return { kind, device: stats.dev, inode: stats.ino, size: stats.size };
}

/**
 * @param {number} descriptor
 * @returns {File}
 */
function fileOf(descriptor) {
  return {
    read: (bytes, at) => patiently(() => fs.readSync(descriptor, bytes, 0, bytes.length, at)),
    write: (bytes, at) => patiently(() => fs.writeSync(descriptor, bytes, 0, bytes.length, at)),
    status: () => statusOf(fs.fstatSync(descriptor, { bigint: true }), isatty(descriptor)),
    close: () => fs.closeSync(descriptor),
  };
}

/**
 * Gives `use` a new file, which is then removed unless it has been renamed.
 * @param {string} folder
 * @param {number} mode
 * @param {(descriptor: number, path: string) => void} [use]
 */
function createBriefly(folder, mode, use) {
  const path = join(folder, `.moonphys-${Math.random().toString(36).slice(2)}`);
  const descriptor = fs.openSync(path, "wx+", mode);
  try {
    use?.(descriptor, path);
  } finally {
    fs.rmSync(path, { force: true });
  }
  return descriptor;
}

/**
 * As far as the file system and the user's rights allow.
 * @param {number} descriptor
 * @param {fs.Stats} earlier
 */
function takePermissions(descriptor, earlier) {
  try {
    fs.fchmodSync(descriptor, earlier.mode & PERMISSIONS);
    fs.fchownSync(descriptor, earlier.uid, earlier.gid);
  } catch (error) {
    if (!["EPERM", "EINVAL", "ENOTSUP"].includes(codeOf(error) ?? "")) throw error;
  }
}

/**
 * @param {string} target
 * @param {number} source
 */
function replaceWithCopy(target, source) {
  const earlier = fs.statSync(target, { throwIfNoEntry: false });
  createBriefly(dirname(target), 0o666, (copy, path) => {
    if (earlier) takePermissions(copy, earlier);
    const piece = new Uint8Array(COPY_BYTES);
    for (
      let at = 0, length;
      (length = fs.readSync(source, piece, 0, COPY_BYTES, at));
      at += length
    ) {
      fs.writeFileSync(copy, piece.subarray(0, length));
    }
    fs.fsyncSync(copy);
    fs.closeSync(copy);
    fs.renameSync(path, target);
  });
}

/**
 * A running module hears no signal and cannot tidy up. So the file has no name, and a result gets
 * one only for as long as it takes to copy.
 * @type {System["openTemporary"]}
 */
function openTemporary(target) {
  if (target === null) return fileOf(createBriefly(tmpdir(), 0o600));
  if (fs.existsSync(target)) fs.accessSync(target, fs.constants.W_OK);
  const descriptor = createBriefly(dirname(target), 0o600);
  return { ...fileOf(descriptor), close() {}, replace: () => replaceWithCopy(target, descriptor) };
}

/** @type {System} */
export const disk = {
  streams: [0, 1, 2].map(fileOf),
  open: (path, appends) => fileOf(fs.openSync(path, appends ? "a" : "r")),
  openTemporary,
  status: (path) => statusOf(fs.statSync(path, { bigint: true })),
  readLink: (path) => fs.readlinkSync(path),
  realPath: (path) => fs.realpathSync(path),
};
