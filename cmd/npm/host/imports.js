/* What the WebAssembly module imports: the part of WASI that it uses, and cmd/wasm/system/host.h.
 * Both are put in terms of a System, whose calls throw errors with a `code` such as "ENOENT". */

/**
 * @typedef {object} FileStatus
 * @property {"file" | "directory" | "terminal" | "other"} kind
 * @property {bigint} device
 * @property {bigint} inode
 * @property {bigint} size
 */

/**
 * A position of null is the file's own, as for a pipe.
 * @typedef {object} File
 * @property {(bytes: Uint8Array, position: number | null) => number} read
 * @property {(bytes: Uint8Array, position: number | null) => number} write
 * @property {() => FileStatus} status
 * @property {() => void} close
 * @property {() => void} [replace] Of a temporary file with a target. It comes after `close`.
 */

/**
 * @typedef {object} System
 * @property {File[]} streams Standard input, output and error.
 * @property {(path: string, appends: boolean) => File} open
 * @property {(target: string | null) => File} openTemporary
 * @property {(path: string) => FileStatus} status
 * @property {(path: string) => string} readLink
 * @property {(path: string) => string} realPath
 * @property {(activity: string, fractionDone: number) => void} [progress]
 */

/** @type {Record<string, number>} */
// prettier-ignore
const ERRNOS = {
  EACCES: 2, EBADF: 8, EBUSY: 10, EDQUOT: 19, EFBIG: 22, EINVAL: 28, EIO: 29, EISDIR: 31, ELOOP: 32,
  EMFILE: 33, ENAMETOOLONG: 37, ENOENT: 44, ENOMEM: 48, ENOSPC: 51, ENOTDIR: 54, ENXIO: 60,
  EPERM: 63, EPIPE: 64, EROFS: 69, ESPIPE: 70,
};
const FILE_TYPES = { other: 0, terminal: 2, directory: 3, file: 4 };
const RIGHT_TO_WRITE = 1n << 6n;
const RIGHTS_TO_SEEK = (1n << 2n) | (1n << 5n);
const SEEK_FROM_HERE = 1;

/** @param {string} code */
export const systemError = (code) => Object.assign(new Error(code), { code });

/** Thrown through the module to end it. */
export class Exit {
  /** @param {number} status */
  constructor(status) {
    this.status = status;
  }
}

/**
 * Makes each call return 0, or the errno of what it throws.
 * @param {Record<string, (...values: any[]) => unknown>} calls
 */
function givingErrnos(calls) {
  /** @param {(...values: unknown[]) => unknown} call */
  function guarded(call) {
    return (/** @type {unknown[]} */ ...values) => {
      try {
        // An address past 2 GB arrives as a negative number.
        call(
          ...values.map((value) =>
            Object.is(value, Number(value) | 0) ? Number(value) >>> 0 : value,
          ),
        );
        return 0;
      } catch (error) {
        const { code } = /** @type {{code?: string}} */ (error);
        if (!/^E[A-Z0-9]+$/.test(code ?? "")) throw error;
        return ERRNOS[code ?? ""] ?? ERRNOS.EIO;
      }
    };
  }
  return Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, guarded(call)]));
}

/**
 * @param {System} system
 * @param {string[]} words The command line.
 * @param {() => ArrayBuffer} memory
 * @returns {WebAssembly.Imports}
 */
