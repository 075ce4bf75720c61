// Shows the first tip that this phone has not seen. A tip counts as seen once a move follows it.

import { dataOf, findAll } from "./dom.js";
import { readStored, store } from "./storage.js";

const KEY = "tips-seen";
/** @type {Set<string>} */
const seenTopics = new Set(readStored("localStorage", KEY));

/** @returns {string} The tip's text, or an empty string if every tip has been seen. */
export function showTip() {
  const unseen = findAll("[data-tip]").find((tip) => !seenTopics.has(dataOf(tip, "tip")));
  if (!unseen) return "";
  unseen.hidden = false;
  return unseen.textContent;
}

export function markTipSeen() {
  const [shown] = findAll("[data-tip]:not([hidden])");
  if (!shown) return;
  seenTopics.add(dataOf(shown, "tip"));
  store("localStorage", KEY, [...seenTopics]);
}
