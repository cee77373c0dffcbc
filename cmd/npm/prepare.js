/* Brings in what the package shares with the rest of the project. npm runs this before it packs. */

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";

/** @param {string} path */
const near = (path) => new URL(path, import.meta.url);

const script = readFileSync(near("../../docs/playground/module.js"), "utf8");
writeFileSync(near("module.js"), script.replace("window.moonphysModule =", "export default"));
copyFileSync(near("../../LICENSE"), near("LICENSE"));
copyFileSync(near("../pandoc/moonphys.lua"), near("moonphys.lua"));
