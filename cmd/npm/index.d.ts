/** As in a scene file: `2`, `"200 ms"`, or `[3, 0]` for `3, 0`. */
export type Value = string | number | boolean | readonly (string | number)[];

export interface RenderOptions {
  /** `html` by default, or `csv` with `columns`. */
  format?: "html" | "svg" | "jsonl" | "csv" | "hash" | "measures" | "contacts";
  /** One moment, as a time or `"end"`: a still, or one snapshot of data. */
  at?: number | string;
  duration?: number | string;
  frames?: number;
  fps?: number;
  /** Quantities, such as `["time", "ball.y"]`. */
  columns?: readonly string[];
  /** Overrides keys: `{ "ball.velocity": [3, 0] }`. */
  set?: Readonly<Record<string, Value>>;
  /** Any other flags of the command, such as `["--check"]`. */
  flags?: readonly string[];
  /** What messages call the text; `scene.ini` by default. A `.jsonl` is drawn as snapshots. */
  fileName?: string;
  /** Takes the warnings and solved values of a run that succeeds; `console.warn` by default. */
  onMessage?: (lines: string) => void;
  /** Called often, from within the run. */
  onProgress?: (activity: string, fractionDone: number) => void;
}

/** Its message is what the command would print on standard error. */
export class RenderError extends Error {
  private constructor();
  /** The command's: 1 an expectation failed, 2 a bad scene or option, 3 the run failed. */
  readonly status: number;
  /** What was written before the failure, such as the report of `--check`. */
  readonly output: string;
}

/**
 * Runs a scene, and gives what `moonphys-render` would write. The run holds the calling thread.
 * @throws {RenderError}
 */
export function render(text: string | Uint8Array, options?: RenderOptions): Promise<string>;
