// A key presses the control that names it in aria-keyshortcuts. If several do, it takes them in turn.

let last = null;

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  // Enter belongs to the control that has the focus.
  if (event.key === "Enter" && event.target.closest("a, button, summary")) return;
  const named = `[aria-keyshortcuts~="${CSS.escape(event.key)}" i]:not(:disabled, .resting *)`;
  const controls = [...document.querySelectorAll(named)].filter((control) => control.offsetParent).reverse();
  if (!controls.length) return;
  event.preventDefault();
  last = controls[(controls.indexOf(last) + 1) % controls.length];
  last.click();
});
