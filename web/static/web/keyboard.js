// A key presses the control that names it in aria-keyshortcuts. If several do, it takes them in
// turn, from the last one on the page.

import { closestTo, findAll } from "./dom.js";

/** @type {HTMLElement | null} */
let lastPressed = null;

/** @param {string} key */
function controlsFor(key) {
  const selector = `[aria-keyshortcuts~="${CSS.escape(key)}" i]:not(:disabled, .resting *)`;
  const shown = findAll(selector).filter((control) => control.offsetParent !== null);
  return shown.reverse();
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  // Enter belongs to the control that has the focus.
  if (event.key === "Enter" && closestTo(event, "a, button, summary")) return;
  const controls = controlsFor(event.key);
  if (controls.length === 0) return;

  event.preventDefault();
  const lastIndex = lastPressed ? controls.indexOf(lastPressed) : -1;
  lastPressed = controls[(lastIndex + 1) % controls.length];
  lastPressed.click();
});
