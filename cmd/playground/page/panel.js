/* The page's elements. */

/**
 * @template {Element} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (element instanceof kind) return element;
  throw new Error(`the page has no #${id}`);
}

/** @param {string} id */
export const part = (id) => byId(id, HTMLElement);

/** @param {string} id */
export const input = (id) => byId(id, HTMLInputElement);

/** Tells the visitor something that is not about the scene's text. "" takes it away. */
export function notify(/** @type {string} */ words) {
  part("notice").textContent = words;
}

/**
 * Without a fraction the bar only shows that something is going on.
 * @param {string} activity
 * @param {number} [fraction]
 */
export function showProgress(activity, fraction) {
  part("busy").hidden = false;
  part("activity").textContent = activity[0].toUpperCase() + activity.slice(1);
  if (fraction === undefined) part("progress").removeAttribute("value");
  else byId("progress", HTMLProgressElement).value = fraction;
}
