/* Keeps what the visitor has typed. Each tab has its own, and a new tab starts from the latest. */

/** @typedef {{name: string, text: string}} Draft */

const KEY = "moonphys-draft";
const STORES = /** @type {const} */ (["sessionStorage", "localStorage"]);

/**
 * A browser may deny a page its storage, or find it full.
 * @template Value
 * @param {(store: Storage) => Value} use
 */
function inEachStore(use) {
  return STORES.map((name) => {
    try {
      return use(window[name]);
    } catch {
      return null;
    }
  });
}

/** @returns {Draft | null} */
export function readDraft() {
  return inEachStore((store) => JSON.parse(store.getItem(KEY) ?? "null")).find(Boolean) ?? null;
}

/**
 * Returns whether it could.
 * @param {Draft} draft
 */
export function keepDraft(draft) {
  return inEachStore((store) => store.setItem(KEY, JSON.stringify(draft)) ?? true).some(Boolean);
}

/**
 * Another tab's draft stays.
 * @param {string} text
 */
export function forgetDraft(text) {
  inEachStore(
    (store) => JSON.parse(store.getItem(KEY) ?? "{}").text === text && store.removeItem(KEY),
  );
}

/** Whether this tab was last showing live play; null if it has not been told. */
export function wasLive() {
  return inEachStore((store) => JSON.parse(store.getItem("moonphys-live") ?? "null"))[0];
}

/** @param {boolean} isLive */
export function keepLive(isLive) {
  inEachStore((store) => store === sessionStorage && store.setItem("moonphys-live", `${isLive}`));
}
