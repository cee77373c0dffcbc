/* The parts of the player that only some pages need. Each is bundled by itself, comes before
 * main.js in the page's script, and leaves its functions on that element for main.js to find. */

/**
 * @typedef {object} Parts
 * @property {typeof import("./controls.js").addControls} [addControls]
 * @property {typeof import("./crowd.js").crowdPaths} [crowdPaths]
 * @property {typeof import("./crowd.js").crowdHolds} [crowdHolds]
 * @property {typeof import("./compact.js").compactLayouts} [compactLayouts]
 * @property {typeof import("./compact.js").sizeLettering} [sizeLettering]
 * @property {typeof import("./readouts.js").readout} [readout]
 * @property {typeof import("./sliders.js").addSliders} [addSliders]
 */

export const parts = /** @type {Parts} */ (document.currentScript);
