/* What the parts of the player do to the page. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {object} [properties]
 */
export function append(parent, tag, properties) {
  const element = parent.appendChild(document.createElement(tag));
  Object.assign(element, properties);
  return element;
}

/**
 * Leaves alone what has not changed, so that the browser does not paint it again.
 * @param {Element} element
 * @param {string} name
 * @param {string | null} value
 */
export function assign(element, name, value) {
  if (element.getAttribute(name) === value) return;
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

/**
 * Whether a replay has the page to itself.
 * @param {HTMLElement} figure
 */
export function isAlone(figure) {
  return figure.matches(".mp-page > main > :only-child");
}

/** @param {HTMLElement} figure */
export function toggleFullScreen(figure) {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) figure.requestFullscreen();
}
