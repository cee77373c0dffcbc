/* The committed WebAssembly module, compiled. */

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { compileModule } from "../../cmd/npm/host/command.js";
import { source } from "../browser/harness.js";

const script = readFileSync(join(source, "docs", "playground", "module.js"), "utf8");
export const module = await compileModule(script.split('"')[1]);
