// What a phone keeps. A browser throws if its storage is switched off or full.

/** @typedef {"localStorage" | "sessionStorage"} StorageName */

/**
 * @param {StorageName} storage
 * @param {string} key
 * @param {unknown} ifSwitchedOff
 * @returns {any} What was stored, or null if nothing was.
 */
export function readStored(storage, key, ifSwitchedOff = null) {
  try {
    return JSON.parse(window[storage].getItem(key) ?? "null");
  } catch {
    return ifSwitchedOff;
  }
}

/**
 * @param {StorageName} storage
 * @param {string} key
 * @param {unknown} value Null removes what was stored.
 * @returns {boolean} Whether it worked.
 */
export function store(storage, key, value) {
  try {
    if (value === null) window[storage].removeItem(key);
    else window[storage].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
