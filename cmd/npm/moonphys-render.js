#!/usr/bin/env node
/* The command, on this machine's files. */

import { gunzipSync } from "node:zlib";

import { runCommand } from "./host/command.js";
import { disk } from "./host/disk.js";
import packed from "./module.js";

// Node takes longer to load its web streams than to unpack the module this way.
const module = new WebAssembly.Module(gunzipSync(Buffer.from(packed, "base64")));
process.exit(await runCommand(module, disk, process.argv.slice(2)));