export function createImports(system, words, memory) {
  const encoder = new TextEncoder();
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const terminated = words.map((word) => encoder.encode(`${word}\0`));
  /** @type {{file: File, position: number | null}[]} */
  const opened = system.streams.map((file) => ({ file, position: null }));

  const view = () => new DataView(memory());
  /** @type {(at: number, length?: number) => Uint8Array} */
  const bytesAt = (at, length) => new Uint8Array(memory(), at, length);
  /** @type {(at: number, length?: number) => string} */
  const textAt = (at, length = bytesAt(at).indexOf(0)) => decoder.decode(bytesAt(at, length));
  /** @type {(at: number, value: number) => void} */
  const put32 = (at, value) => view().setUint32(at, value, true);
  /** @type {(at: number, ...values: bigint[]) => void} */
  const put64 = (at, ...values) =>
    values.forEach((value, index) => view().setBigUint64(at + 8 * index, value, true));

  /** @type {(at: number, room: number, text: string) => number} */
  function putText(at, room, text) {
    const { read, written } = encoder.encodeInto(text, bytesAt(at, room));
    if (read < text.length) throw systemError("ENAMETOOLONG");
    return written;
  }

  /** @type {(at: number, status: FileStatus) => void} */
  function putStatus(at, { kind, device, inode, size }) {
    put64(at, device, inode, BigInt(FILE_TYPES[kind]), 1n, size, 0n, 0n, 0n);
  }

  /** @param {"read" | "write"} way */
  function transfer(way) {
    /** @type {(descriptor: number, pieces: number, count: number, doneAt: number) => void} */
    return (descriptor, pieces, count, doneAt) => {
      const open = opened[descriptor];
      let total = 0;
      for (let at = pieces; at < pieces + 8 * count; at += 8) {
        const piece = bytesAt(view().getUint32(at, true), view().getUint32(at + 4, true));
        const done = piece.length && open.file[way](piece, open.position);
        if (open.position !== null) open.position += done;
        total += done;
        if (done < piece.length) break;
      }
      put32(doneAt, total);
    };
  }

  const wasi = givingErrnos({
    args_sizes_get(countAt, sizeAt) {
      put32(countAt, words.length);
      put32(
        sizeAt,
        terminated.reduce((sum, word) => sum + word.length, 0),
      );
    },
    args_get(listAt, wordAt) {
      for (const [index, word] of terminated.entries()) {
        put32(listAt + 4 * index, wordAt);
        bytesAt(wordAt).set(word);
        wordAt += word.length;
      }
    },
    clock_time_get: (_clock, _precision, at) =>
      put64(at, BigInt(Math.round(performance.now() * 1e6))),
    proc_exit(status) {
      throw new Exit(status);
    },
    path_open(_folder, _lookup, path, length, _creation, rights, _inherited, _flags, at) {
      const file = system.open(textAt(path, length), (rights & RIGHT_TO_WRITE) !== 0n);
      put32(at, opened.push({ file, position: null }) - 1);
    },
    path_filestat_get: (_folder, _lookup, path, length, at) =>
      putStatus(at, system.status(textAt(path, length))),
    path_readlink: (_folder, path, length, at, room, lengthAt) =>
      put32(lengthAt, putText(at, room, system.readLink(textAt(path, length)))),
    fd_read: transfer("read"),
    fd_write: transfer("write"),
    fd_seek(descriptor, offset, whence, at) {
      const open = opened[descriptor];
      if (open.position === null) throw systemError("ESPIPE");
      open.position = Number(offset) + (whence === SEEK_FROM_HERE ? open.position : 0);
      put64(at, BigInt(open.position));
    },
    fd_filestat_get: (descriptor, at) => putStatus(at, opened[descriptor].file.status()),
    // To isatty, a terminal is a character device that cannot seek.
    fd_fdstat_get: (descriptor, at) =>
      put64(at, BigInt(FILE_TYPES[opened[descriptor].file.status().kind]), ~RIGHTS_TO_SEEK, ~0n),
    fd_close: (descriptor) => descriptor < system.streams.length || opened[descriptor].file.close(),
    // Only a temporary file is synced, and replacing does that.
    fd_sync() {},
  });

  const own = givingErrnos({
    real_path: (path, at, room) => putText(at, room, `${system.realPath(textAt(path))}\0`),
    open_temporary(target, at) {
      const file = system.openTemporary(target ? textAt(target) : null);
      put32(at, opened.push({ file, position: 0 }) - 1);
    },
    replace: (descriptor) => opened[descriptor].file.replace?.(),
  });
  /** @type {(activity: number, fraction: number) => void} */
  const progress = (activity, fraction) => system.progress?.(textAt(activity), fraction);

  return { wasi_snapshot_preview1: wasi, moonphys: { ...own, progress } };
}
