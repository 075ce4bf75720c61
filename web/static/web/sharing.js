// Copy and Share. A game night is served over plain HTTP, which has neither the clipboard's API nor
// sharing, so Copy selects the text and Share shows only where it exists.

import { closestTo, dataOf, make } from "./dom.js";

const SHOWN_MS = 2000;

/**
 * @param {string} text
 * @returns {boolean} Whether the browser allowed it.
 */
function copy(text) {
  const box = make("textarea", { value: text, readOnly: true, className: "unseen" });
  document.body.append(box);
  box.focus({ preventScroll: true });
  box.setSelectionRange(0, text.length);
  const isCopied = document.execCommand("copy");
  box.remove();
  return isCopied;
}

document.addEventListener("click", (event) => {
  const copier = closestTo(event, "[data-copy]");
  if (copier) {
    const isCopied = copy(dataOf(copier, "copy"));
    copier.focus({ preventScroll: true });
    const toast = make("p", { className: "toast", role: "status" });
    document.body.append(toast);
    toast.textContent = isCopied ? "Copied." : "This browser would not copy. Select the text.";
    setTimeout(() => toast.remove(), SHOWN_MS);
  }
  const sharer = closestTo(event, "[data-share]");
  // Closing the phone's sheet without choosing rejects the promise.
  if (sharer) navigator.share({ text: dataOf(sharer, "share") }).catch(() => {});
});

document.documentElement.classList.toggle("can-share", "share" in navigator);
