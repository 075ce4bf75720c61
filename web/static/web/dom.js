// Finds and makes the parts of a page.

/**
 * A part that the page must have.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {T}
 */
export function find(selector, within = document) {
  const part = within.querySelector(selector);
  if (!part) throw new Error(`The page has no ${selector}.`);
  return /** @type {T} */ (part);
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {T[]}
 */
export function findAll(selector, within = document) {
  return /** @type {T[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLButtonElement[]}
 */
export function findButtons(selector, within = document) {
  return findAll(selector, within);
}

/**
 * The nearest part that matches, from where an event happened outwards.
 * @template {Element} [T=HTMLElement]
 * @param {Event} event
 * @param {string} selector
 * @returns {T | null}
 */
export function closestTo(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/**
 * A `data-` attribute that the part must have.
 * @param {HTMLElement} part
 * @param {string} name
 */
export function dataOf(part, name) {
  const value = part.dataset[name];
  if (value === undefined) throw new Error(`A ${part.localName} has no data-${name}.`);
  return value;
}

/**
 * A child that is a string is shown as text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const part = document.createElement(tag);
  Object.assign(part, properties);
  part.append(...children);
  return part;
}
