// Shows the first tip that this phone has not seen. A tip counts as seen once a move follows it.

const KEY = "tips-seen";
const seen = new Set();
try {
  for (const topic of JSON.parse(localStorage.getItem(KEY)) ?? []) seen.add(topic);
} catch {
  // Storage is switched off.
}

export function showTip() {
  const tip = [...document.querySelectorAll("[data-tip]")].find((one) => !seen.has(one.dataset.tip));
  if (tip) tip.hidden = false;
  return tip?.textContent ?? "";
}

export function markTipSeen() {
  const tip = document.querySelector("[data-tip]:not([hidden])");
  if (!tip) return;
  seen.add(tip.dataset.tip);
  try {
    localStorage.setItem(KEY, JSON.stringify([...seen]));
  } catch {
    // Storage is switched off.
  }
}
